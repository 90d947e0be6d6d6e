import { and, eq, inArray } from 'drizzle-orm';
import { defineMessage, type Finding } from '../../../../shared/message';
import { type Party, ridersOf, type Run } from '../../../../shared/operations/runs/day';
import { withChangesAcknowledged } from '../../../../shared/operations/runs/edits';
import type {
  Publication,
  PublicationInput,
  PublicationScope,
} from '../../../../shared/operations/runs/schemas';
import {
  faultsOf,
  labelOf,
  unassignedTo,
  partiesToNotify,
} from '../../../../shared/operations/runs/work';
import type { Transaction } from '../../../platform/context';
import { conflict, worded } from '../../../platform/refusal';
import { partners } from '../../../schema/partners';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { hasMessagesLeft } from '../../booking/reservations/announce';
import { publishPickUps } from '../../booking/reservations/planned-pick-up';
import { resellersToTell } from '../../booking/reservations/resellers-to-tell';
import { canReach } from '../../messaging/outbox/queries';
import { lockOffer } from '../../offer/availability/offer';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { checkFingerprint, fingerprintOf } from './fingerprint';
import { loadDay, lockDay, type OwnDay } from './load-day';
import { dateOf, storeRuns } from './store';

const timeHasPassed = defineMessage<{ party: string }>('pick_up_has_passed', {
  en: ({ party }) => `The pick-up time of ${party} has passed. Give them a later one.`,
  tr: ({ party }) => `${party} için alış saati geçti. Daha geç bir saat verin.`,
});

interface Due {
  runs: Run[];
  untold: { party: Party; at: number }[];
  obstacles: Finding[];
  fingerprint: string;
}

function isWithin({ departsAt }: PublicationScope, start: number): boolean {
  return departsAt === undefined || Date.parse(departsAt) === start;
}

function runsDue(day: OwnDay, scope: PublicationScope): Run[] {
  return day.runs.filter(
    (run) =>
      isWithin(scope, run.departsAt) &&
      run.endsAt > day.now &&
      (run.publishedAt !== null || ridersOf(day, run).length > 0),
  );
}

/** Publishing clears the notes of what has changed, so those must be the ones that were seen. */
function stateOf(day: OwnDay, runs: Run[]): string {
  const aboard = (run: Run): unknown =>
    ridersOf(day, run).map(({ party }) => [party.id, party.guests.length]);
  return fingerprintOf(runs.map((run) => [run.id, run.version, aboard(run)]));
}

function dueOn(day: OwnDay, scope: PublicationScope): Due {
  const runs = runsDue(day, scope);
  const parts = runs.flatMap((run) => partiesToNotify(day, run));
  const untold = [...new Map(parts.map((part) => [part.party.id, part])).values()];
  const messages = [
    ...runs.flatMap((run) => faultsOf(day, run)).map(({ message }) => message),
    ...untold
      .filter(({ at }) => at <= day.now)
      .map(({ party }) => timeHasPassed({ party: labelOf(party) })),
  ];
  return {
    runs,
    untold,
    obstacles: messages.map((message) => ({ message })),
    fingerprint: fingerprintOf([stateOf(day, runs), untold.map(({ party, at }) => [party.id, at])]),
  };
}

async function loadChosenDay(
  tx: Transaction,
  { organizationId, date }: PublicationScope,
): Promise<OwnDay> {
  return loadDay(tx, await chosenOrganization(tx, organizationId), date);
}

function reachOf(
  tx: Transaction,
  { email, phone, mayBeTold }: { email: string | null; phone: string | null; mayBeTold: boolean },
): Publication['parties'][number]['reach'] {
  if (!email && !phone) return 'NO_CONTACT';
  if (!mayBeTold) return 'TOO_MANY_MESSAGES';
  if (canReach(tx, email, null)) return 'EMAIL';
  return canReach(tx, null, phone) ? 'SMS' : 'NO_PROVIDER';
}

