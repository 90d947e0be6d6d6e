import { Anchor, Stack, Table, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { organizationTexts } from './texts';

/** One row for each label, in the labels' order. */
function Counts<Name extends string>({
  labels,
  counts,
}: {
  labels: Record<Name, string>;
  counts: Record<NoInfer<Name>, number>;
}): ReactElement {
  const format = useFormat();
  return (
    <Table horizontalSpacing={0} borderColor="var(--kervan-line)">
      <Table.Tbody>
        {(Object.keys(labels) as Name[]).map((name) => (
          <Table.Tr key={name}>
            <Table.Th scope="row" fw={400}>
              {labels[name]}
            </Table.Th>
            <Table.Td pl="sm" ta="right" fw={600}>
              {format.number(counts[name])}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

export function BanEffects({ id }: { id: string }): ReactElement {
  const t = useTexts(organizationTexts);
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
        {(counts) => <Counts labels={t.banEffects} counts={counts} />}
      </QueryResult>
    </Stack>
  );
}

export function LiftEffects({ id }: { id: string }): ReactElement {
  const can = useCan();
  const t = useTexts(organizationTexts);
  const query = useQuery({
    queryKey: ['organizations', id, 'lift-preview'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/organizations/{id}/lift-preview', { params: { path: { id } } })),
    gcTime: 0,
  });
  return (
    <Stack gap="xs">
      {t.actions.lift.confirm}
      <QueryResult query={query}>
        {({ sets, ...counts }) => (
          <>
            <Counts labels={t.liftEffects} counts={counts} />
            {sets.length > 0 && (
              <Text>
                {t.hiddenIn}{' '}
                {sets.map((set, index) => (
                  <Fragment key={set.id}>
                    {index > 0 && ', '}
                    {/* A new tab keeps this dialog open. */}
                    {can('read', 'ProductSet') ? (
                      <Anchor href={`/product-set/${set.id}/item`} target="_blank">
                        {set.name}
                      </Anchor>
                    ) : (
                      set.name
                    )}
                  </Fragment>
                ))}
              </Text>
            )}
          </>
        )}
      </QueryResult>
    </Stack>
  );
}
