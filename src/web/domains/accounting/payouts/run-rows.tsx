import { Anchor, Button, Group, Radio, Stack, TextInput, Title } from '@mantine/core';
import { friendlyFormatIBAN } from 'ibantools';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { PAYOUT_STATUSES } from '../../../../shared/accounting/payouts/enums';
import { bankAnswer, PAYOUT_SORTS } from '../../../../shared/accounting/payouts/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { FlagFilter, SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Facts } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { STATEMENTS } from '../statements/parts';
import { IbanNotes } from './parts';
import { payoutTexts } from './texts';

type Payout = Schemas['Payout'];

const TONES: Record<Payout['status'], Tone> = {
  WAITING: 'info',
  RECALLED: 'waiting',
  PAID: 'good',
  FAILED: 'bad',
  TAKEN_OUT: 'neutral',
};

function AnswerForm({ payout }: { payout: Payout }): ReactElement {
  const t = useTexts(payoutTexts);
  const format = useFormat();
  const form = useRecordForm({
    schema: bankAnswer,
    initialValues: { status: 'PAID', bankReference: '', reason: '' },
    save: (body) =>
      api.POST('/api/v1/payouts/{id}/answer', { params: { path: { id: payout.id } }, body }),
  });
  return (
    <Form form={form}>
      <Facts
        items={[
          { label: t.reference, value: payout.reference },
          { label: t.legalTitle, value: payout.legalTitle },
          { label: 'IBAN', value: friendlyFormatIBAN(payout.iban) },
          { label: t.amount, value: format.money(payout.amount, payout.currency) },
        ]}
      />
      <Radio.Group label={t.answerTitle} {...form.getInputProps('status')}>
        <Stack gap="xs" mt="xs">
          <Radio value="PAID" label={t.answers.PAID} />
          <Radio value="FAILED" label={t.answers.FAILED} description={t.failedHint} />
        </Stack>
      </Radio.Group>
      {form.values.status === 'PAID' ? (
        <TextInput label={t.bankReference} {...form.getInputProps('bankReference')} />
      ) : (
        <TextInput label={t.reason} description={t.reasonHint} {...form.getInputProps('reason')} />
      )}
    </Form>
  );
}

export function RunRows({ id, version, issuedAt, newIbans }: Schemas['PayoutRun']): ReactElement {
  const t = useTexts(payoutTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const drawer = useDrawer('answer');
  const list = useList({
    // With the version in the key, the rows on screen are those of the run that is approved.
    queryKey: ['payout-runs', id, 'payouts', version],
    sorts: PAYOUT_SORTS,
    defaultSort: 'reference',
    filters: { status: PAYOUT_STATUSES, isNewIban: z.literal('true') },
    load: (query) =>
      bodyOf(api.GET('/api/v1/payout-runs/{id}/payouts', { params: { path: { id }, query } })),
  });
  const answered = list.items.find((each) => each.id === drawer.value);

  const actionsOf = (row: Payout): ReactElement => (
    <Group gap={6} wrap="nowrap" justify="flex-end">
      {row.actions.includes('answer') && (
        <Button size="xs" variant="default" onClick={() => drawer.open(row.id)}>
          {t.answer}
        </Button>
      )}
      {row.actions.includes('take-out') && (
        <SingleAction
          compact
          name={row.legalTitle}
          wording={issuedAt ? t.recall : t.takeOut}
          run={() =>
            api.POST('/api/v1/payouts/{id}/take-out', { params: { path: { id: row.id } } })
          }
        />
      )}
    </Group>
  );

  return (
    <Stack id="rows" gap="xs">
      <Title order={2} size="h3">
        {t.rows}
      </Title>
      <List
        list={list}
        label={t.rows}
        totals={{ figures: ['total'], rare: ['paid'] }}
        searchHint={t.searchHint}
        empty={{ description: t.none }}
        filters={
          <>
            <SelectFilter list={list} name="status" label={common.status} labels={t.rowStatuses} />
            {(newIbans > 0 || list.filters.isNewIban) && (
              <FlagFilter list={list} name="isNewIban" label={t.newIban} />
            )}
          </>
        }
        columns={[
          {
            title: t.legalTitle,
            sort: 'organization',
            render: ({ statementId, legalTitle }) => (
              <Anchor component={PathLink} to={`${STATEMENTS}/${statementId}`}>
                {legalTitle}
              </Anchor>
            ),
            detail: ({ reference, month }) => `${reference} · ${format.month(month)}`,
          },
          {
            title: 'IBAN',
            render: ({ iban }) => friendlyFormatIBAN(iban),
            detail: ({ status, isNewIban, failedLastTime, hasPendingChange }) => (
              <IbanNotes
                hasFailed={failedLastTime}
                notes={[
                  isNewIban && t.newIban,
                  status === 'WAITING' && hasPendingChange && t.changeWaits,
                ]}
              />
            ),
          },
          {
            title: common.status,
            render: ({ status }) => (
              <StatusBadge tone={TONES[status]}>{t.rowStatuses[status]}</StatusBadge>
            ),
            detail: ({ cause, reason, bankReference }) =>
              [bankReference, cause && t.causes[cause], reason].filter(Boolean).join(' · '),
          },
          {
            title: t.amount,
            sort: 'amount',
            kind: 'number',
            render: ({ amount, currency }) => format.money(amount, currency),
          },
          { title: t.actions, kind: 'actions', render: actionsOf },
        ]}
      />
      <FormDrawer drawer={drawer} title={t.answerTitle} size="md">
        {answered && <AnswerForm payout={answered} />}
      </FormDrawer>
    </Stack>
  );
}
