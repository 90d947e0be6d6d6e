import { Anchor, Button, Checkbox, Paper, Stack, Text } from '@mantine/core';
import { IconCalendarOff } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { ReachedParty } from '../../../../shared/operations/guest-messages/schemas';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import type { LeavingQuery } from '../../../../shared/operations/retimings/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { EmptyState } from '../../../kit/empty-state';
import { useTexts } from '../../../kit/language';
import type { Column } from '../../../kit/list/data-table';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { guestMessageTexts } from './texts';

/** What the pages that retime a departure and write to its guests have in common. */

export function NoDeparture({ title }: { title: string }): ReactElement {
  const t = useTexts(guestMessageTexts);
  return (
    <Paper>
      <EmptyState
        icon={IconCalendarOff}
        title={title}
        action={
          <Button variant="default" component={PathLink} to="/calendar">
            {t.toCalendar}
          </Button>
        }
      />
    </Paper>
  );
}

type WithChoice = (productIds: string[], choice: ReactNode) => ReactNode;

function Choice({
  products,
  isTicked,
  children,
}: {
  products: Schemas['LeavingProduct'][];
  isTicked: (product: Schemas['LeavingProduct']) => boolean;
  children: WithChoice;
}): ReactNode {
  const t = useTexts(guestMessageTexts);
  const { guestCount } = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const [chosen, setChosen] = useState(() => products.filter(isTicked).map(({ id }) => id));
  if (products.length === 0) return <NoDeparture title={t.noneLeaves} />;
  return children(
    chosen.filter((id) => products.some((product) => product.id === id)),
    <Checkbox.Group label={t.products} value={chosen} onChange={setChosen}>
      <Stack gap="xs" mt="xs">
        {products.map(({ id, name, guests, movedFrom }) => (
          <Checkbox
            key={id}
            value={id}
            label={name}
            description={[guestCount(guests), movedFrom && t.movedFrom(format.time(movedFrom))]
              .filter(Boolean)
              .join(', ')}
          />
        ))}
      </Stack>
    </Checkbox.Group>,
  );
}

/** Gives its children the ticked products of those that leave at a time, and the boxes to tick. */
export function LeavingProducts({
  departure,
  ...props
}: {
  departure: LeavingQuery;
  isTicked: (product: Schemas['LeavingProduct']) => boolean;
  children: WithChoice;
}): ReactElement {
  const query = useQuery({
    queryKey: ['leaving-products', departure],
    queryFn: () => bodyOf(api.GET('/api/v1/leaving-products', { params: { query: departure } })),
    gcTime: 0,
  });
  return (
    <QueryResult query={query}>{({ items }) => <Choice products={items} {...props} />}</QueryResult>
  );
}

export function isReached({ reach }: ReachedParty): boolean {
  return ['EMAIL', 'SMS', 'WHATSAPP', 'HAS_IT'].includes(reach);
}

/** Those who need a call come first. */
export function unreachedFirst<Party extends ReachedParty>(parties: Party[]): Party[] {
  return parties.toSorted((a, b) => Number(isReached(a)) - Number(isReached(b)));
}

export function useGuestColumn(): Column<ReachedParty> {
  const t = useTexts(guestMessageTexts);
  const { guestCount } = useTexts(MANIFEST_WORDS);
  return {
    title: t.guest,
    render: ({ name, reference }) => name || reference,
    detail: (party) =>
      [party.reference, guestCount(party.guestCount), party.seller && t.through(party.seller)]
        .filter(Boolean)
        .join(' · '),
  };
}

/** How a party is reached, with a number to call where it is not. */
export function Reach({ party }: { party: ReachedParty }): ReactElement {
  const words = useTexts(guestMessageTexts).reach[party.reach];
  if (isReached(party)) return <Text span>{words}</Text>;
  return (
    <Stack gap={2} align="flex-start">
      <StatusBadge tone="waiting">{words}</StatusBadge>
      {party.phone && <Anchor href={`tel:${party.phone}`}>{party.phone}</Anchor>}
    </Stack>
  );
}
