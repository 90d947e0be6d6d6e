import { Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { Currency } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { coded, type HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { TabLinks } from '../../../kit/tab-links';
import { useFormat } from '../../../kit/use-format';
import { PAYOUTS } from '../statements/parts';
import { payoutTexts } from './texts';

const TABS = { runs: PAYOUTS, month: `${PAYOUTS}/month`, accounts: `${PAYOUTS}/accounts` };

export function PayoutsPage({
  tab,
  actions,
  children,
}: {
  tab: keyof typeof TABS;
  actions?: ReactNode;
  children: ReactNode;
}): ReactElement {
  const t = useTexts(payoutTexts);
  const tabs = (['runs', 'month', 'accounts'] as const).map((name) => ({
    to: TABS[name],
    label: t.tabs[name],
    current: name === tab,
  }));
  return (
    <Page title={t.title} description={t.description} actions={actions}>
      <TabLinks label={t.title} tabs={tabs} />
      {children}
    </Page>
  );
}

const TONES: Record<Schemas['PayoutRun']['status'], Tone> = {
  PENDING_APPROVAL: 'waiting',
  APPROVED: 'info',
  ISSUED: 'info',
  DONE: 'good',
  CANCELLED: 'neutral',
};

export function RunBadge({ status }: Pick<Schemas['PayoutRun'], 'status'>): ReactElement {
  return <StatusBadge tone={TONES[status]}>{useTexts(payoutTexts).statuses[status]}</StatusBadge>;
}

export function useRunWording(): HistoryWording {
  const t = useTexts(payoutTexts);
  const { money } = useFormat();
  return {
    actions: t.happened,
    fields: {
      rows: t.rows,
      reference: t.reference,
      legalTitle: t.legalTitle,
      cause: coded(t.cause, t.causes),
      total: {
        label: t.total,
        format: ({ amount, currency }: { amount: number; currency: Currency }) =>
          money(amount, currency),
      },
    },
  };
}

export function usePayingAccountWording(): HistoryWording {
  const { holder, swift } = useTexts(payoutTexts).accounts;
  const { currency } = useTexts(commonTexts);
  return { fields: { currency, legalTitle: holder, iban: 'IBAN', swift } };
}

/** What to know of an IBAN before money is sent to it. */
export function IbanNotes({
  hasFailed,
  notes,
}: {
  hasFailed: boolean;
  notes: (string | false)[];
}): ReactElement {
  const t = useTexts(payoutTexts);
  return (
    <>
      {hasFailed && (
        <Text inherit c="var(--mantine-color-error)">
          {t.failedLastTime}
        </Text>
      )}
      {notes.filter(Boolean).join(' · ')}
    </>
  );
}
