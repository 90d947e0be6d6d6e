import type { ReactElement } from 'react';
import type { Currency } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';
import type { HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { statementTexts } from './texts';

export const STATEMENTS = '/payments/statements';
export const PAYOUTS = '/payments/payouts';

const TONES: Record<Schemas['Statement']['status'], Tone> = {
  OPEN: 'info',
  CLOSED: 'waiting',
  PAID: 'good',
  CARRIED: 'neutral',
};

export function StatementBadge({ status }: Pick<Schemas['Statement'], 'status'>): ReactElement {
  return (
    <StatusBadge tone={TONES[status]}>{useTexts(statementTexts).statuses[status]}</StatusBadge>
  );
}

export function useStatementWording(): HistoryWording {
  const t = useTexts(statementTexts);
  const { money } = useFormat();
  const format = ({ amount, currency }: { amount: number; currency: Currency }): string =>
    money(amount, currency);
  return {
    actions: t.happened,
    fields: {
      bankReference: t.bankReference,
      total: { label: t.total, format },
      amount: { label: t.amount, format },
    },
  };
}
