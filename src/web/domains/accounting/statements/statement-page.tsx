import { Alert, Anchor, Button, Checkbox, Stack, Text, TextInput, Title } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { friendlyFormatIBAN } from 'ibantools';
import type { ReactElement, ReactNode } from 'react';
import { payoutInput, STATEMENT_LINES } from '../../../../shared/accounting/statements/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { DownloadButton } from '../../../kit/download-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { Form } from '../../../kit/form/form';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useLanguage, useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Facts, Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { markAsRead } from '../../../kit/reading/baseline';
import { type Reading, useReading } from '../../../kit/reading/use-reading';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { useFormat } from '../../../kit/use-format';
import { Amounts } from '../../offer/availability/amounts';
import { AdjustmentForm } from './adjustment-form';
import { PAYOUTS, StatementBadge, STATEMENTS } from './parts';
import { statementTexts } from './texts';
import { remarksOn } from '../../../../shared/accounting/statements/words';
import { DiscountNotes } from './discount-notes';

type Statement = Schemas['Statement'];

function PayForm({
  statement: { id, total, currency, iban },
  reading,
}: {
  statement: Statement;
  reading?: Reading;
}): ReactElement {
  const queryClient = useQueryClient();
  const t = useTexts(statementTexts);
  const format = useFormat();
  const form = useRecordForm({
    schema: payoutInput,
    initialValues: { bankReference: '', sharesTransfer: false },
    save: (body) =>
      api.POST('/api/v1/statements/{id}/pay', {
        params: { path: { id } },
        body: { ...body, expectedTotal: total, expectedIban: iban },
      }),
    onRefused: () => queryClient.invalidateQueries({ queryKey: ['statements', id] }),
  });
  return (
    <Form form={form} submitLabel={t.pay} reading={reading}>
      <Text c="dimmed">{t.payHint}</Text>
      <Facts
        items={[
          {
            label: total < 0 ? t.owedToPlatform : t.payout,
            value: format.money(Math.abs(total), currency),
          },
          total > 0 && { label: 'IBAN', value: iban },
        ]}
      />
      <TextInput
        label={t.bankReference}
        required
        data-autofocus
        {...form.getInputProps('bankReference')}
      />
      <Checkbox
        label={t.sharesTransfer}
        {...form.getInputProps('sharesTransfer', { type: 'checkbox' })}
      />
    </Form>
  );
}

function Entries({ id, currency, lines }: Statement): ReactElement {
  const t = useTexts(statementTexts);
  const format = useFormat();
  const language = useLanguage();
  const list = useList({
    queryKey: ['statements', id, 'entries'],
    sorts: ['date', 'amount'],
    defaultSort: 'date',
    filters: { line: STATEMENT_LINES },
    load: (query) =>
      bodyOf(api.GET('/api/v1/statements/{id}/entries', { params: { path: { id }, query } })),
  });
  const labels = Object.fromEntries(
    lines.filter(({ count }) => count > 0).map(({ line }) => [line, t.lines[line]]),
  );
  return (
    <Stack id="entries" gap="xs">
      <Title order={2} size="h3">
        {t.entries}
      </Title>
      <List
        list={list}
        label={t.entries}
        totals={{ figures: ['total'] }}
        searchHint={t.entryHint}
        empty={{ description: t.none }}
        filters={<SelectFilter list={list} name="line" label={t.line} labels={labels} />}
        columns={[
          {
            title: t.reservation,
            render: ({ reservationId, reference, name }) =>
              reservationId ? (
                <Anchor component={PathLink} to={`/reservations/${reservationId}`}>
                  {reference}
                </Anchor>
              ) : (
                name
              ),
            detail: ({ reservationId, name }) => reservationId && name,
          },
          { title: t.date, sort: 'date', render: ({ date }) => format.date(date) },
          {
            title: t.line,
            render: ({ line }) => t.lines[line],
            detail: (entry) => remarksOn(entry, language),
          },
          {
            title: t.amount,
            sort: 'amount',
            kind: 'number',
            render: ({ amount }) => format.money(amount, currency),
          },
        ]}
      />
    </Stack>
  );
}

function IbanLink({ organization, iban }: Statement): ReactNode {
  const { toIban } = useTexts(statementTexts);
  if (!useCan()('update', 'Organization')) return null;
  return (
    <Anchor
      component={PathLink}
      to={`/organizations/${organization.id}?edit=details`}
      inherit
      underline="always"
      c="inherit"
    >
      {iban ? toIban.check : toIban.add}
    </Anchor>
  );
}

function PayoutNote(statement: Statement): ReactNode {
  const { status, payout, iban } = statement;
  const t = useTexts(statementTexts);
  const maySeeRuns = useCan()('read', 'PayoutRun');
  if (!payout || (status !== 'CLOSED' && payout.status !== 'PAID')) return null;
  const { runId, reference, reason } = payout;
  const paidTo = payout.status === 'PAID' && iban && friendlyFormatIBAN(iban);
  return (
    <Alert color={payout.status === 'FAILED' ? 'yellow' : 'blue'}>
      {maySeeRuns ? (
        <Anchor
          component={PathLink}
          to={`${PAYOUTS}/${runId}?q=${reference}`}
          inherit
          underline="always"
          c="inherit"
        >
          {t.payoutNamed(reference)}
        </Anchor>
      ) : (
        t.payoutNamed(reference)
      )}
      : {[t.payoutStatuses[payout.status], paidTo, reason].filter(Boolean).join(' · ')}
      {payout.status === 'FAILED' && (
        <>
          . {t.inNextRun} <IbanLink {...statement} />
        </>
      )}
    </Alert>
  );
}

