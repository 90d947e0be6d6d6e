import { Button, Progress, SegmentedControl, Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocation, useNavigate, useParams } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { type Age, AGES } from '../../../../shared/channels/agent-accounts/schemas';
import { ACCOUNT_WORDS } from '../../../../shared/channels/agent-accounts/words';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { Facts, Page, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { TabLinks } from '../../../kit/tab-links';
import { useFormat } from '../../../kit/use-format';
import { useUrlParams } from '../../../kit/use-url-params';
import { Disputes } from './disputes';
import { AdjustForm } from './entry-forms';
import { Lines, OpenItems } from './lines';
import { type Account, type Shown, useOwes } from './parts';
import { SpreadForm, TransferForm } from './settle-forms';
import { Statements } from './statements';
import { accountTexts } from './texts';

type Balance = Account['balances'][number];

const VIEWS = { lines: Lines, open: OpenItems, statements: Statements, disputes: Disputes };
const AGE_COLORS: Record<Age, string> = {
  notDue: 'gray',
  upTo30: 'teal',
  upTo60: 'yellow',
  upTo90: 'orange',
  over90: 'red',
};

function useAccount(id: string): UseQueryResult<Account> {
  return useQuery({
    queryKey: ['agent-accounts', id],
    queryFn: () => bodyOf(api.GET('/api/v1/agent-accounts/{id}', { params: { path: { id } } })),
  });
}

function Ageing({ amount, ageing, credit, creditLimit, currency }: Balance): ReactElement {
  const t = useTexts(accountTexts);
  const format = useFormat();
  const ages = AGES.filter((age) => ageing[age] > 0);
  return (
    <>
      {ages.length > 1 && (
        <Progress.Root aria-hidden>
          {ages.map((age) => (
            <Progress.Section
              key={age}
              color={AGE_COLORS[age]}
              value={(100 * ageing[age]) / (amount + credit)}
            />
          ))}
        </Progress.Root>
      )}
      <Facts
        items={[
          ...ages.map((age) => ({
            label: t.ages[age],
            value: format.money(ageing[age], currency),
          })),
          credit > 0 && { label: t.credit, value: format.money(-credit, currency) },
          creditLimit !== null && {
            label: t.creditLimit,
            value: format.money(creditLimit, currency),
          },
        ]}
      />
    </>
  );
}

function Summary({ balance, ...shown }: Shown & { balance?: Balance }): ReactElement {
  const t = useTexts(accountTexts);
  const owes = useOwes();
  const panel = useDrawer('record');
  const canSpread = balance && balance.credit > 0 && balance.amount + balance.credit > 0;
  const forms = {
    transfer: { title: t.transfer.title, Fields: TransferForm },
    spread: { title: t.spread.title, Fields: SpreadForm },
    adjust: { title: t.adjust.title, Fields: AdjustForm },
  };
  const { title, Fields } =
    forms[panel.value === 'spread' || panel.value === 'adjust' ? panel.value : 'transfer'];
  const canRecord = useCan()('update', 'AgentAccount');
  return (
    <Section
      title={owes(shown.account, balance?.amount ?? 0, shown.currency)}
      actions={
        canRecord && (
          <>
            <Button variant="default" onClick={() => panel.open('adjust')}>
              {t.adjust.button}
            </Button>
            {canSpread && (
              <Button variant="default" onClick={() => panel.open('spread')}>
                {t.spread.title}
              </Button>
            )}
            <Button onClick={() => panel.open('transfer')}>{t.transfer.title}</Button>
          </>
        )
      }
    >
      {balance ? <Ageing {...balance} /> : <Text c="dimmed">{t.nothingYet}</Text>}
      {canRecord && (
        <FormDrawer drawer={panel} title={title} size={Fields === AdjustForm ? 'lg' : 'xl'}>
          <Fields {...shown} />
        </FormDrawer>
      )}
    </Section>
  );
}

/** The same for the supplier and for the agent, but for what each may do. */
function AccountView({ account }: { account: Account }): ReactElement {
  const t = useTexts(accountTexts);
  const common = useTexts(commonTexts);
  const pathname = useLocation({ select: (location) => location.pathname });
  const [params] = useUrlParams();
  const { balances, kind } = account;
  // With no currency asked for, a settled one must not hide another that needs attention.
  const [usual] = useState(
    (balances.find((each) => each.openDisputes > 0) ?? balances.find((each) => each.amount !== 0))
      ?.currency,
  );
  const balance =
    balances.find((each) => each.currency === (params.currency ?? usual)) ?? balances[0];
  const shown: Shown = { account, currency: balance?.currency ?? 'TRY' };
  const views = (['lines', 'open', 'statements', 'disputes'] as const).filter(
    (name) => name !== 'disputes' || kind === 'AGENT',
  );
  const view = views.find((name) => name === params.view) ?? 'lines';
  const View = VIEWS[view];
  const navigate = useNavigate();
  // A search, a page or a month means nothing in another view or currency, so they are dropped.
  const linkTo = (changes: Record<string, string>): string =>
    `${pathname}?${new URLSearchParams({ ...(params.tab && { tab: params.tab }), currency: shown.currency, view, ...changes })}`;
  const disputes = balance?.openDisputes ? ` (${balance.openDisputes})` : '';
  return (
    <>
      {balances.length > 1 && (
        <SegmentedControl
          aria-label={common.currency}
          style={{ alignSelf: 'start' }}
          data={balances.map(({ currency }) => currency)}
          value={shown.currency}
          onChange={(currency) => void navigate({ href: linkTo({ currency }) })}
        />
      )}
      <Summary {...shown} balance={balance} />
      {balance && (
        <>
          <TabLinks
            label={t.one}
            tabs={views.map((name) => ({
              to: linkTo({ view: name }),
              label: t.views[name] + (name === 'disputes' ? disputes : ''),
              current: name === view,
            }))}
          />
          <View key={shown.currency} {...shown} />
        </>
      )}
    </>
  );
}

/** `id` is an agent's or a connection's. */
export function AccountTab({ id }: { id: string }): ReactElement {
  return (
    <QueryResult query={useAccount(id)}>
      {(account) => <AccountView account={account} />}
    </QueryResult>
  );
}

export function AccountPage(): ReactElement {
  const t = useTexts(accountTexts);
  const { holders } = useTexts(ACCOUNT_WORDS);
  const { id }: { id: string } = useParams({ strict: false });
  return (
    <QueryResult query={useAccount(id)} main>
      {(account) => (
        <Page
          title={account.name}
          description={`${holders[account.kind]} · ${account.organization.name}`}
          back={{ to: '/agents/accounts', label: t.title }}
        >
          <AccountView account={account} />
        </Page>
      )}
    </QueryResult>
  );
}

export function OwnAccountPage(): ReactElement {
  const t = useTexts(accountTexts);
  const { agentId } = useMe();
  return <Page title={t.one}>{agentId && <AccountTab id={agentId} />}</Page>;
}
