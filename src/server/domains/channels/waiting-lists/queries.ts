import { and, eq, gte, ne, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { WaitingEntry, WaitingQuery } from '../../../../shared/channels/waiting-lists/schemas';
import { isOnList, type WaitingStanding } from '../../../../shared/channels/waiting-lists/states';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { organizations } from '../../../schema/organizations';
import { packages, products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { waitingEntries, type WaitingRow } from '../../../schema/waiting-lists';
import { standingAt } from './record';

type Selected = Pick<WaitingEntry, 'organization' | 'product' | 'package' | 'reservation'> & {
  row: WaitingRow;
  standing: string;
  place: number;
  expiresAt: Date | null;
};

const { date, time, turn } = waitingEntries;

/** Anyone can type anything into an entry that is not confirmed, so staff never see one. */
function selectEntries(tx: Transaction, where: SQL | undefined): Rows<Selected> {
  return tx.db
    .select({
      row: waitingEntries,
      organization: { id: organizations.id, name: organizations.name },
      product: { id: products.id, name: products.name },
      package: { id: packages.id, name: packages.name },
      reservation: { id: reservations.id, reference: reservations.reference },
      standing: standingAt(tx.now),
      expiresAt: reservations.expiresAt,
      place: sql<number>`(select count(*)::int from waiting_entries ahead
        where ahead.package_id = ${waitingEntries.packageId} and ahead.date = ${date}
          and ahead.contract_time is not distinct from ${waitingEntries.contractTime}
          and ahead.status = 'WAITING' and ahead.turn <= ${turn})`,
    })
    .from(waitingEntries)
    .innerJoin(organizations, eq(organizations.id, waitingEntries.organizationId))
    .innerJoin(products, eq(products.id, waitingEntries.productId))
    .innerJoin(packages, eq(packages.id, waitingEntries.packageId))
    .leftJoin(reservations, eq(reservations.id, waitingEntries.reservationId))
    .where(
      and(
        owned(tx, waitingEntries.organizationId),
        ne(waitingEntries.status, 'UNCONFIRMED'),
        where,
      ),
    );
}

function present(
  { actor }: Transaction,
  { row, standing, place, expiresAt, ...related }: Selected,
): WaitingEntry {
  const mayRemove = isOnList(standing) && actor.ability.can('remove', 'WaitingEntry');
  return {
    ...row,
    ...related,
    status: standing as WaitingStanding,
    placeInLine: standing === 'WAITING' ? place : null,
    heldUntil: standing === 'OFFERED' ? expiresAt : null,
    guestCount: row.party.length,
    actions: mayRemove ? [{ name: 'remove', needsReason: false }] : [],
  };
}

export async function listEntries(
  tx: Transaction,
  query: WaitingQuery,
): Promise<Page<WaitingEntry>> {
  const where = and(
    matching(
      sql`fold(concat_ws(' ', ${waitingEntries.name}, ${waitingEntries.email}, ${products.name}))`,
      query.q,
    ),
    filter(standingAt(tx.now), query.status),
    filter(waitingEntries.productId, query.productId),
    filter(date, query.date),
    query.past || query.date ? undefined : gte(date, todayOf(tx)),
  );
  const { items, total } = await listPage(tx, selectEntries(tx, where), {
    query,
    sorts: {
      date: sql`(${date}, coalesce(${time}, ''), ${waitingEntries.packageId}, ${turn})`,
      createdAt: waitingEntries.createdAt,
    },
    id: waitingEntries.id,
  });
  return { items: items.map((each) => present(tx, each)), total };
}

export async function getEntry(tx: Transaction, id: string): Promise<WaitingEntry> {
  return present(tx, found(await selectEntries(tx, eq(waitingEntries.id, id))));
}
