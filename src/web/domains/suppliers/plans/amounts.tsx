import { Alert, Group, Stack, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ApiError, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { planTexts } from './texts';

type Preview = Schemas['PackagePreview'];

function Lines({ lines, totals, rate, awaitsApproval }: Preview): ReactElement {
  const { amounts: t, periods } = useTexts(planTexts);
  const { money, date } = useFormat();
  return (
    <Stack role="status" aria-label={t.title} gap="xs">
      <Text fw={600}>{t.title}</Text>
      {lines.map(({ name, quantity, from, to, amount, currency }, index) => (
        <Group key={index} justify="space-between" align="start" wrap="nowrap">
          <div>
            <Text>
              {amount < 0 ? t.credit : t.charge}: {quantity > 1 ? `${name} × ${quantity}` : name}
            </Text>
            <Text size="xs" c="dimmed">
              {to ? `${date(from)} – ${date(to)}` : date(from)}
            </Text>
          </div>
          <Text flex="none">{money(amount, currency)}</Text>
        </Group>
      ))}
      {totals.map(({ amount, currency }) => (
        <Group key={currency} justify="space-between">
          <Text fw={600}>{amount < 0 ? t.totalCredit : t.totalCharge}</Text>
          <Text fw={600}>{money(Math.abs(amount), currency)}</Text>
        </Group>
      ))}
      {lines.length === 0 && <Text>{awaitsApproval ? t.awaitsApproval : t.nothing}</Text>}
      {rate && rate.amount > 0 && (
        <Text c="dimmed">{t.rate(money(rate.amount, rate.currency), periods[rate.period])}</Text>
      )}
      {lines.length > 0 && <Text c="dimmed">{t.when}</Text>}
    </Stack>
  );
}

/** What a change of packages would charge and credit, or why it would be refused. */
export function Amounts({ preview }: { preview: UseQueryResult<Preview> }): ReactElement {
  const problem = preview.error instanceof ApiError ? preview.error.problem : undefined;
  if (problem && problem.status < 500)
    return <Alert color="yellow">{problem.errors[0]?.message ?? problem.detail}</Alert>;
  return <QueryResult query={preview}>{(data) => <Lines {...data} />}</QueryResult>;
}
