import { Alert, Anchor, Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { MOVE_SORTS } from '../../../../shared/payments/cash/drawer-schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { type Column, DataTable } from '../../../kit/list/data-table';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Facts, Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { CountForm, MoveForm } from './drawer-forms';
import { Difference, DrawerBadge } from './drawer-parts';
import { cashTexts } from './texts';

type Drawer = Schemas['Drawer'];
type Sum = Drawer['sums'][number];

function Sums({ drawer: { sums, closedAt } }: { drawer: Drawer }): ReactElement {
  const { sums: t, drawers } = useTexts(cashTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  if (sums.length === 0) return <Text c="dimmed">{drawers.empty}</Text>;
  const amount = (name: Exclude<keyof Sum, 'currency'>): Column<Sum> => ({
    title: t[name],
    kind: 'number',
    render: (sum) => format.money(sum[name] ?? 0, sum.currency),
  });
  return (
    <DataTable
      label={t.title}
      items={sums.map((sum) => ({ ...sum, id: sum.currency }))}
      columns={[
        { title: common.currency, render: ({ currency }) => currency },
        ...(['float', 'takings', 'expenses', 'handedOver', 'expected'] as const).map(amount),
        closedAt !== null && amount('counted'),
        closedAt !== null && {
          ...amount('difference'),
          render: (sum) => <Difference amount={sum.difference ?? 0} currency={sum.currency} />,
        },
      ]}
    />
  );
}

function Moves({ id }: { id: string }): ReactElement {
  const { moves: t, drawers } = useTexts(cashTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const can = useCan();
  const list = useList({
    queryKey: ['drawers', id, 'moves'],
    sorts: MOVE_SORTS,
    defaultSort: '-at',
    load: (query) =>
      bodyOf(api.GET('/api/v1/drawers/{id}/moves', { params: { path: { id }, query } })),
  });

  function about({ kind, reservation, otherDrawer }: Schemas['DrawerMove']): ReactNode {
    if (!reservation) return otherDrawer ?? (kind === 'HAND_OVER' && t.office);
    if (!can('read', 'Reservation')) return reservation.reference;
    return (
      <Anchor component={PathLink} to={`/reservations/${reservation.id}`}>
        {reservation.reference}
      </Anchor>
    );
  }

  return (
    <List
      list={list}
      label={t.title}
      totals={{ figures: ['cashIn', 'cashOut', 'net'] }}
      searchHint={t.searchHint}
      empty={{ description: drawers.empty }}
      columns={[
        {
          title: t.when,
          sort: 'at',
          render: ({ at }) => format.instant(at),
          detail: ({ authorName }) => authorName,
        },
        { title: t.kind, render: ({ kind }) => t.kinds[kind] },
        {
          title: common.details,
          render: (move) => about(move) || move.note,
          detail: (move) => about(move) && move.note,
        },
        {
          title: common.amount,
          kind: 'number',
          render: ({ amount, currency }) => format.money(amount, currency),
        },
      ]}
    />
  );
}

function DrawerView({ drawer }: { drawer: Drawer }): ReactElement {
  const t = useTexts(cashTexts);
  const format = useFormat();
  const panel = useDrawer('record');
  const { closedAt } = drawer;
  const isCounting = panel.value === 'count';
  return (
    <Page
      title={t.drawers.of(drawer.name)}
      badge={<DrawerBadge status={drawer.status} />}
      back={{ to: '/cash', label: t.tabs.drawers }}
      actions={
        !closedAt && (
          <>
            <Button variant="default" onClick={() => panel.open('move')}>
              {t.moves.add}
            </Button>
            <Button onClick={() => panel.open('count')}>{t.count.close}</Button>
          </>
        )
      }
    >
      {!closedAt && !drawer.isHolderActive && <Alert color="yellow">{t.drawers.holderGone}</Alert>}
      <Section title={t.sums.title}>
        <Sums drawer={drawer} />
        <Facts
          items={[
            { label: t.drawers.opened, value: format.instant(drawer.openedAt) },
            closedAt !== null && { label: t.drawers.closed, value: format.instant(closedAt) },
            closedAt !== null && { label: t.drawers.closedBy, value: drawer.closedBy },
            drawer.note !== null && { label: t.moves.note, value: drawer.note },
          ]}
        />
      </Section>
      <Moves id={drawer.id} />
      <FormDrawer drawer={panel} title={isCounting ? t.count.close : t.moves.add} size="md">
        {isCounting ? <CountForm drawer={drawer} /> : <MoveForm drawer={drawer} />}
      </FormDrawer>
    </Page>
  );
}

export function DrawerPage(): ReactElement {
  const { id }: { id: string } = useParams({ strict: false });
  const query = useQuery({
    queryKey: ['drawers', id],
    queryFn: () => bodyOf(api.GET('/api/v1/drawers/{id}', { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query} main>
      {(drawer) => <DrawerView drawer={drawer} />}
    </QueryResult>
  );
}
