import { sql } from 'drizzle-orm';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { GUEST_WORDS, partyText } from '../../../../shared/booking/reservations/guest-words';
import type { AgentReservation } from '../../../../shared/channels/agent-portal/reservation-schemas';
import { formatDate, formatMoney } from '../../../../shared/format';
import { GUEST_TEXTS } from '../../../../shared/guest-texts/catalogues';
import type { GuestTypeCode } from '../../../../shared/offer/products/enums';
import { systemActor } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import type { ServedFile } from '../../../platform/http/files';
import { notFound } from '../../../platform/refusal';
import { signed, unsigned } from '../../../platform/signed';
import type { ReservationRow } from '../../../schema/reservations';
import { findReservation } from '../../booking/reservations/record';
import { hoursOf, tripFactsOf, whereToBe } from '../../booking/vouchers/trip-facts';
import { checkHasVoucher, readVoucher } from '../../booking/vouchers/voucher';
import { voucherPdf } from '../../booking/vouchers/voucher-pdf';
import { invitationOf, owesDetails } from '../../operations/uetds/link';
import { forSupplier } from './for-supplier';

const PURPOSE = 'voucher link';

export const TEXT_TYPE = 'text/plain; charset=utf-8';

/** The message is in the guest's language. With no phone, WhatsApp asks whom to send it to. */
export async function voucherLinksOf(
  tx: Transaction,
  row: ReservationRow,
  party: readonly { type: GuestTypeCode }[],
): Promise<NonNullable<AgentReservation['voucher']>> {
  const { locale } = row;
  const { apiBaseUrl, publicUrl } = tx.settings;
  const url = `${apiBaseUrl || publicUrl}/api/v1/vouchers/${signed(tx.secrets, PURPOSE, row.id)}`;
  const words = GUEST_WORDS[locale];
  const { title, pickUp, filesPassengers } = await tripFactsOf(tx, row, locale);
  const place = whereToBe(row, pickUp);
  const balance = balanceOf(row);
  const lines = [
    title,
    `${formatDate(row.date, locale)}, ${hoursOf(row)}`,
    partyText(party, locale),
    place && `${words[row.pickUp?.kind ?? 'hotel']}: ${place}`,
    `${words.reference}: ${row.reference}`,
    balance > 0 && `${words.balance}: ${formatMoney(balance, row.currency, locale)}`,
    `${words.voucher}: ${url}`,
    filesPassengers && (await owesDetails(tx, row)) && invitationOf(tx, row),
  ];
  const text = encodeURIComponent(lines.filter(Boolean).join('\n'));
  const phone = row.contactPhone?.replace(/\D/g, '') ?? '';
  return { url, whatsAppUrl: `https://wa.me/${phone}?text=${text}` };
}

export async function agentsVoucher(context: Context, id: string): Promise<ServedFile> {
  return voucherPdf(
    await context.transaction(async (tx) => {
      const row = await findReservation(tx, id);
      checkHasVoucher(row);
      return forSupplier(tx, (supplier) => readVoucher(supplier, row));
    }),
  );
}

/** The voucher as it is now. A guest whose trip was cancelled is told so, in their own language. */
export async function linkedVoucher(context: Context, token: string): Promise<ServedFile> {
  const id = unsigned(context.secrets, PURPOSE, token);
  if (!id) throw notFound();
  const [supplier] = await context.transaction(({ db }) =>
    rowsOf<{ id: string | null }>(db, sql`select supplier_of(${id}) as id`),
  );
  if (!supplier?.id) throw notFound();
  const scope = { kind: 'organization', organizationId: supplier.id } as const;
  const voucher = await context
    .as(systemActor(scope), context.language)
    .transaction(async (tx) => readVoucher(tx, await findReservation(tx, id)));

  const { status, locale, reference } = voucher.row;
  if (status === 'CONFIRMED') return voucherPdf(voucher);
  const text = `${reference}: ${GUEST_TEXTS[locale].site.CANCELLED}`;
  return { bytes: Buffer.from(text), type: TEXT_TYPE, isPublic: false };
}
