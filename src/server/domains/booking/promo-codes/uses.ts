import { eq, sql, type SQL } from 'drizzle-orm';
import {
  addressRefused,
  asSold,
  type CodeRequest,
  discountFor,
  limitPassed,
  reasonAgainst,
  unknownCode,
  type Usage,
} from '../../../../shared/booking/promo-codes/rules';
import { codeIn } from '../../../../shared/booking/reservations/adjustments';
import type { FundedCode } from '../../../../shared/booking/reservations/price-sale';
import { fixedMessage, type Message } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { rowFromJson } from '../../../platform/db/json-rows';
import { rowsOf } from '../../../platform/db/rows';
import { conflictAt, found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { type PromoCodeRow, promoCodes, promoUses } from '../../../schema/promo-codes';
import type { ReservationRow } from '../../../schema/reservations';

/**
 * Counts a code's uses. Each count that leads to a write is made under the code's lock, which comes
 * after the reservation's and before any pool's. A sale with no code runs none of these queries.
 */

/** Under net prices, the agent would be the one to fund the code. */
export const soldByOthers = fixedMessage('promo_code_with_agent', {
  en: 'A promo code cannot be used on an agent’s or a reseller’s sale.',
  tr: 'Acente veya aracı satışında promosyon kodu kullanılamaz.',
});

interface Wanted extends CodeRequest {
  word: string;
  organizationId: string;
  /** Left out while the guest has yet to type it. `checkAddress` asks then. */
  email?: string | null;
  /** A reservation whose own use is not counted. */
  reservationId?: string;
}

export type Chosen = FundedCode & { id: string };

async function codesFrom({ db }: Transaction, source: SQL): Promise<PromoCodeRow[]> {
  const rows = await rowsOf<{ json: Record<string, unknown> }>(
    db,
    sql`select to_json(given) as json from ${source} given`,
  );
  return rows.map(({ json }) => rowFromJson(promoCodes, json));
}

/** Gives the code as it is once the lock is held, or nothing if it has been deleted. */
async function lockCode(tx: Transaction, id: string): Promise<PromoCodeRow | undefined> {
  return (await codesFrom(tx, sql`lock_promo_code(${id})`))[0];
}

async function usageOf(
  { db, now }: Transaction,
  code: PromoCodeRow,
  { reservationId, email }: Pick<Wanted, 'reservationId' | 'email'>,
  willWrite: boolean,
): Promise<Usage> {
  if (!code.maxUses && !code.maxGuests && !code.maxUsesPerEmail)
    return { uses: 0, guests: 0, byEmail: 0 };
  const moment = now.toISOString();
  if (willWrite) await db.execute(sql`select give_back_promo_uses(${code.id}, ${moment})`);
  return found(
    await rowsOf<Usage>(
      db,
      sql`select uses, guests, by_email as "byEmail"
        from promo_usage(${code.id}, ${moment}, ${reservationId ?? null}, ${email ?? null})`,
    ),
  );
}

async function refusalOf(
  tx: Transaction,
  code: PromoCodeRow,
  wanted: Wanted,
  willWrite: boolean,
): Promise<Message | undefined> {
  const reason = reasonAgainst(code, wanted, todayOf(tx));
  if (reason) return reason;
  const usage = await usageOf(tx, code, wanted, willWrite);
  return (
    limitPassed(code, usage, wanted.guestCount) ??
    (wanted.email === undefined ? undefined : addressRefused(code, usage, wanted.email))
  );
}

/**
 * Finds the code that a word gives a sale, or why none does. Where the supplier's and the platform's both
 * apply, the guest gets the larger discount, and on a tie the supplier's.
 */
export async function bestCode(
  tx: Transaction,
  wanted: Wanted,
  { willWrite = true, ownOnly = false } = {},
): Promise<Chosen | { refusal: Message }> {
  const { word, organizationId, channel } = wanted;
  const named = await codesFrom(
    tx,
    sql`promo_codes_named(${word}, ${organizationId}, ${channel === 'MARKETPLACE' && !ownOnly})`,
  );
  const usable: PromoCodeRow[] = [];
  let reason: Message | undefined;
  for (const seen of named) {
    const code = willWrite ? await lockCode(tx, seen.id) : seen;
    if (code?.code !== word) continue;
    const refusal = await refusalOf(tx, code, wanted, willWrite);
    if (refusal) reason ??= refusal;
    else usable.push(code);
  }
  const [best] = usable.toSorted((a, b) => discountFor(b, wanted) - discountFor(a, wanted));
  if (!best) return { refusal: reason ?? unknownCode };
  const fundedBy = best.organizationId ? 'SUPPLIER' : 'PLATFORM';
  return { id: best.id, fundedBy, code: asSold(best, wanted.guestCount) };
}

export async function chooseCode(
  tx: Transaction,
  wanted: Wanted,
  { willWrite = true } = {},
): Promise<Chosen> {
  const best = await bestCode(tx, wanted, { willWrite });
  if ('refusal' in best) throw conflictAt('promoCode', best.refusal);
  return best;
}

/** For a code that `bestCode` has locked in this transaction. */
export async function addUse(tx: Transaction, row: ReservationRow, chosen: Chosen): Promise<void> {
  await tx.db.insert(promoUses).values({
    reservationId: row.id,
    organizationId: row.organizationId,
    promoCodeId: chosen.id,
    guests: chosen.code.guests,
  });
}

/** Gives back any use that the reservation has, and takes one of `chosen`. */
export async function replaceUse(
  tx: Transaction,
  row: ReservationRow,
  chosen: Chosen | null,
): Promise<void> {
  await tx.db.delete(promoUses).where(eq(promoUses.reservationId, row.id));
  if (chosen) await addUse(tx, row, chosen);
}

async function lockCodeOf(
  tx: Transaction,
  { id, adjustments }: ReservationRow,
): Promise<PromoCodeRow | undefined> {
  if (!codeIn(adjustments)) return undefined;
  const own = sql`(select promo_code_id from ${promoUses} where reservation_id = ${id})`;
  return (await codesFrom(tx, sql`lock_promo_code(${own})`))[0];
}

/** False if a sale whose clock was slightly ahead has seen the hold as lapsed, and freed its use. */
export async function stillHasUse(tx: Transaction, row: ReservationRow): Promise<boolean> {
  if (!codeIn(row.adjustments)) return true;
  await lockCodeOf(tx, row);
  const [use] = await tx.db.select().from(promoUses).where(eq(promoUses.reservationId, row.id));
  return use?.isGivenBack === false;
}

/** For a hold that is about to get another address. Staff may correct that of a booking freely. */
export async function checkAddress(
  tx: Transaction,
  row: ReservationRow,
  email: string | null,
  path: string,
): Promise<void> {
  if (row.status !== 'CREATED' || email === row.contactEmail) return;
  const code = await lockCodeOf(tx, row);
  if (!code?.maxUsesPerEmail) return;
  const usage = await usageOf(tx, code, { reservationId: row.id, email }, true);
  const refusal = addressRefused(code, usage, email);
  if (refusal) throw conflictAt(path, refusal);
}
