import { and, eq, inArray } from 'drizzle-orm';
import { formatMoney } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import type {
  CountInput,
  DrawerSum,
  MoveInput,
  OpenDrawerInput,
} from '../../../../shared/payments/cash/drawer-schemas';
import { owned, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, conflictAt, forbidden, found, invalidAt } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';
import { type DrawerRow, drawers } from '../../../schema/cash';
import { organizations } from '../../../schema/organizations';
import { addMoves, type Move } from './moves';
import { findDrawer, recipientsOf, sumsFor } from './queries';
import { setCashOptions } from './settings';

const notStaff = fixedMessage('not_active_staff', {
  en: 'A drawer belongs to an active member of a supplier’s staff. Choose one.',
  tr: 'Kasa, tedarikçinin etkin bir personeline ait olur. Bir personel seçin.',
});
const openAlready = defineMessage<{ name: string }>('drawer_open', {
  en: ({ name }) =>
    `${name} already has an open drawer. More float is recorded on it as a movement.`,
  tr: ({ name }) =>
    `${name} için zaten açık bir kasa var. Ek avans o kasaya hareket olarak kaydedilir.`,
});
const closedAlready = fixedMessage('drawer_closed', {
  en: 'This drawer has been counted and closed.',
  tr: 'Bu kasa sayıldı ve kapatıldı.',
});
const noRecipient = fixedMessage('not_a_recipient', {
  en: 'Cash can be handed only to another open drawer whose holder is active, or to the office.',
  tr: 'Nakit yalnızca sahibi etkin olan başka bir açık kasaya veya ofise devredilebilir.',
});
const moreThanHeld = defineMessage<{ most: number; currency: Currency }>('more_than_in_drawer', {
  en: ({ most, currency }) => `The drawer holds only ${formatMoney(most, currency, 'en')}.`,
  tr: ({ most, currency }) => `Kasada yalnızca ${formatMoney(most, currency, 'tr')} var.`,
});
const moreThanSpent = defineMessage<{ most: number; currency: Currency }>('more_than_spent', {
  en: ({ most, currency }) =>
    `This drawer’s expenses are only ${formatMoney(most, currency, 'en')}.`,
  tr: ({ most, currency }) => `Bu kasanın giderleri yalnızca ${formatMoney(most, currency, 'tr')}.`,
});
const movedMeanwhile = fixedMessage('drawer_moved', {
  en: 'Cash has entered or left this drawer since it was shown. It is still open: check the count against the new amounts.',
  tr: 'Ekranda gösterildikten sonra bu kasaya para girdi veya çıktı. Kasa hâlâ açık; sayımı yeni tutarlarla karşılaştırın.',
});
const notCounted = defineMessage<{ currency: Currency }>('currency_not_counted', {
  en: ({ currency }) => `Count the ${currency} too. If there is none, enter 0.`,
  tr: ({ currency }) => `${currency} tutarını da sayın. Hiç yoksa 0 girin.`,
});

/** No month of the ledger closes while this is held. */
async function lockBooks({ db }: Transaction, organizationId: string): Promise<void> {
  await db
    .select({ id: organizations.id })
    .from(organizations)
    .where(eq(organizations.id, organizationId))
    .for('key share');
}

/** Two drawers are locked in the order of their ids, so that opposite hand-overs cannot deadlock. */
async function lockOpenDrawer(
  tx: Transaction,
  id: string,
  otherId?: string | null,
): Promise<{ drawer: DrawerRow; other: DrawerRow | undefined; sums: DrawerSum[] }> {
  const { organizationId } = await findDrawer(tx, id);
  await lockBooks(tx, organizationId);
  const rows = await tx.db
    .select()
    .from(drawers)
    .where(
      and(eq(drawers.organizationId, organizationId), inArray(drawers.id, [id, otherId ?? id])),
    )
    .orderBy(drawers.id)
    .for('no key update');
  const drawer = found(rows.filter((row) => row.id === id));
  if (drawer.closedAt) throw conflict(closedAlready);
  const sumsOf = await sumsFor(tx, [drawer]);
  return { drawer, other: rows.find((row) => row.id !== id), sums: sumsOf(drawer) };
}

