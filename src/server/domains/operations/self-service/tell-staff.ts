import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { formatMoney } from '../../../../shared/format';
import { defineMessage, type Message } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import type { ProductRow } from '../../../schema/products';
import type { ReservationRow } from '../../../schema/reservations';
import { findReservation } from '../../booking/reservations/record';
import { notify } from '../../messaging/notifications/notify';

const NOTICES = {
  details: defineMessage<{ reference: string }>('guest_gave_details', {
    en: ({ reference }) => `The guest of ${reference} has changed the party’s names or details`,
    tr: ({ reference }) =>
      `${reference} misafiri, gruptakilerin adlarını veya bilgilerini değiştirdi`,
  }),
  pickUp: defineMessage<{ reference: string }>('guest_chose_pick_up', {
    en: ({ reference }) => `The guest of ${reference} has changed their pick-up details`,
    tr: ({ reference }) => `${reference} misafiri alış bilgilerini değiştirdi`,
  }),
};

const leftToPay = defineMessage<{ reference: string; amount: number; currency: Currency }>(
  'guest_left_to_pay',
  {
    en: ({ reference, amount, currency }) =>
      `${reference} is paid in advance, but its guest’s own change has left ${formatMoney(amount, currency, 'en')} to pay`,
    tr: ({ reference, amount, currency }) =>
      `${reference} peşin ödemeli, ancak misafirin yaptığı değişiklikten sonra ödenecek ${formatMoney(amount, currency, 'tr')} kaldı`,
  },
);

function ring(
  tx: Transaction,
  { id, organizationId }: ReservationRow,
  notice: Message,
): Promise<void> {
  return notify(tx, notice, {
    audience: 'ORGANIZATION',
    organizationId,
    subject: 'Reservation',
    link: `/reservations/${id}`,
  });
}

/** By the bell, since a printed manifest is now out of date. */
export function tellStaffOf(
  tx: Transaction,
  row: ReservationRow,
  change: keyof typeof NOTICES,
): Promise<void> {
  return ring(tx, row, NOTICES[change]({ reference: row.reference }));
}

/** Nobody expects to collect for a product that is paid in advance, so a rise in its bill is pointed out. */
export async function tellStaffIfOwing(
  tx: Transaction,
  before: ReservationRow,
  { orderType }: ProductRow,
): Promise<void> {
  if (orderType !== 'PURCHASE') return;
  const row = await findReservation(tx, before.id);
  const { reference, currency, charged } = row;
  const amount = balanceOf(row);
  if (charged > before.charged && amount > 0)
    await ring(tx, row, leftToPay({ reference, amount, currency }));
}
