import { and, eq, isNull } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { isSameSecret } from '../../../platform/signed';
import {
  guests,
  reservations,
  type GuestRow,
  type ReservationRow,
} from '../../../schema/reservations';
import { testPaymentsOf } from '../../accounting/ledger/test-money';
import { tripFactsOf, type TripFacts } from './trip-facts';

const SIGNATURE_LENGTH = 20;

const noVoucher = fixedMessage('no_voucher', {
  en: 'Only a confirmed reservation has a voucher.',
  tr: 'Yalnızca onaylı rezervasyonun bileti olur.',
});

export const guestIsChoosing = fixedMessage('guest_is_choosing', {
  en: 'This reservation’s departure is cancelled, and its guest has yet to choose another.',
  tr: 'Bu rezervasyonun kalkışı iptal edildi; misafir henüz yeni bir kalkış seçmedi.',
});

export interface Voucher extends TripFacts {
  row: ReservationRow;
  guests: GuestRow[];
  code: string;
  hasTestPayments: boolean;
  now: Date;
}

export function checkHasVoucher({ status, chooseBy }: ReservationRow): void {
  if (chooseBy) throw conflict(guestIsChoosing);
  if (status !== 'CONFIRMED') throw conflict(noVoucher);
}

/** The reference and its signature. Capitals and digits alone, which a hand scanner types the same on any keyboard layout. */
export function voucherCode(
  { secrets }: Transaction,
  { id, reference }: Pick<ReservationRow, 'id' | 'reference'>,
): string {
  return (
    reference +
    Buffer.from(secrets.sign('voucher', id), 'base64url')
      .toString('hex')
      .slice(0, SIGNATURE_LENGTH)
      .toUpperCase()
  );
}

export async function findByVoucherCode(
  tx: Transaction,
  scanned: string,
): Promise<ReservationRow | undefined> {
  const code = scanned.toUpperCase();
  const [row] = await tx.db
    .select()
    .from(reservations)
    .where(
      and(
        eq(reservations.reference, code.slice(0, -SIGNATURE_LENGTH)),
        owned(tx, reservations.organizationId),
      ),
    );
  return row && isSameSecret(code, voucherCode(tx, row)) ? row : undefined;
}

export async function readVoucher(tx: Transaction, row: ReservationRow): Promise<Voucher> {
  const party = await tx.db
    .select()
    .from(guests)
    .where(and(eq(guests.reservationId, row.id), isNull(guests.cancelledAt)))
    .orderBy(guests.ordinal);
  return {
    ...(await tripFactsOf(tx, row, row.locale)),
    row,
    guests: party,
    code: voucherCode(tx, row),
    hasTestPayments: (await testPaymentsOf(tx, row.id)).length > 0,
    now: tx.now,
  };
}
