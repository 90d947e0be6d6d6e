import { Alert, Anchor, Button } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { friendlyFormatIBAN } from 'ibantools';
import type { ReactElement, ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { DownloadButton } from '../../../kit/download-button';
import { Figures } from '../../../kit/figures';
import { EditorRoute } from '../../../kit/form/editor-route';
import { useTexts } from '../../../kit/language';
import { Facts, Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { useReading } from '../../../kit/reading/use-reading';
import { RecordHistory } from '../../../kit/record-history';
import { useMe } from '../../../kit/session';
import { StatusActions } from '../../../kit/status-actions';
import { useFormat } from '../../../kit/use-format';
import { PAYOUTS } from '../statements/parts';
import { RunBadge, useRunWording } from './parts';
import { RunRows } from './run-rows';
import { payoutTexts } from './texts';

type Run = Schemas['PayoutRun'];

const FILES = [
  ['xlsx', 'XLSX'],
  ['xml', 'ISO 20022 (XML)'],
] as const;

function countOf({ sums }: Run, wanted: Schemas['Payout']['status']): number {
  return sums.find(({ status }) => status === wanted)?.count ?? 0;
}

function BankFile(run: Run): ReactElement {
  const t = useTexts(payoutTexts);
  const path = { id: run.id };
  return (
    <>
      {countOf(run, 'WAITING') > 0 &&
        FILES.map(([format, label]) => (
          <DownloadButton
            key={format}
            fileName={`${run.reference}.${format}`}
            load={() =>
              api.GET('/api/v1/payout-runs/{id}/file', {
                params: { path, query: { format } },
                parseAs: 'blob',
              })
            }
          >
            {label}
          </DownloadButton>
        ))}
      <Button
        component={PathLink}
        to="/imports?kind=payouts"
        leftSection={<IconUpload size={16} aria-hidden />}
      >
        {t.importAnswer}
      </Button>
    </>
  );
}

function Notice({ link, children }: { link: [string, string]; children: ReactNode }): ReactElement {
  const [to, label] = link;
  return (
    <Alert color="yellow">
      {children}{' '}
      <Anchor component={PathLink} to={to} inherit underline="always" c="inherit">
        {label}
      </Anchor>
    </Alert>
  );
}

function View(run: Run): ReactElement {
  const { id, version, reference, month, currency, status, rows, payer, actions } = run;
  const t = useTexts(payoutTexts);
  const format = useFormat();
  const { twoStep } = useMe();
  const total = format.money(run.total, currency);
  const iban = friendlyFormatIBAN(payer.iban) ?? '';
  const reading = useReading(
    { id, version, facts: { rows, total } },
    { rows: t.rows, total: t.total },
  );
  const lacksTwoStep = !twoStep && actions.some(({ name }) => name === 'approve');
  const recalled = countOf(run, 'RECALLED');
  const rowsWith = (filter: string): string => `${PAYOUTS}/${id}?${filter}#rows`;
  const byAt = (name: string | null, at: string | null): string | null =>
    at && `${name} · ${format.instant(at)}`;

  return (
    <Page
      title={`${format.month(month)} · ${currency}`}
      badge={<RunBadge status={status} />}
      description={reference}
      back={{ to: PAYOUTS, label: t.title }}
      actions={
        <>
          {status === 'ISSUED' && <BankFile {...run} />}
          <StatusActions
            name={reference}
            actions={actions}
            reading={reading}
            primary={['approve', 'submit']}
            dangerous={['cancel', 'reject']}
            wording={{
              approve: lacksTwoStep
                ? undefined
                : { ...t.approve, confirm: t.approveConfirm(rows, total, iban) },
              submit: t.submit,
              cancel: t.cancel,
              reject: t.reject,
            }}
            run={async (action, reason) =>
              action !== 'close' &&
              api.POST(`/api/v1/payout-runs/{id}/${action}`, {
                params: { path: { id } },
                body: { version, ...(reason && { reason }) },
              })
            }
          />
        </>
      }
    >
      {run.needsAnotherAdmin && <Alert color="blue">{t.needsAnotherAdmin}</Alert>}
      {status === 'ISSUED' && countOf(run, 'WAITING') > 0 && (
        <Alert color="blue">{t.sendOnce}</Alert>
      )}
      {lacksTwoStep && <Notice link={['/account/security', t.turnOn]}>{t.needsTwoStep}</Notice>}
      {run.newIbans > 0 && (
        <Notice link={[rowsWith('isNewIban=true'), t.showThem]}>{t.newIbans(run.newIbans)}</Notice>
      )}
      {recalled > 0 && (
        <Notice link={[rowsWith('status=RECALLED'), t.showThem]}>{t.recalled(recalled)}</Notice>
      )}
      <Figures
        items={run.sums.map((sum) => ({
          label: t.rowStatuses[sum.status],
          value: format.money(sum.total, currency),
          note: t.rowCount(sum.count),
          to: rowsWith(`status=${sum.status}`),
        }))}
      />
      <Section
        title={t.summary}
        description={t.upTo(format.month(month))}
        actions={
          <Anchor component={PathLink} to={`${PAYOUTS}/month?month=${month}&currency=${currency}`}>
            {t.leftOut}
          </Anchor>
        }
      >
        <Facts
          items={[
            { label: t.controlTotal, value: `${total} · ${t.rowCount(rows)}` },
            { label: t.paidFrom, value: `${payer.legalTitle} · ${iban} · ${payer.swift}` },
            { label: t.madeBy, value: byAt(run.authorName, run.createdAt) },
            { label: t.approvedBy, value: byAt(run.approverName, run.approvedAt) },
            { label: t.issued, value: run.issuedAt && format.instant(run.issuedAt) },
          ]}
        />
      </Section>
      <RunRows {...run} />
      <RecordHistory of="payout-runs" id={id} {...useRunWording()} />
    </Page>
  );
}

export function RunPage(): ReactElement {
  return (
    <EditorRoute
      subject="PayoutRun"
      queryKey="payout-runs"
      load={(id) => bodyOf(api.GET('/api/v1/payout-runs/{id}', { params: { path: { id } } }))}
    >
      {(run) => run && <View {...run} />}
    </EditorRoute>
  );
}
