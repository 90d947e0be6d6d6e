import { type Ministry, MinistryFailure } from '../../../providers/uetds/ministry';
import { plainPlate } from './lists';

export type Search = { reference: string } | 'ABSENT' | 'UNKNOWN' | { failure: MinistryFailure };

/**
 * Looks for a trip whose reference Kervan never got, among the carrier's trips of that day.
 *
 * An empty list could also mean that the Ministry read the date another way. So the trip counts as
 * absent only if the list has one of `others`, which Kervan knows to be on file for that day.
 */
export async function lookUpTrip(
  ministry: Ministry,
  { ownNumber, date, plate }: Record<'ownNumber' | 'date' | 'plate', string>,
  others: string[],
): Promise<Search> {
  try {
    const listed = await ministry.listTrips(date);
    let isProven = listed.some(({ reference }) => others.includes(reference));
    for (const { reference, plate: listedPlate } of listed) {
      if (others.includes(reference) || (listedPlate && plainPlate(listedPlate) !== plate))
        continue;
      const onFile = await ministry.readTrip(reference);
      if (onFile.ownNumber === ownNumber) return { reference };
      if (!onFile.ownNumber) isProven = false;
    }
    return isProven ? 'ABSENT' : 'UNKNOWN';
  } catch (error) {
    if (!(error instanceof MinistryFailure)) throw error;
    return { failure: error };
  }
}
