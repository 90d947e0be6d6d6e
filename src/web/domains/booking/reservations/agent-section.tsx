import { Anchor, Button, Text, TextInput } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import {
  agentCorrection,
  agentRefundInput,
} from '../../../../shared/booking/reservations/agent-schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useTexts } from '../../../kit/language';
import { Facts, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { AgentAmounts } from './agent-amounts';
import { agentInput, AgentInputs, NO_AGENT, useHasAgents } from './agent-inputs';
import { agentSaleTexts } from './agent-texts';
import { billTexts } from './bill-texts';

interface Props {
  reservation: Schemas['Reservation'];
}

function CorrectionForm({ reservation }: Props): ReactElement {
  const t = useTexts(agentSaleTexts);
  const { id, agent, agentTicket, agentCollects, agentCollected, product, organization } =
    reservation;
  const initialValues = {
    agent: {
      id: agent?.id ?? null,
      ticket: agentTicket ?? '',
      collects: agentCollects ?? NO_AGENT.collects,
      deposit: (agentCollects === 'DEPOSIT' && agentCollected) || null,
    },
  };
  const form = useRecordForm({
    schema: agentCorrection.omit({ version: true }),
    initialValues,
    version: reservation.version,
    toInput: (values) => ({ agent: agentInput(values.agent) }),
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/reservations/{id}/agent', {
          params: { path: { id } },
          body: { ...input, version },
        }),
      ),
  });
  return (
    <Form form={form}>
      <Text c="dimmed">{t.correctHint}</Text>
      <AgentInputs
        form={form}
        product={{ ...product, organization }}
        currency={reservation.currency}
        preset={agent}
      />
    </Form>
  );
}

function RefundForm({ reservation: { id, currency } }: Props): ReactElement {
  const { refund } = useTexts(agentSaleTexts);
  const form = useRecordForm({
    schema: agentRefundInput,
    initialValues: { amount: null, reason: '' },
    save: (body) =>
      api.POST('/api/v1/reservations/{id}/agent-refunds', { params: { path: { id } }, body }),
  });
  return (
    <Form form={form}>
      <Text c="dimmed">{refund.hint}</Text>
      <MoneyInput
        label={useTexts(billTexts).amount}
        required
        data-autofocus
        currency={currency}
        {...form.getInputProps('amount')}
      />
      <TextInput label={useTexts(commonTexts).reason} required {...form.getInputProps('reason')} />
    </Form>
  );
}

/** Who sold a reservation, and what that comes to. */
export function AgentSection({ reservation }: Props): ReactNode {
  const t = useTexts(agentSaleTexts);
  const { edit } = useTexts(commonTexts);
  const can = useCan();
  const drawer = useDrawer('agent');
  const hasAgents = useHasAgents();
  const { agent, agentTicket, agentCollects, agentCollected, channel } = reservation;
  const mayCorrect = can('update', 'Reservation');
  const mayRefund = agentCollected > 0 && can('update', 'Payment');
  if (!agent && !(hasAgents && mayCorrect && channel === 'DESK')) return null;

  const isRefund = drawer.value === 'refund';
  const correct = mayCorrect && (
    <Button
      variant="default"
      size="xs"
      aria-label={agent ? t.correct : undefined}
      onClick={() => drawer.open('correct')}
    >
      {agent ? edit : t.nameOne}
    </Button>
  );
  return (
    <>
      <Section title={t.fields.agent} description={agent ? t.forStaff : t.none} actions={correct}>
        {agent && (
          <>
            <Facts
              items={[
                {
                  label: t.fields.agent,
                  value: (
                    <Anchor component={PathLink} to={`/agents/${agent.id}`}>
                      {agent.name}
                    </Anchor>
                  ),
                },
                { label: t.fields.agentTicket, value: agentTicket },
                {
                  label: t.fields.agentCollects,
                  value: agentCollects && t.collects[agentCollects],
                },
              ]}
            />
            <AgentAmounts {...reservation} />
            {mayRefund && (
              <div>
                <Button variant="default" size="xs" onClick={() => drawer.open('refund')}>
                  {t.refund.label}
                </Button>
              </div>
            )}
          </>
        )}
      </Section>
      <FormDrawer drawer={drawer} title={isRefund ? t.refund.label : t.correct}>
        {isRefund ? (
          <RefundForm reservation={reservation} />
        ) : (
          <CorrectionForm reservation={reservation} />
        )}
      </FormDrawer>
    </>
  );
}
