import { Radio, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import {
  WHO_COLLECTS,
  type WhoCollects,
} from '../../../../shared/booking/reservations/agent-schemas';
import type { Currency } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { type Named, Picker, type PickerSource } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { agentSaleTexts } from './agent-texts';

export interface AgentValues {
  agent: { id: string | null; ticket: string; collects: WhoCollects; deposit: number | null };
}

export const NO_AGENT: AgentValues['agent'] = {
  id: null,
  ticket: '',
  collects: 'AGENT',
  deposit: null,
};

export function agentInput({ deposit, ...agent }: AgentValues['agent']): object | null {
  return agent.id ? { ...agent, deposit: agent.collects === 'DEPOSIT' ? deposit : null } : null;
}

/** What the guest has paid to the agent, of a price of `total`. */
export function collectedBy(
  { id, collects, deposit }: AgentValues['agent'],
  total: number,
): number {
  return id ? { AGENT: total, OPERATOR: 0, DEPOSIT: deposit || 0 }[collects] : 0;
}

export function getAgent(id: string): Promise<Schemas['Agent']> {
  return bodyOf(api.GET('/api/v1/agents/{id}', { params: { path: { id } } }));
}

export function agentSource(
  filters: { active?: string; productId?: string; organizationId?: string } = {},
): PickerSource {
  return {
    queryKey: ['agents', filters],
    search: (query) =>
      bodyOf(api.GET('/api/v1/agents', { params: { query: { ...query, ...filters } } })),
    find: getAgent,
  };
}

/** A supplier with no agents is asked about none. */
export function useHasAgents(): boolean {
  const { data } = useQuery({
    queryKey: ['agents', 'any'],
    queryFn: () => agentSource().search({ pageSize: 1 }),
  });
  return (data?.total ?? 0) > 0;
}

export function AgentInputs<Values extends AgentValues>({
  product,
  currency,
  preset,
  ...props
}: {
  form: RecordForm<Values>;
  product: { id: string; organization: Named };
  currency: Currency | null;
  preset?: Named | null;
}): ReactElement {
  const form = props.form as unknown as RecordForm<AgentValues>;
  const t = useTexts(agentSaleTexts);
  const { id, collects } = form.values.agent;
  return (
    <>
      <FieldRow>
        <Picker
          label={t.fields.agent}
          placeholder={t.none}
          clearable
          source={agentSource({
            active: 'true',
            productId: product.id,
            organizationId: product.organization.id,
          })}
          preset={preset}
          {...form.getInputProps('agent.id')}
        />
        {id && (
          <TextInput
            label={t.fields.agentTicket}
            autoComplete="off"
            {...form.getInputProps('agent.ticket')}
          />
        )}
      </FieldRow>
      {id && (
        <FieldRow>
          <Radio.Group label={t.fields.agentCollects} {...form.getInputProps('agent.collects')}>
            <Stack gap="xs" mt={6}>
              {WHO_COLLECTS.map((each) => (
                <Radio key={each} value={each} label={t.collects[each]} />
              ))}
            </Stack>
          </Radio.Group>
          {collects === 'DEPOSIT' && (
            <MoneyInput
              label={t.deposit}
              required
              currency={currency}
              {...form.getInputProps('agent.deposit')}
            />
          )}
        </FieldRow>
      )}
    </>
  );
}
