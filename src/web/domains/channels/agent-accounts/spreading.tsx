import { Button, Group, Input, SegmentedControl, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import {
  type PreviewInput,
  previewInput,
} from '../../../../shared/channels/agent-accounts/schemas';
import { ACCOUNT_WORDS, detailsOf } from '../../../../shared/channels/agent-accounts/words';
import { type Currency, MAX_AMOUNT } from '../../../../shared/money';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FindingsAlert, findingsOf } from '../../../kit/findings';
import { MoneyInput } from '../../../kit/inputs/money-input';
import { useLanguage, useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { Facts } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { LineName, type Shown, useOwes } from './parts';
import { accountTexts } from './texts';

const SHOWN_AT_ONCE = 50;
const TYPING_PAUSE = 250;

type Amounts = Record<string, number | null>;

function ByHand({
  account: { id },
  currency,
  amounts,
  onChange,
}: Shown & { amounts: Amounts; onChange: (amounts: Amounts) => void }): ReactElement {
  const t = useTexts(accountTexts);
  const { kinds } = useTexts(ACCOUNT_WORDS);
  const language = useLanguage();
  const format = useFormat();
  const [search, setSearch] = useState('');
  const [q] = useDebouncedValue(search, TYPING_PAUSE);
  const params = { path: { id }, query: { currency, q, pageSize: SHOWN_AT_ONCE } };
  const query = useQuery({
    queryKey: ['agent-accounts', id, 'to-spread', currency, q],
    queryFn: () => bodyOf(api.GET('/api/v1/agent-accounts/{id}/open-items', { params })),
    placeholderData: keepPreviousData,
  });

  function inputFor(item: Schemas['AgentAccountItem']): ReactElement {
    const name = item.reservation?.reference ?? kinds[item.kind];
    const set = (amount: number | null): void => onChange({ ...amounts, [item.id]: amount });
    return (
      <Group key={item.id} gap="xs" wrap="nowrap" align="end">
        <MoneyInput
          flex={1}
          label={`${name} · ${format.money(item.balance, currency)}`}
          description={[format.date(item.date), detailsOf(item, language)]
            .filter(Boolean)
            .join(' · ')}
          currency={currency}
          value={amounts[item.id] ?? null}
          onChange={set}
        />
        <Button
          variant="default"
          aria-label={t.spread.inFullOf(name)}
          onClick={() => set(Math.abs(item.balance))}
        >
          {t.spread.inFull}
        </Button>
      </Group>
    );
  }

  return (
    <Stack gap="xs">
      <TextInput
        type="search"
        aria-label={t.searchHint}
        placeholder={t.searchHint}
        maxLength={200}
        value={search}
        onChange={({ currentTarget }) => setSearch(currentTarget.value)}
        // Enter would submit the form around it, and record the money.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <QueryResult query={query}>
        {({ items, total }) => (
          <>
            {items.map(inputFor)}
            {total > items.length && <Text c="dimmed">{t.spread.more(total - items.length)}</Text>}
          </>
        )}
      </QueryResult>
    </Stack>
  );
}

function Preview({
  account,
  currency,
  preview,
}: Shown & { preview: Schemas['SpreadPreview'] }): ReactElement {
  const t = useTexts(accountTexts);
  const format = useFormat();
  const owes = useOwes();
  const { items, remainder, balanceAfter } = preview;
  const money = (amount: number): string => format.money(amount, currency);
  return (
    <>
      <Facts
        items={[
          { label: t.spread.after, value: owes(account, balanceAfter, currency) },
          remainder > 0 && { label: t.spread.remainder, value: money(remainder) },
        ]}
      />
      {items.length === 0 ? (
        <Text c="dimmed">{t.spread.nothing}</Text>
      ) : (
        <DataTable
          label={t.spread.settles}
          items={items}
          columns={[
            {
              title: t.line,
              render: (item) => <LineName {...item} />,
              detail: ({ date }) => format.date(date),
            },
            { title: t.unsettled, kind: 'number', render: ({ balance }) => money(balance) },
            { title: t.spread.settles, kind: 'number', render: ({ settled }) => money(settled) },
            { title: t.spread.left, kind: 'number', render: ({ left }) => money(left) },
          ]}
        />
      )}
    </>
  );
}

interface Spreading {
  /** The choice of items, and the preview. */
  view: ReactNode;
  /** What to send. It is missing until the preview on the screen is that of the form's values. */
  previewed?: { items: PreviewInput['items']; preview: string };
  /** The values have no preview yet, or it says that they would be refused. */
  isWaiting: boolean;
  refresh: () => unknown;
}

export function useSpreading(
  account: Shown['account'],
  currency: Currency,
  transfer?: { direction: string; amount: number | null },
): Spreading {
  const t = useTexts(accountTexts).spread;
  const [way, setWay] = useState<keyof typeof t.ways>('OLDEST');
  const [chosen, setChosen] = useState<Partial<Record<Currency, Amounts>>>({});
  const amounts = chosen[currency] ?? {};
  const items = Object.entries(amounts).flatMap(([id, amount]) =>
    amount && amount > 0 ? { id, amount: Math.min(amount, MAX_AMOUNT) } : [],
  );
  const body = previewInput.safeParse({
    currency,
    transfer,
    items: way === 'HAND' ? items : undefined,
  }).data;
  const params = { path: { id: account.id } };
  const query = useQuery({
    queryKey: ['spread-preview', account.id, body],
    queryFn: body
      ? () => bodyOf(api.POST('/api/v1/agent-accounts/{id}/preview', { params, body }))
      : skipToken,
    placeholderData: keepPreviousData,
    gcTime: 0,
    refetchOnWindowFocus: false,
    retry: false,
  });
  const preview = body && !query.isError ? query.data : undefined;
  const isReady = preview !== undefined && !query.isPlaceholderData;
  return {
    isWaiting: body !== undefined && !isReady,
    refresh: () => body && query.refetch(),
    previewed: isReady ? { items: body?.items, preview: preview.digest } : undefined,
    view: (
      <>
        <Input.Wrapper label={t.how} labelElement="div">
          <SegmentedControl
            fullWidth
            aria-label={t.how}
            data={(['OLDEST', 'HAND'] as const).map((value) => ({ value, label: t.ways[value] }))}
            value={way}
            onChange={setWay}
          />
        </Input.Wrapper>
        {way === 'HAND' && (
          <ByHand
            account={account}
            currency={currency}
            amounts={amounts}
            onChange={(next) => setChosen({ ...chosen, [currency]: next })}
          />
        )}
        {query.isError && <FindingsAlert findings={findingsOf(query.error)} />}
        {preview && <Preview account={account} currency={currency} preview={preview} />}
      </>
    ),
  };
}