export async function openDrawer(
  tx: Transaction,
  { holderId: chosen, float }: OpenDrawerInput,
): Promise<string> {
  const holderId = chosen ?? userOf(tx).id;
  if (holderId !== userOf(tx).id && tx.actor.ability.cannot('manage', 'Drawer')) throw forbidden();
  const [holder] = await tx.db
    .select()
    .from(users)
    .where(and(eq(users.id, holderId), owned(tx, users.organizationId)));
  if (!holder?.organizationId || holder.status !== 'ACTIVE') throw invalidAt('holderId', notStaff);
  const { organizationId, name } = holder;

  await lockBooks(tx, organizationId);
  const [earlier] = await tx.db
    .select({ id: drawers.id })
    .from(drawers)
    .where(eq(drawers.organizationId, organizationId))
    .limit(1);
  if (!earlier) await setCashOptions(tx, organizationId, { opensDrawers: true });
  const [drawer] = await tx.db
    .insert(drawers)
    .values({ organizationId, holderId, holderName: name, openedAt: tx.now })
    .onConflictDoNothing()
    .returning();
  if (!drawer) throw conflict(openAlready({ name }));
  await addMoves(
    tx,
    drawer,
    float.map((cash) => ({ ...cash, kind: 'FLOAT' })),
  );
  return drawer.id;
}

export async function enterMove(
  tx: Transaction,
  id: string,
  { kind, currency, amount, note, toDrawerId }: MoveInput,
): Promise<string> {
  const { drawer, other, sums } = await lockOpenDrawer(tx, id, toDrawerId);
  if (toDrawerId) {
    const recipients = kind === 'HAND_OVER' ? await recipientsOf(tx, drawer) : [];
    if (!recipients.some((each) => each.id === toDrawerId))
      throw conflictAt('toDrawerId', noRecipient);
  }
  const { expected = 0, expenses = 0 } = sums.find((each) => each.currency === currency) ?? {};
  const isOutgoing = kind === 'EXPENSE' || kind === 'HAND_OVER';
  if (isOutgoing && amount > expected)
    throw conflictAt('amount', moreThanHeld({ most: Math.max(0, expected), currency }));
  if (kind === 'EXPENSE_RETURNED' && amount > expenses)
    throw conflictAt('amount', moreThanSpent({ most: expenses, currency }));

  const signed = isOutgoing ? -amount : amount;
  await addMoves(tx, drawer, [{ kind, currency, amount: signed, note, otherDrawerId: other?.id }]);
  if (other)
    await addMoves(tx, other, [{ kind: 'RECEIVED', currency, amount, note, otherDrawerId: id }]);
  return id;
}

/** Records each currency's difference against the shift. What was counted goes to the office. */
export async function closeDrawer(
  tx: Transaction,
  id: string,
  { counted, note, version }: CountInput,
): Promise<string> {
  const { drawer, sums } = await lockOpenDrawer(tx, id);
  if (drawer.version !== version) throw conflict(movedMeanwhile);
  const moves = CURRENCIES.flatMap((currency): Move[] => {
    const expected = sums.find((each) => each.currency === currency)?.expected ?? 0;
    const count = counted.find((each) => each.currency === currency);
    if (!count && expected !== 0) throw invalidAt('counted', notCounted({ currency }));
    const amount = count?.amount ?? 0;
    return [
      { kind: 'DIFFERENCE', currency, amount: amount - expected },
      { kind: 'CLOSE', currency, amount: -amount },
    ];
  });
  await addMoves(tx, drawer, moves);
  await tx.db
    .update(drawers)
    .set({ closedAt: tx.now, closedBy: tx.actor.name, note })
    .where(eq(drawers.id, id));
  return id;
}
