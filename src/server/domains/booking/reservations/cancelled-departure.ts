import { and, eq } from 'drizzle-orm';
import { GUEST_TEXTS } from '../../../../shared/guest-texts/catalogues';
import type { Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import {
  cancellationItems,
  type CancellationRow,
  departureCancellations,
} from '../../../schema/departure-cancellations';
import type { ReservationRow } from '../../../schema/reservations';

/** What guests are told: the cause in their language, and then the message as it was written. */
export function reasonIn({ cause, message }: CancellationRow, locale: Locale): string {
  return [GUEST_TEXTS[locale].causes[cause], message].filter(Boolean).join('. ');
}

/** The cancellation that is waiting for this reservation's answer. */
export async function runAsking(
  tx: Transaction,
  { id, chooseBy }: ReservationRow,
): Promise<CancellationRow | undefined> {
  if (!chooseBy) return undefined;
  const [asking] = await tx.db
    .select({ run: departureCancellations })
    .from(cancellationItems)
    .innerJoin(
      departureCancellations,
      eq(departureCancellations.id, cancellationItems.cancellationId),
    )
    .where(and(eq(cancellationItems.reservationId, id), eq(cancellationItems.outcome, 'ASKED')));
  return asking?.run;
}
