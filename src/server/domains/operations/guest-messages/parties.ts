import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import type { ReachedParty } from '../../../../shared/operations/guest-messages/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { partners } from '../../../schema/partners';
import {
  type ReservationRow,
  reservations,
  reservationStatusAt,
} from '../../../schema/reservations';
import { hasMessagesLeft } from '../../booking/reservations/announce';
import { canReach } from '../../messaging/outbox/queries';

const MOST_PARTIES = 1000;

const tooMany = fixedMessage('too_many_parties', {
  en: 'At most 1,000 reservations can be handled at once. Choose fewer products.',
  tr: 'Tek seferde en fazla 1.000 rezervasyon işlenebilir. Daha az ürün seçin.',
});

export interface Addressed {
  row: ReservationRow;
  reseller: string | null;
  mayBeTold: boolean;
}

/** The standing reservations among `which`, by name. `willWrite` locks them; lock their products first. */
export async function partiesOf(
  tx: Transaction,
  which: SQL | undefined,
  { willWrite = false } = {},
): Promise<Addressed[]> {
  const where = and(
    owned(tx, reservations.organizationId),
    which,
    inArray(reservationStatusAt(tx.now), ['CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED']),
  );
  if (willWrite)
    await tx.db
      .select({ id: reservations.id })
      .from(reservations)
      .where(where)
      .orderBy(reservations.id)
      .limit(MOST_PARTIES)
      .for('no key update');
  const parties = await tx.db
    .select({ row: reservations, reseller: partners.name, mayBeTold: hasMessagesLeft })
    .from(reservations)
    .leftJoin(partners, eq(partners.id, reservations.partnerId))
    .where(where)
    .orderBy(reservations.contactName, reservations.id)
    .limit(MOST_PARTIES + 1);
  if (parties.length > MOST_PARTIES) throw conflict(tooMany);
  return parties;
}

/** By the first of the channels that reaches the party. */
export function reachOf(
  tx: Transaction,
  { row, mayBeTold }: Addressed,
  channels: readonly ('EMAIL' | 'SMS')[],
): ReachedParty['reach'] {
  const email = channels.includes('EMAIL') ? row.contactEmail : null;
  const phone = channels.includes('SMS') ? row.contactPhone : null;
  if (!email && !phone) return 'NO_CONTACT';
  if (!mayBeTold) return 'TOO_MANY_MESSAGES';
  if (canReach(tx, email, null)) return 'EMAIL';
  return canReach(tx, null, phone) ? 'SMS' : 'NO_PROVIDER';
}

export function describeParty({ row, reseller }: Addressed): Omit<ReachedParty, 'reach'> {
  const { id, reference, locale, guestCount, contactName: name, contactPhone: phone } = row;
  return { id, reference, name, phone, locale, guestCount, seller: row.agentName ?? reseller };
}
