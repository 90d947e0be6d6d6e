import { defineMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import type { ReservationRow } from '../../../schema/reservations';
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

/** By the bell, since a printed manifest is now out of date. */
export function tellStaffOf(
  tx: Transaction,
  { id, reference, organizationId }: ReservationRow,
  change: keyof typeof NOTICES,
): Promise<void> {
  return notify(tx, NOTICES[change]({ reference }), {
    audience: 'ORGANIZATION',
    organizationId,
    subject: 'Reservation',
    link: `/reservations/${id}`,
  });
}
