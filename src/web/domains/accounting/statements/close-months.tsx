import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { useReading, useReadings } from '../../../kit/reading/use-reading';
import { SingleAction } from '../../../kit/status-actions';
import { useFormat } from '../../../kit/use-format';
import { statementTexts } from './texts';

interface CloseMonthsProps {
  /** The statements on screen, whose totals the admin has read. */
  shown?: Schemas['StatementItem'][];
  /** The last month to close. Without it, every month that is over. */
  upTo?: string;
}

export function CloseMonths({ shown = [], upTo }: CloseMonthsProps): ReactNode {
  const t = useTexts(statementTexts);
  const format = useFormat();
  const visit = useId();
  const due = shown.filter(({ actions }) => actions.includes('close'));
  const readings = useReadings(
    due.map(({ id: statementId, organization, month, currency, total }) => ({
      id: `${visit} ${statementId}`,
      name: `${organization.name} · ${format.month(month)}`,
      version: total,
      facts: { total: format.money(total, currency) },
    })),
    { total: t.payout },
  );
  const expected = due.map((row) => ({ id: row.id, total: row.total }));

  // The action closes the statements of the list's other pages too.
  const expectedSums = useQuery({
    queryKey: ['statements', 'due', upTo],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/statements/due', { params: { query: { month: upTo } } })),
  }).data?.items;
  const sums = expectedSums
    ?.map(({ count, total, currency }) => t.dueSum(count, format.money(total, currency)))
    .join('\n');
  const ofAll = useReading(
    expectedSums && { id: visit, version: JSON.stringify(expectedSums), facts: { sums } },
    { sums: t.toClose },
  );
  if (!ofAll) return null;

  const wording = upTo ? { ...t.close, confirm: t.closeUpTo(format.month(upTo)) } : t.closeAll;
  const confirm = (
    <Stack gap="xs">
      {wording.confirm}
      <Text fw={600} style={{ whiteSpace: 'pre-line' }}>
        {sums || t.noneDue}
      </Text>
    </Stack>
  );
  return (
    <SingleAction
      primary={Boolean(upTo)}
      name={t.title}
      wording={{ ...wording, confirm }}
      reading={() => [ofAll, ...readings]}
      run={() =>
        api.POST('/api/v1/statements/close', { body: { month: upTo, expected, expectedSums } })
      }
    />
  );
}
