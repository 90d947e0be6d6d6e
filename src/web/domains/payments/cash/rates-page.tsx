import { ActionIcon, Button, Group, Select, Switch, Text } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { DeskRate } from '../../../../shared/accounting/ledger/tender';
import { CURRENCIES } from '../../../../shared/money';
import {
  type CashOptionsInput,
  type CashSettings,
  deskRatesFields,
  MOST_RATES,
} from '../../../../shared/payments/cash/schemas';
import { api, bodyOf } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { RateInput } from '../../accounting/exchange-rates/rate-input';
import { CashPage, OfOrganization } from './cash-page';
import { settingsQuery } from './settings';
import { cashTexts } from './texts';

interface Props {
  id: string;
  settings: CashSettings;
}

type Typed = Omit<DeskRate, 'rate'> & { rate: number | null };

/** A desk quotes most of its rates for one currency, so a new row follows the last. */
function nextRate(rates: Typed[]): Typed {
  const unit = rates.at(-1)?.unit ?? 'EUR';
  const used = [unit, ...rates.flatMap((rate) => [rate.unit, rate.currency])];
  return { unit, currency: CURRENCIES.find((each) => !used.includes(each)) ?? 'TRY', rate: null };
}

function RatesForm({ id, settings }: Props): ReactElement {
  const { rates: t } = useTexts(cashTexts);
  const canEdit = useCan()('update', 'CashSettings');
  const stored: Typed[] = settings.rates;
  const form = useRecordForm({
    schema: deskRatesFields,
    initialValues: { rates: stored },
    version: settings.ratesVersion,
    async save(input, { version }) {
      const request = { params: { path: { id } }, body: { ...input, version } };
      const saved = await bodyOf(api.PUT('/api/v1/organizations/{id}/desk-rates', request));
      return { version: saved.ratesVersion };
    },
  });
  const { rates } = form.values;
  return (
    <Form form={form} readOnly={!canEdit}>
      {rates.length === 0 && <Text c="dimmed">{t.none}</Text>}
      {rates.map((_rate, index) => (
        <Group
          key={index}
          role="group"
          aria-label={t.number(index + 1)}
          gap={6}
          align="start"
          wrap="nowrap"
          maw={440}
        >
          <Select
            flex="0 0 84px"
            label={t.unit}
            allowDeselect={false}
            data={CURRENCIES}
            {...form.getInputProps(`rates.${index}.unit`)}
          />
          <RateInput flex={1} label={t.rate} {...form.getInputProps(`rates.${index}.rate`)} />
          <Select
            flex="0 0 84px"
            label={t.currency}
            allowDeselect={false}
            data={CURRENCIES}
            {...form.getInputProps(`rates.${index}.currency`)}
          />
          {canEdit && (
            <ActionIcon
              mt={28}
              variant="subtle"
              color="gray"
              aria-label={t.remove(index + 1)}
              onClick={() => form.removeListItem('rates', index)}
            >
              <IconX size={16} aria-hidden />
            </ActionIcon>
          )}
        </Group>
      ))}
      {canEdit && rates.length < MOST_RATES && (
        <Group>
          <Button
            variant="subtle"
            px="xs"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() => form.insertListItem('rates', nextRate(rates))}
          >
            {t.add}
          </Button>
        </Group>
      )}
    </Form>
  );
}

function Options({ id, settings }: Props): ReactElement {
  const { options: t } = useTexts(cashTexts);
  const queryClient = useQueryClient();
  const change = useMutation({
    mutationFn: (body: CashOptionsInput) =>
      api.PUT('/api/v1/organizations/{id}/cash-settings', { params: { path: { id } }, body }),
    onSuccess: () => queryClient.invalidateQueries().then(notify.edited),
    onError: notify.failed,
  });
  const { guidesCollect, opensDrawers } = {
    ...settings,
    ...(change.isPending && change.variables),
  };
  return (
    <Section title={t.title}>
      <Switch
        label={t.guidesCollect}
        description={t.guidesHint}
        checked={guidesCollect}
        onChange={() => change.mutate({ guidesCollect: !guidesCollect })}
      />
      <Switch
        label={t.opensDrawers}
        description={t.opensHint}
        checked={opensDrawers}
        onChange={() => change.mutate({ opensDrawers: !opensDrawers })}
      />
    </Section>
  );
}

function Settings({ id }: { id: string }): ReactElement {
  const t = useTexts(cashTexts);
  const can = useCan();
  return (
    <QueryResult query={useQuery(settingsQuery(id))}>
      {(settings) => (
        <>
          <Section title={t.rates.title} description={t.rates.description}>
            <RatesForm id={id} settings={settings} />
          </Section>
          {can('manage', 'CashSettings') && <Options id={id} settings={settings} />}
        </>
      )}
    </QueryResult>
  );
}

export function RatesPage(): ReactElement {
  return (
    <CashPage tab="rates">
      <OfOrganization>{(id) => <Settings key={id} id={id} />}</OfOrganization>
    </CashPage>
  );
}