export async function previewPublication(
  tx: Transaction,
  scope: PublicationScope,
): Promise<Publication> {
  const day = await loadChosenDay(tx, scope);
  const { runs, untold, obstacles, fingerprint } = dueOn(day, scope);
  const contacts = await tx.db
    .select({
      id: reservations.id,
      email: reservations.contactEmail,
      phone: reservations.contactPhone,
      agent: reservations.agentName,
      reseller: partners.name,
      mayBeTold: hasMessagesLeft,
    })
    .from(reservations)
    .leftJoin(partners, eq(partners.id, reservations.partnerId))
    .where(
      inArray(
        reservations.id,
        untold.map(({ party }) => party.id),
      ),
    );
  const byId = new Map(contacts.map((contact) => [contact.id, contact]));
  const resellers = await resellersToTell(tx, [...byId.keys()]);
  const riders = runs.filter(({ kind }) => kind === 'RIDE').flatMap((run) => ridersOf(day, run));

  return {
    newRuns: runs.filter(({ publishedAt }) => !publishedAt).length,
    unchanged:
      new Set(riders.flatMap(({ party }) => (party.stop ? party.id : []))).size - untold.length,
    unassigned: unassignedTo(day, 'RIDE').filter(
      (party) => isWithin(scope, party.startsAt) && party.lastEntryAt > day.now,
    ).length,
    obstacles: obstacles.map((obstacle) => worded(obstacle, tx.language)),
    parties: untold.flatMap(({ party, at }) => {
      const contact = byId.get(party.id);
      if (!contact) return [];
      return {
        ...party,
        phone: contact.phone,
        place: party.stop?.name ?? '',
        from: dateOf(party.toldAt),
        to: new Date(at),
        reach: reachOf(tx, contact),
        seller: contact.agent ?? contact.reseller,
        resellerToTell: resellers.get(party.id) ?? null,
      };
    }),
    fingerprint,
  };
}

async function lockParties(
  tx: Transaction,
  { organizationId }: OwnDay,
  parties: Party[],
): Promise<Map<string, ReservationRow>> {
  for (const productId of new Set(parties.map(({ product }) => product.id).sort()))
    await lockOffer(tx, { organizationId, productId });
  const ids = parties.map(({ id }) => id);
  const rows = await tx.db
    .select()
    .from(reservations)
    .where(and(eq(reservations.organizationId, organizationId), inArray(reservations.id, ids)))
    .orderBy(reservations.id)
    .for('no key update');
  return new Map(rows.map((row) => [row.id, row]));
}

/**
 * Reservations are locked before resources, and sales wait for the second lock. So the times are
 * written first, and the runs are then compared with the preview again, under their lock.
 */
export async function publishPlan(tx: Transaction, input: PublicationInput): Promise<void> {
  const seen = await loadChosenDay(tx, input);
  const { runs, untold, obstacles, fingerprint } = dueOn(seen, input);
  checkFingerprint(input.fingerprint, fingerprint);
  if (obstacles[0]) throw conflict(obstacles[0].message, obstacles);

  const rows = await lockParties(
    tx,
    seen,
    untold.map(({ party }) => party),
  );
  await publishPickUps(
    tx,
    untold.flatMap(({ party, at }) => {
      const row = rows.get(party.id);
      return row ? { row, at: new Date(at) } : [];
    }),
  );

  const day = await lockDay(tx, seen.organizationId, seen.date);
  const due = runsDue(day, input);
  checkFingerprint(stateOf(seen, runs), stateOf(day, due));
  await storeRuns(
    tx,
    day,
    day.runs.map((run) => {
      if (!due.includes(run)) return run;
      // A new moment raises the version, so that a second press finds the plan changed and tells nobody again.
      const isNews =
        run.publishedAt === null || run.seats.some((seat) => rows.has(seat.reservationId));
      return {
        ...withChangesAcknowledged(day, run),
        ...(isNews && { publishedAt: Math.max(day.now, (run.publishedAt ?? 0) + 1) }),
      };
    }),
  );
}
