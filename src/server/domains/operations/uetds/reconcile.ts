import { isDeepStrictEqual } from 'node:util';
import { fold } from '../../../../shared/text';
import {
  type Ministry,
  MinistryFailure,
  type OnFile,
  type Person,
} from '../../../providers/uetds/ministry';
import type { StoredRefusal } from '../../../schema/uetds';
import { plainPlate, type RunList } from './lists';
import { type Listed, personOf } from './people';

/**
 * Brings a trip on file into step with its run. It works from what the Ministry says that it has,
 * and not from what Kervan sent, so it can be cut off anywhere and begun again.
 */

const PASSENGERS_AT_ONCE = 50;

type Named = Omit<Person, 'nationality'> & { nationality?: string };

interface Work {
  ministry: Ministry;
  reference: string;
  onFile: OnFile;
  list: RunList;
  refusals: StoredRefusal[];
}

/** Keeps a refusal, so that one refused step does not stop the others. Says whether the step was done. */
async function tried(
  { refusals }: Work,
  step: Promise<unknown>,
  about: { personId?: string; name?: string } = {},
): Promise<boolean> {
  try {
    await step;
    return true;
  } catch (error) {
    if (!(error instanceof MinistryFailure) || error.kind !== 'REFUSED') throw error;
    const text = about.name ? `${about.name}: ${error.message}` : error.message;
    refusals.push({ personId: about.personId ?? null, text });
    return false;
  }
}

function nameOf({ firstName, lastName }: Named): string {
  return `${firstName} ${lastName}`;
}

/** The Ministry may answer in capitals, and with no accents. */
function hasSameName(a: Named, b: Named): boolean {
  const letters = (person: Named): string => fold(nameOf(person)).replace(/\P{L}/gu, '');
  return letters(a) === letters(b);
}

function isSame(filed: Named, wanted: Person): boolean {
  return (
    filed.number === wanted.number &&
    hasSameName(filed, wanted) &&
    (!filed.sex || !wanted.sex || filed.sex === wanted.sex) &&
    (!filed.nationality || filed.nationality === wanted.nationality)
  );
}

/** Takes off those who are on file and not wanted, and gives those who are to be added. */
async function removeOthers<Filed extends Named, Wanted extends Person>(
  work: Work,
  onFile: Filed[],
  wanted: Wanted[],
  {
    remove,
    fits = () => true,
  }: { remove: (filed: Filed) => Promise<void>; fits?: (filed: Filed, person: Wanted) => boolean },
): Promise<{ toAdd: Wanted[]; kept: number }> {
  let toAdd = wanted;
  let kept = onFile.length;
  const others = onFile.filter((filed) => {
    const match = toAdd.find((person) => isSame(filed, person) && fits(filed, person));
    toAdd = toAdd.filter((person) => person !== match);
    return !match;
  });
  for (const filed of others) {
    if (await tried(work, remove(filed), { name: nameOf(filed) })) kept--;
    // Their corrected details would put them on file twice.
    else
      toAdd = toAdd.filter(
        (person) => person.number !== filed.number && !hasSameName(filed, person),
      );
  }
  return { toAdd, kept };
}

function complete<Member extends Listed>(people: Member[]): (Member & Person)[] {
  return people.flatMap((member) => {
    const person = personOf(member);
    return person ? { ...member, ...person } : [];
  });
}

async function reconcileTrip(work: Work): Promise<void> {
  const { ministry, reference, onFile, list } = work;
  let plate = plainPlate(onFile.plate);
  const wanted = list.trip.plate ?? plate;
  if (wanted !== plate && (await tried(work, ministry.changePlate(reference, wanted))))
    plate = wanted;
  if (onFile.start !== list.trip.start || onFile.end !== list.trip.end)
    await tried(work, ministry.changeTrip(reference, { ...list.trip, plate }));
}

async function reconcileCrew(work: Work): Promise<void> {
  const { ministry, reference, onFile, list } = work;
  const crew = complete(list.crew);
  // A driver who also guides is filed once, as the driver.
  const wanted = crew.filter(
    (member) => crew.find(({ number }) => number === member.number) === member,
  );
  const { toAdd } = await removeOthers(work, onFile.crew, wanted, {
    remove: ({ number }) => ministry.removeCrew(reference, number),
    fits: ({ isGuide }, { role }) => isGuide === (role === 'GUIDE'),
  });
  for (const member of toAdd)
    await tried(work, ministry.addCrew(reference, member), { personId: member.id });
}

/** Gives the group's id, unless the Ministry refuses to make the group. */
async function reconcileGroup(work: Work): Promise<string | undefined> {
  const { ministry, reference, onFile, list } = work;
  const group = { ...list.route, name: list.trip.name };
  const [filed] = onFile.groups;
  if (!filed) {
    const adding = ministry.addGroup(reference, group);
    return (await tried(work, adding)) ? adding : undefined;
  }
  if (!list.keepsRoute && !isDeepStrictEqual(filed, { ...group, id: filed.id }))
    await tried(work, ministry.changeGroup(reference, filed.id, group));
  return filed.id;
}

async function reconcilePassengers(work: Work, groupId: string | undefined): Promise<number> {
  const { ministry, reference, onFile, list } = work;
  const wanted = complete(list.passengers.filter(({ isNoShow }) => !isNoShow));
  const { toAdd, kept } = await removeOthers(work, onFile.passengers, wanted, {
    remove: ({ ticket }) => ministry.removePassenger(reference, ticket),
  });
  let count = kept;
  for (let start = 0; groupId && start < toAdd.length; start += PASSENGERS_AT_ONCE) {
    const some = toAdd.slice(start, start + PASSENGERS_AT_ONCE);
    const adding = ministry.addPassengers(reference, groupId, some);
    if (!(await tried(work, adding))) break;
    for (const [index, text] of (await adding).entries()) {
      if (text) work.refusals.push({ personId: some[index]?.id ?? null, text });
      else count++;
    }
  }
  return count;
}

export async function reconcile(
  ministry: Ministry,
  reference: string,
  onFile: OnFile,
  list: RunList,
): Promise<{ passengers: number; refusals: StoredRefusal[] }> {
  const work: Work = { ministry, reference, onFile, list, refusals: [] };
  if (onFile.isCancelled) await ministry.restoreTrip(reference);
  await reconcileTrip(work);
  await reconcileCrew(work);
  const passengers = await reconcilePassengers(work, await reconcileGroup(work));
  return { passengers, refusals: work.refusals };
}
