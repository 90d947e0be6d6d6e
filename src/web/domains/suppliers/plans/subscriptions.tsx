import { Button, Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LIMITED } from '../../../../shared/suppliers/plans/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { PagedTable } from '../../../kit/list/paged-table';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { OrganizationFrame } from '../organizations/organization-frame';
import { EndForm, GiveForm, QuantityForm } from './package-forms';
import { planTexts } from './texts';

function Usage({ usage }: Pick<Schemas['Subscriptions'], 'usage'>): ReactElement {
  const t = useTexts(planTexts);
  const { number } = useFormat();
  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xl">
      {LIMITED.map((name) => {
        const { used, limit } = usage[name];
        const isFull = limit !== null && used >= limit;
        return (
          <Stack key={name} role="group" aria-label={t.fields[name]} gap={6}>
            <Group justify="space-between">
              <Text fw={550}>{t.fields[name]}</Text>
              <Text>
                {limit === null ? t.noLimit(number(used)) : t.usedOf(number(used), number(limit))}
              </Text>
            </Group>
            {limit !== null && (
              <Progress
                aria-label={t.fields[name]}
                color={isFull ? 'yellow' : undefined}
                value={isFull ? 100 : (used / limit) * 100}
              />
            )}
            {isFull && used > 0 && (
              <Text size="xs" c="dimmed">
                {t.full}
              </Text>
            )}
          </Stack>
        );
      })}
    </SimpleGrid>
  );
}

type Held = Schemas['Subscriptions']['items'][number];

function HeldDrawers({ items }: { items: Held[] }): ReactElement {
  const t = useTexts(planTexts);
  const drawers = [
    { drawer: useDrawer('quantity'), title: t.changeQuantity, HeldForm: QuantityForm },
    { drawer: useDrawer('end'), title: t.end.label, HeldForm: EndForm },
  ];
  return (
    <>
      {drawers.map(({ drawer, title, HeldForm }) => {
        const held = items.find(({ id }) => id === drawer.value);
        return (
          <FormDrawer
            key={drawer.param}
            drawer={drawer}
            title={held ? `${title}: ${held.name}` : title}
            size="md"
          >
            {held ? <HeldForm held={held} /> : <Text>{t.noLongerHeld}</Text>}
          </FormDrawer>
        );
      })}
    </>
  );
}

function HeldActions({ held }: { held: Held }): ReactElement {
  const t = useTexts(planTexts);
  const quantity = useDrawer('quantity');
  const end = useDrawer('end');
  return (
    <Group gap={6} display="inline-flex" wrap="nowrap">
      {held.period !== 'ONCE' && (
        <Button size="xs" variant="default" onClick={() => quantity.open(held.id)}>
          {t.changeQuantity}
        </Button>
      )}
      <Button size="xs" variant="default" onClick={() => end.open(held.id)}>
        {t.end.label}
      </Button>
    </Group>
  );
}

export function Subscriptions({ id }: { id: string }): ReactElement {
  const t = useTexts(planTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const mayChange = useCan()('update', 'Plan');
  const query = useQuery({
    queryKey: ['subscriptions', id],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/organizations/{id}/subscriptions', { params: { path: { id } } })),
  });
  return (
    <QueryResult query={query}>
      {({ primary, items, usage }) => (
        <>
          <Section
            title={t.usage}
            description={items[0]?.type !== 'PRIMARY' && t.untilApproval(primary.name)}
          >
            <Usage usage={usage} />
          </Section>
          {items.length > 0 && (
            <Section title={t.held}>
              <PagedTable
                name="subscriptions"
                label={t.held}
                items={items}
                columns={[
                  {
                    title: t.one,
                    render: ({ name, quantity }) => (quantity > 1 ? `${name} × ${quantity}` : name),
                    detail: ({ type }) => t.types[type],
                  },
                  { title: t.since, render: ({ startedAt }) => format.instant(startedAt) },
                  {
                    title: t.fields.price,
                    kind: 'number',
                    render: ({ price, quantity, currency }) =>
                      format.money(price * quantity, currency),
                    detail: ({ period }) => t.periods[period],
                  },
                  mayChange && {
                    title: common.actions,
                    kind: 'actions',
                    render: (row) => row.type !== 'PRIMARY' && <HeldActions held={row} />,
                  },
                ]}
              />
            </Section>
          )}
          {mayChange && <HeldDrawers items={items} />}
        </>
      )}
    </QueryResult>
  );
}

export function SubscriptionsPage(): ReactElement {
  const t = useTexts(planTexts);
  const drawer = useDrawer('package');
  const mayChange = useCan()('update', 'Plan');
  return (
    <OrganizationFrame
      actions={({ id }) =>
        mayChange && (
          <>
            <AddButton to={drawer.linkTo('new')}>{t.give}</AddButton>
            <FormDrawer drawer={drawer} title={t.give}>
              <GiveForm id={id} />
            </FormDrawer>
          </>
        )
      }
    >
      {({ id }) => <Subscriptions id={id} />}
    </OrganizationFrame>
  );
}
