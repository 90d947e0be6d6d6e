import { and, eq, inArray, isNull, ne, sql, type SQL, sum } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Page } from '../../../../shared/api';
import { CURRENCIES, sumOf } from '../../../../shared/money';
import type {
  Drawer,
  DrawerItem,
  DrawerMove,
  DrawerQuery,
  DrawerSum,
  MoveKind,
  MoveQuery,
} from '../../../../shared/payments/cash/drawer-schemas';
import { owned, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';
import { drawerMoves, type DrawerRow, drawers } from '../../../schema/cash';
import { payments } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { reservations } from '../../../schema/reservations';
import type { Total } from '../../../../shared/totals';
import { sumByCurrency } from '../../../platform/sum-by-currency';

/** Managers and finance reach every drawer of the organization, and other staff only their own. */
function isReachable(tx: Transaction): SQL | undefined {
  return and(
    owned(tx, drawers.organizationId),
    tx.actor.ability.can('manage', 'Drawer') ? undefined : eq(drawers.holderId, userOf(tx).id),
  );
}

export async function findDrawer(tx: Transaction, id: string): Promise<DrawerRow> {
  return found(
    await tx.db
      .select()
      .from(drawers)
      .where(and(eq(drawers.id, id), isReachable(tx))),
  );
}

const TAKINGS: MoveKind[] = ['PAYMENT', 'CHANGE', 'REFUND', 'SETTLEMENT'];
const EXPENSES: MoveKind[] = ['EXPENSE', 'EXPENSE_RETURNED'];
const HAND_OVERS: MoveKind[] = ['HAND_OVER', 'RECEIVED'];

type Summed = Pick<DrawerRow, 'id' | 'closedAt'>;

/** Gives the function that sums any of these drawers, for each currency that has moved in it. */
export async function sumsFor(
  tx: Transaction,
  rows: Summed[],
): Promise<(row: Summed) => DrawerSum[]> {
  const { drawerId, currency, kind } = drawerMoves;
  const ids = rows.map(({ id }) => id);
  const totals = await tx.db
    .select({ drawerId, currency, kind, amount: sum(drawerMoves.amount).mapWith(Number) })
    .from(drawerMoves)
    .where(inArray(drawerId, ids))
    .groupBy(drawerId, currency, kind);

  return ({ id, closedAt }) =>
    CURRENCIES.flatMap((code) => {
      const own = totals.filter((each) => each.drawerId === id && each.currency === code);
      if (own.length === 0) return [];
      const total = (...kinds: MoveKind[]): number =>
        sumOf(own.map((each) => (kinds.includes(each.kind) ? each.amount : 0)));
      const float = total('FLOAT');
      const takings = total(...TAKINGS);
      const expenses = 0 - total(...EXPENSES);
      const handedOver = 0 - total(...HAND_OVERS);
      return {
        ...{ currency: code, float, takings, expenses, handedOver },
        expected: float + takings - expenses - handedOver,
        counted: closedAt ? 0 - total('CLOSE') : null,
        difference: closedAt ? total('DIFFERENCE') : null,
      };
    });
}

type Selected = Pick<DrawerItem, 'organization' | 'isHolderActive'> & { row: DrawerRow };

function selectDrawers(tx: Transaction, where: SQL | undefined): Rows<Selected> {
  return tx.db
    .select({
      row: drawers,
      organization: { id: organizations.id, name: organizations.name },
      isHolderActive: sql<boolean>`coalesce(${users.status} = 'ACTIVE', false)`,
    })
    .from(drawers)
    .innerJoin(organizations, eq(organizations.id, drawers.organizationId))
    .leftJoin(users, eq(users.id, drawers.holderId))
    .where(and(isReachable(tx), where));
}

/** The sums are read after the versions, so a count can never name a version newer than its sums. */
async function present(tx: Transaction, selected: Selected[]): Promise<DrawerItem[]> {
  const sumsOf = await sumsFor(
    tx,
    selected.map(({ row }) => row),
  );
  return selected.map(({ row, ...related }) => ({
    ...row,
    ...related,
    name: row.holderName,
    status: row.closedAt ? 'CLOSED' : 'OPEN',
    sums: sumsOf(row),
  }));
}

export async function drawersWhere(tx: Transaction, where: SQL | undefined): Promise<DrawerItem[]> {
  const order = [alphabetical(drawers.holderName), sql`${drawers.openedAt}`];
  return present(tx, await selectDrawers(tx, where).orderBy(...order));
}

function drawerFilter(query: DrawerQuery): SQL | undefined {
  return and(
    matching(sql`fold(${drawers.holderName})`, query.q),
    query.status &&
      sql`${drawers.closedAt} is ${sql.raw(query.status === 'OPEN' ? '' : 'not')} null`,
    filter(drawers.holderId, query.holderId),
    filter(drawers.organizationId, query.organizationId),
  );
}

export async function listDrawers(tx: Transaction, query: DrawerQuery): Promise<Page<DrawerItem>> {
  const { items, total } = await listPage(tx, selectDrawers(tx, drawerFilter(query)), {
    query,
    sorts: { openedAt: drawers.openedAt, name: alphabetical(drawers.holderName) },
    id: drawers.id,
  });
  return { items: await present(tx, items), total };
}

/** A drawer counts once for each currency that has moved in it. */
export function sumDrawers(
  tx: Transaction,
  query: DrawerQuery,
): Promise<Total<'takings' | 'expenses' | 'expected' | 'difference'>[]> {
  const total = (...kinds: MoveKind[]): SQL =>
    sql`sum(${drawerMoves.amount}) filter (where ${inArray(drawerMoves.kind, kinds)})`;
  return sumByCurrency(tx, {
    from: sql`${drawers}, lateral (
      select ${drawerMoves.currency}, ${total(...TAKINGS)} as takings, -${total(...EXPENSES)} as expenses,
        ${total('FLOAT', ...TAKINGS, ...EXPENSES, ...HAND_OVERS)} as expected, ${total('DIFFERENCE')} as difference
      from ${drawerMoves} where ${eq(drawerMoves.drawerId, drawers.id)} group by 1
    ) sums`,
    where: and(isReachable(tx), drawerFilter(query)),
    currency: sql`sums.currency`,
    figures: {
      takings: sql`sums.takings`,
      expenses: sql`sums.expenses`,
      expected: sql`sums.expected`,
      difference: sql`sums.difference`,
    },
  });
}

/** Nobody can take over cash for a person who can no longer sign in. */
export function recipientsOf(
  tx: Transaction,
  { id, organizationId }: Pick<DrawerRow, 'id' | 'organizationId'>,
): Promise<Drawer['recipients']> {
  return tx.db
    .select({ id: drawers.id, name: drawers.holderName })
    .from(drawers)
    .innerJoin(users, and(eq(users.id, drawers.holderId), eq(users.status, 'ACTIVE')))
    .where(
      and(eq(drawers.organizationId, organizationId), isNull(drawers.closedAt), ne(drawers.id, id)),
    )
    .orderBy(alphabetical(drawers.holderName));
}

export async function getDrawer(tx: Transaction, id: string): Promise<Drawer> {
  const item = found(await drawersWhere(tx, eq(drawers.id, id)));
  const organizationId = item.organization.id;
  return {
    ...item,
    recipients: item.closedAt ? [] : await recipientsOf(tx, { id, organizationId }),
  };
}

export async function listMoves(
  tx: Transaction,
  id: string,
  query: MoveQuery,
): Promise<Page<DrawerMove>> {
  await findDrawer(tx, id);
  const other = alias(drawers, 'other');
  const { at, kind, amount, currency, note, authorName } = drawerMoves;
  const text = sql`fold(concat_ws(' ', ${note}, ${reservations.reference}, ${other.holderName}))`;
  const rows = tx.db
    .select({
      ...{ id: drawerMoves.id, at, kind, amount, currency, note, authorName },
      reservation: { id: reservations.id, reference: reservations.reference },
      otherDrawer: other.holderName,
    })
    .from(drawerMoves)
    .leftJoin(payments, eq(payments.id, drawerMoves.paymentId))
    .leftJoin(reservations, eq(reservations.id, payments.reservationId))
    .leftJoin(other, eq(other.id, drawerMoves.otherDrawerId))
    .where(and(eq(drawerMoves.drawerId, id), matching(text, query.q)));
  return listPage(tx, rows, { query, sorts: { at }, id: drawerMoves.id });
}
