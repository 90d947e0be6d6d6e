import { id } from '../../../../shared/fields';
import { type Ministry, MinistryFailure, type Trip } from '../../../providers/uetds/ministry';
import { plainPlate } from './lists';

export type Search = { reference: string } | 'ABSENT' | 'UNKNOWN' | { failure: MinistryFailure };

interface Sought extends Record<'ownNumber' | 'date' | 'plate', string> {
  /** The trip as it would be filed now, unless the run has no party or no plate. */
  trip: Trip | undefined;
  /** The references that Kervan knows to be on file for that day. */
  others: string[];
  isRun: (id: string) => Promise<boolean>;
}

/** Kervan filed it for the same bus at the same time, and has since lost the run, as in a restore. */
async function isOfForgottenRun(
  filed: Omit<Trip, 'name'>,
  { trip, isRun }: Sought,
): Promise<boolean> {
  const isAlike =
    plainPlate(filed.plate) === trip?.plate && filed.start < trip.end && trip.start < filed.end;
  return isAlike && id.safeParse(filed.ownNumber).success && !(await isRun(filed.ownNumber));
}

/**
 * Looks for a trip whose reference Kervan does not have, among the carrier's trips of that day. Any
 * plate is read, since the bus may have been changed after a backup was made.
 *
 * An empty list could also mean that the Ministry read the date another way. So the trip counts as
 * absent only if the list has one of `others`.
 */
export async function lookUpTrip(ministry: Ministry, sought: Sought): Promise<Search> {
  const { ownNumber, date, plate, others } = sought;
  const mayBeItsBus = (trip: { plate: string }): boolean =>
    !trip.plate || plainPlate(trip.plate) === plate;
  try {
    const listed = await ministry.listTrips(date);
    let isProven = listed.some(({ reference }) => others.includes(reference));
    let forgotten: string | undefined;
    const unknown = listed
      .filter(({ reference }) => !others.includes(reference))
      .sort((a, b) => Number(mayBeItsBus(b)) - Number(mayBeItsBus(a)));
    for (const trip of unknown) {
      const { reference } = trip;
      const onFile = await ministry.readTrip(reference).catch((error: unknown) => {
        const isRefusal = error instanceof MinistryFailure && error.kind === 'REFUSED';
        if (!isRefusal || mayBeItsBus(trip)) throw error;
      });
      if (!onFile) continue;
      if (onFile.ownNumber === ownNumber) return { reference };
      if (!onFile.ownNumber && mayBeItsBus(trip)) isProven = false;
      if (!onFile.isCancelled && (await isOfForgottenRun(onFile, sought))) forgotten ??= reference;
    }
    if (forgotten) return { reference: forgotten };
    return isProven ? 'ABSENT' : 'UNKNOWN';
  } catch (error) {
    if (!(error instanceof MinistryFailure)) throw error;
    return { failure: error };
  }
}
