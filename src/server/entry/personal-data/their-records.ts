import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import { rulesOf, TEMPLATE_TYPES } from '../../../shared/messaging/templates/types';
import { owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { outbox } from '../../schema/outbox';
import { reservations } from '../../schema/reservations';
import { contacts } from '../../schema/websites';

/** A traveller is known by an e-mail address. A manager reaches their organization's records, and an admin all. */

export function theirs(
  tx: Transaction,
  email: string,
): Record<'contact' | 'reservation', SQL | undefined> {
  return {
    contact: and(eq(contacts.email, email), owned(tx, contacts.organizationId)),
    reservation: and(eq(reservations.contactEmail, email), owned(tx, reservations.organizationId)),
  };
}

/** What was sent to them as a traveller, and what was sent to staff about their reservations. */
export function isAbout(tx: Transaction, email: string, reservationIds: string[]): SQL | undefined {
  const guestKinds = TEMPLATE_TYPES.filter((type) => rulesOf(type).audience === 'GUEST');
  return and(
    owned(tx, outbox.organizationId),
    or(
      and(eq(outbox.recipient, email), inArray(outbox.kind, guestKinds)),
      inArray(outbox.reservationId, reservationIds),
    ),
  );
}
