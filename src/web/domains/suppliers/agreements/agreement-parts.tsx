import { Alert, Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Page } from '../../../../shared/api';
import { addDays } from '../../../../shared/dates';
import { TERM_WORDS } from '../../../../shared/suppliers/agreements/terms';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { coded, type HistoryWording } from '../../../kit/history';
import { useLanguage, useTexts } from '../../../kit/language';
import { Facts, Section } from '../../../kit/page';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { useToday } from '../../../kit/use-today';
import { WrittenText } from '../../../kit/written-text';
import { agreementTexts } from './texts';

type Contract = Schemas['Contract'];

const TONES: Record<Contract['status'], Tone> = {
  DRAFT: 'neutral',
  OFFERED: 'waiting',
  ACCEPTED: 'info',
  DECLINED: 'bad',
};

export function contractPath(organizationId: string, id: string): string {
  return `/organizations/${organizationId}/contract/${id}/editor`;
}

export function AgreementBadge({
  contract: { status, inForce },
}: {
  contract: Contract;
}): ReactElement {
  const t = useTexts(agreementTexts);
  const today = useToday();
  if (inForce?.today) return <StatusBadge tone="good">{t.inForce}</StatusBadge>;
  if (inForce && inForce.from <= today) return <StatusBadge tone="neutral">{t.ended}</StatusBadge>;
  return <StatusBadge tone={TONES[status]}>{t.statuses[status]}</StatusBadge>;
}

/** Shows the days on which an accepted agreement is really in force. */
export function AgreementPeriod({
  contract: { inForce, startDate, endDate },
}: {
  contract: Contract;
}): string {
  const t = useTexts(agreementTexts);
  const format = useFormat();
  const { from, until } = inForce ?? { from: startDate, until: endDate };
  return until ? `${format.date(from)} – ${format.date(until)}` : t.from(format.date(from));
}

export function useAgreementWording(): HistoryWording {
  const t = useTexts(agreementTexts);
  const words = useTexts(TERM_WORDS);
  const language = useLanguage();
  const { percent } = useFormat();
  return {
    actions: t.happened,
    fields: {
      startDate: t.startDate,
      endDate: t.endDate,
      commissionRate: { label: words.commissionRate, format: percent },
      categoryCommissions: {
        label: words.categoryCommissions,
        format: (all: Contract['categoryCommissions']) =>
          all.map(({ names, rate }) => `${names[language]} ${percent(rate)}`).join(', '),
      },
      serviceFeeRate: { label: words.serviceFeeRate, format: percent },
      serviceFeeShare: coded(words.serviceFeeShare, words.shares),
      paymentProvider: coded(words.paymentProvider, words.providers),
      withholdingRate: { label: words.withholdingRate, format: percent },
      text: {
        label: words.text,
        format: (text: string) => (text.length > 200 ? `${text.slice(0, 200)}…` : text),
        inFull: (text: string) => text,
      },
    },
  };
}

export function AgreementFacts({ contract }: { contract: Contract }): ReactElement {
  const t = useTexts(agreementTexts);
  const words = useTexts(TERM_WORDS);
  const language = useLanguage();
  const format = useFormat();
  const { categoryCommissions, acceptance, text } = contract;
  return (
    <Section title={words.text}>
      <Facts
        items={[
          { label: t.period, value: <AgreementPeriod contract={contract} /> },
          { label: words.commissionRate, value: format.percent(contract.commissionRate) },
          categoryCommissions.length > 0 && {
            label: words.categoryCommissions,
            value: categoryCommissions.map(({ categoryId, names, rate }) => (
              <div key={categoryId}>
                {names[language]}: {format.percent(rate)}
              </div>
            )),
          },
          { label: words.serviceFeeRate, value: format.percent(contract.serviceFeeRate) },
          { label: words.serviceFeeShare, value: words.shares[contract.serviceFeeShare] },
          { label: words.paymentProvider, value: words.providers[contract.paymentProvider] },
          { label: words.withholdingRate, value: format.percent(contract.withholdingRate) },
          acceptance !== null && {
            label: t.acceptedBy,
            value: `${acceptance.by}, ${format.instant(acceptance.at)}`,
          },
        ]}
      />
      <Text c="dimmed">{words.scope}</Text>
      {text && <WrittenText>{text}</WrittenText>}
    </Section>
  );
}

export function useContracts(id: string): UseQueryResult<Page<Contract>> {
  return useQuery({
    queryKey: ['contracts', { id }],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/organizations/{id}/contracts', { params: { path: { id } } })),
  });
}

/** Shows what accepting the agreement would mean for the days before and after its period. */
export function Consequences({
  contract: { organizationId, status, startDate, endDate },
}: {
  contract: Contract;
}): ReactNode {
  const t = useTexts(agreementTexts);
  const format = useFormat();
  const today = useToday();
  const others = useContracts(organizationId).data?.items ?? [];
  const first = startDate > today ? startDate : today;
  const ended = others.find(
    ({ inForce }) => inForce && inForce.from <= first && first <= (inForce.until ?? first),
  );
  const leavesGap =
    endDate !== null && !others.some(({ inForce }) => inForce?.from === addDays(endDate, 1));
  if ((status !== 'DRAFT' && status !== 'OFFERED') || !(ended || leavesGap)) return null;
  return (
    <Alert role="note" color={leavesGap ? 'yellow' : 'blue'}>
      {ended && t.succeeds(ended.number)} {leavesGap && t.thenNone(format.date(endDate))}
    </Alert>
  );
}