function View(statement: Statement): ReactElement {
  const { id, organization, month, currency, status, total, lines, actions } = statement;
  const t = useTexts(statementTexts);
  const format = useFormat();
  const drawer = useDrawer('pay');
  const adjusting = useDrawer('adjust');
  const mayAdjust = useCan()('update', 'Statement');
  const params = { path: { id } };
  const title = `${format.month(month)} · ${currency}`;
  const fileName = `${organization.name} ${month} ${currency}`;
  const note = [
    status === 'OPEN' && t.stillOpen,
    status === 'CLOSED' && total < 0 && t.willCarry,
    statement.paidAt && `${format.instant(statement.paidAt)} · ${statement.bankReference}`,
  ].find(Boolean);
  const { iban } = statement;
  const reading = useReading(
    { id, version: `${total} ${iban}`, facts: { total, iban } },
    {
      total: { label: t.total, format: (amount: number) => format.money(amount, currency) },
      iban: 'IBAN',
    },
  );

  /** Closing adds any package charge that is due, and reversing takes payments out. */
  async function restate(call: Promise<{ data?: Statement }>): Promise<void> {
    markAsRead(id, { total: (await bodyOf(call)).total });
  }

  return (
    <Page
      title={title}
      badge={<StatementBadge status={status} />}
      description={organization.name}
      back={{ to: STATEMENTS, label: t.title }}
      actions={
        <>
          <DownloadButton
            fileName={`${fileName}.pdf`}
            load={() => api.GET('/api/v1/statements/{id}/pdf', { params, parseAs: 'blob' })}
          >
            PDF
          </DownloadButton>
          <DownloadButton
            fileName={`${fileName}.xlsx`}
            load={() => api.GET('/api/v1/statements/{id}/export', { params, parseAs: 'blob' })}
          >
            XLSX
          </DownloadButton>
          <DownloadButton
            fileName={`${fileName}.csv`}
            load={() =>
              api.GET('/api/v1/statements/{id}/export', {
                params: { ...params, query: { format: 'csv' } },
                parseAs: 'blob',
              })
            }
          >
            CSV
          </DownloadButton>
          {mayAdjust && (
            <Button variant="default" onClick={() => adjusting.open('new')}>
              {t.adjust.label}
            </Button>
          )}
          {actions.includes('close') && (
            <SingleAction
              primary
              name={title}
              wording={t.close}
              reading={reading}
              run={() =>
                restate(
                  api.POST('/api/v1/statements/{id}/close', {
                    params,
                    body: { expectedTotal: total },
                  }),
                )
              }
            />
          )}
          {actions.includes('reverse-test-payments') && (
            <SingleAction
              name={title}
              wording={t.reverse}
              run={() =>
                restate(api.POST('/api/v1/statements/{id}/reverse-test-payments', { params }))
              }
            />
          )}
          {actions.includes('pay') && <Button onClick={() => drawer.open('now')}>{t.pay}</Button>}
        </>
      }
    >
      {statement.hasTestPayments && (
        <Alert color="yellow">
          {t.hasTestPayments} {(status === 'OPEN' || status === 'CLOSED') && t.reverseFirst}
        </Alert>
      )}
      {statement.isHeld && <Alert color="yellow">{t.held}</Alert>}
      {statement.obstacle === 'NO_IBAN' && (
        <Alert color="yellow">
          {t.noIban} <IbanLink {...statement} />
        </Alert>
      )}
      <PayoutNote {...statement} />
      <Section title={t.summary} description={note}>
        <Amounts
          label={t.summary}
          total={[total < 0 ? t.owedToPlatform : t.payout, format.money(Math.abs(total), currency)]}
          rows={lines.map(({ line, amount, count }) => [
            count === 0 ? (
              t.lines[line]
            ) : (
              <Anchor component={PathLink} to={`${STATEMENTS}/${id}?line=${line}#entries`}>
                {t.lines[line]} ({format.number(count)})
              </Anchor>
            ),
            format.money(amount, currency),
          ])}
        />
        <DiscountNotes discounts={{ ...statement.discounts, platform: 0 }} currency={currency} />
      </Section>
      <Entries {...statement} />
      <FormDrawer drawer={drawer} title={t.pay} size="md">
        <PayForm statement={statement} reading={reading} />
      </FormDrawer>
      <FormDrawer drawer={adjusting} title={t.adjust.label} size="md">
        <AdjustmentForm statement={statement} />
      </FormDrawer>
    </Page>
  );
}

export function StatementPage(): ReactElement {
  return (
    <EditorRoute
      subject="Statement"
      queryKey="statements"
      load={(id) => bodyOf(api.GET('/api/v1/statements/{id}', { params: { path: { id } } }))}
    >
      {(statement) => statement && <View {...statement} />}
    </EditorRoute>
  );
}
