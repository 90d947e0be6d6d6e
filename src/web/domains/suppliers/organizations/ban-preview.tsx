import { Stack, Table } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { organizationTexts } from './texts';

export function BanEffects({ id }: { id: string }): ReactElement {
  const t = useTexts(organizationTexts);
  const format = useFormat();
  const query = useQuery({
    queryKey: ['organizations', id, 'ban-preview'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/organizations/{id}/ban-preview', { params: { path: { id } } })),
    gcTime: 0,
  });
  return (
    <Stack gap="xs">
      {t.actions.ban.confirm}
      <QueryResult query={query}>
        {(counts) => (
          <Table horizontalSpacing={0} borderColor="var(--kervan-line)">
            <Table.Tbody>
              {(['listings', 'setItems', 'holds', 'requests', 'confirmed'] as const).map((name) => (
                <Table.Tr key={name}>
                  <Table.Th scope="row" fw={400}>
                    {t.banEffects[name]}
                  </Table.Th>
                  <Table.Td ta="right" fw={600}>
                    {format.number(counts[name])}
                  </Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        )}
      </QueryResult>
    </Stack>
  );
}
