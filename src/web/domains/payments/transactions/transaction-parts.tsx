import { Alert, Anchor, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { formatRate } from '../../../../shared/accounting/exchange-rates/schemas';
import { callErrorText } from '../../../../shared/call-errors';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { useLanguage, useTexts } from '../../../kit/language';
import { Facts } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { StatusActions } from '../../../kit/status-actions';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { transactionTexts } from './texts';

type Item = Schemas['Transaction'];

const TONES: Record<Item['status'], Tone> = {
  PENDING: 'waiting',
  SENT: 'waiting',
  UNKNOWN: 'waiting',
  SUCCEEDED: 'good',
  FAILED: 'neutral',
  WITHDRAWN: 'neutral',
};

export function TransactionBadge({ status, isTask, awaitsReversal }: Item): ReactElement {
  const t = useTexts(transactionTexts);
  return (
    <StatusBadge tone={isTask || awaitsReversal ? 'bad' : TONES[status]}>
      {awaitsReversal ? t.test : t.statuses[status]}
    </StatusBadge>
  );
}

/** A card's part in a line: its last digits, its instalments, and its own amount where that differs. */
export function useCardSummary(): (item: Item) => string {
  const t = useTexts(transactionTexts);
  const format = useFormat();
  return ({ card, amount, currency }) =>
    [
      card?.lastDigits && `•••• ${card.lastDigits}`,
      card && card.instalments > 1 && t.instalments(card.instalments),
      card &&
        (card.total !== amount || card.currency !== currency) &&
        format.money(card.total, card.currency),
      card?.voided && t.voided,
      card?.isTest && t.test,
    ]
      .filter(Boolean)
      .join(' · ');
}

export function TransactionActions({
  item,
  compact,
}: {
  item: Item;
  compact?: boolean;
}): ReactElement {
  return (
    <StatusActions
      compact={compact}
      name={`${item.reservation.reference}, ${useFormat().money(item.amount, item.currency)}`}
      actions={item.actions}
      wording={useTexts(transactionTexts).actions}
      run={(action, reason) =>
        api.POST(`/api/v1/transactions/{id}/${action}`, {
          params: { path: { id: item.id } },
          body: { reason },
        })
      }
    />
  );
}

export function TransactionView({ id }: { id: string }): ReactElement {
  const t = useTexts(transactionTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const format = useFormat();
  const query = useQuery({
    queryKey: ['transactions', id],
    queryFn: () => bodyOf(api.GET('/api/v1/transactions/{id}', { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query}>
      {(item) => {
        const { card, reservation } = item;
        const ofCard = card && [
          {
            label: t.terminal,
            value: card.isTest ? `${card.terminal} · ${t.test}` : card.terminal,
          },
          { label: t.onCard, value: format.money(card.total, card.currency) },
          card.surcharge > 0 && {
            label: t.surcharge,
            value: `${format.money(card.surcharge, card.currency)} · ${t.instalments(card.instalments)}`,
          },
          card.rate !== null && { label: t.rate, value: formatRate(card.rate, language) },
          { label: t.order, value: card.orderId },
          card.answer !== null && { label: t.answer, value: callErrorText(card.answer, language) },
        ];
        return (
          <Stack>
            {item.awaitsReversal && <Alert color="yellow">{t.testMoney}</Alert>}
            {card?.problem && (
              <Alert color={item.isTask ? 'red' : 'gray'}>{t.problems[card.problem]}</Alert>
            )}
            <Facts
              items={[
                {
                  label: t.reservation,
                  value: (
                    <Anchor component={PathLink} to={`/reservations/${reservation.id}`}>
                      {reservation.reference} · {reservation.name}
                    </Anchor>
                  ),
                },
                {
                  label: t.kinds[item.kind],
                  value: `${format.money(item.amount, item.currency)} · ${t.methods[item.method]}`,
                },
                { label: common.status, value: <TransactionBadge {...item} /> },
                { label: t.when, value: format.instant(item.createdAt) },
                { label: t.collector, value: t.collectors[item.collector] },
                { label: t.reference, value: item.reference },
                ...(ofCard ?? []),
              ]}
            />
            <div>
              <TransactionActions item={item} />
            </div>
          </Stack>
        );
      }}
    </QueryResult>
  );
}
