import { Anchor } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { ACCOUNT_WORDS } from '../../../../shared/channels/agent-accounts/words';
import type { Currency } from '../../../../shared/money';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useCan, useMe } from '../../../kit/session';
import { TabLinks } from '../../../kit/tab-links';
import { useFormat } from '../../../kit/use-format';
import { accountTexts } from './texts';

export type Account = Schemas['AgentAccount'];

/** An account, and the currency in which it is being shown. */
export interface Shown {
  account: Account;
  currency: Currency;
}

export function useIsAgent(): boolean {
  return Boolean(useMe().agents);
}

/** Says who owes, so that nobody has to know what a minus sign means. */
export function useOwes(): (
  holder: Pick<Account, 'name' | 'organization'>,
  amount: number,
  currency: Currency,
) => string {
  const t = useTexts(accountTexts);
  const format = useFormat();
  return ({ name, organization }, amount, currency) =>
    amount === 0
      ? t.even
      : t.owes(amount > 0 ? name : organization.name, format.money(Math.abs(amount), currency));
}

/** A line's or an item's kind, with a link to its reservation. */
export function LineName({
  kind,
  reservation,
  takenOffId,
}: { takenOffId?: string | null } & Pick<
  Schemas['AgentAccountLine'] | Schemas['AgentAccountItem'],
  'kind' | 'reservation'
>): ReactElement {
  const { kinds } = useTexts(ACCOUNT_WORDS);
  const t = useTexts(accountTexts);
  const isAgent = useIsAgent();
  const list = isAgent ? '/agent/reservations' : '/reservations';
  return (
    <>
      {kinds[kind]}{' '}
      {reservation && (
        <Anchor component={PathLink} to={`${list}/${reservation.id}`} underline="always">
          {reservation.reference}
        </Anchor>
      )}
      {takenOffId && !isAgent && (
        <Anchor component={PathLink} to={`${list}/${takenOffId}`} underline="always">
          {t.openReservation}
        </Anchor>
      )}
    </>
  );
}

export function AgentsTabs({ current }: { current: 'agents' | 'accounts' }): ReactNode {
  const t = useTexts(accountTexts);
  if (!useCan()('read', 'AgentAccount')) return null;
  return (
    <TabLinks
      label={t.agents}
      tabs={[
        { to: '/agents', label: t.agents, current: current === 'agents' },
        { to: '/agents/accounts', label: t.title, current: current === 'accounts' },
      ]}
    />
  );
}
