import { defineMessage, type Message } from '../../message';
import { sumOf } from '../../money';
import { RUN_KINDS, type RunKind } from '../../run-kinds';
import {
  carrierSale,
  comingParties,
  type Day,
  firstPlannedAt,
  isPart,
  lapseOf,
  needsRun,
  partOf,
  type Party,
  placesByParty,
  placesOf,
  plannedAt,
  resourceIn,
  type Rider,
  ridersOf,
  type Run,
  unseated,
  weightOf,
} from './day';

/** What is wrong with a day's runs, and what is left to do. */

const overloaded = defineMessage<{ run: string; places: number; capacity: number }>(
  'run_overloaded',
  {
    en: ({ run, places, capacity }) => `“${run}” has room for ${capacity} guests, not ${places}.`,
    tr: ({ run, places, capacity }) => `“${run}” ${capacity} kişiliktir; ${places} misafir sığmaz.`,
  },
);
const overweight = defineMessage<{ run: string; weight: number; maxWeight: number }>(
  'run_overweight',
  {
    en: ({ run, weight, maxWeight }) => `“${run}” may carry ${maxWeight} kg, not ${weight} kg.`,
    tr: ({ run, weight, maxWeight }) =>
      `“${run}” en fazla ${maxWeight} kg taşır; ${weight} kg fazla gelir.`,
  },
);

type About = { run: string; party: string };
const about = defineMessage<About>;

const isPrivate = about('run_is_private', {
  en: ({ run, party }) => `${party} booked privately, so nobody else can be on “${run}”.`,
  tr: ({ run, party }) =>
    `${party} özel rezervasyon yaptığı için “${run}” seferine başkası binemez.`,
});
const otherStart = about('run_of_other_departure', {
  en: ({ run, party }) => `${party} does not leave at the same time as the others on “${run}”.`,
  tr: ({ run, party }) =>
    `${party}, “${run}” seferindeki diğer misafirlerle aynı saatte kalkmıyor.`,
});
const tooLate = about('pick_up_too_late', {
  en: ({ run, party }) => `“${run}” would pick ${party} up after their trip has started.`,
  tr: ({ run, party }) => `“${run}”, ${party} adlı misafiri turu başladıktan sonra alırdı.`,
});
const endsTooEarly = defineMessage<{ run: string }>('run_ends_too_early', {
  en: ({ run }) => `“${run}” must end after its start and its last pick-up.`,
  tr: ({ run }) => `“${run}”, başlangıcından ve son alıştan sonra bitmelidir.`,
});

const LAPSES = {
  CANCELLED: about('party_cancelled', {
    en: ({ run, party }) => `${party} has cancelled, and has left “${run}”.`,
    tr: ({ run, party }) => `${party} iptal etti ve “${run}” seferinden çıktı.`,
  }),
  MOVED: about('party_moved', {
    en: ({ run, party }) => `${party} has moved to another departure, and has left “${run}”.`,
    tr: ({ run, party }) => `${party} başka bir kalkışa taşındı ve “${run}” seferinden çıktı.`,
  }),
  EMPTIED: about('part_cancelled', {
    en: ({ run, party }) => `The guests of ${party} who were on “${run}” are no longer coming.`,
    tr: ({ run, party }) => `${party} grubunun “${run}” seferindeki misafirleri artık gelmiyor.`,
  }),
  NEW_PLACE: about('party_elsewhere', {
    en: ({ run, party }) => `${party} has a new pick-up place, and has left “${run}”.`,
    tr: ({ run, party }) => `${party} alış yerini değiştirdi ve “${run}” seferinden çıktı.`,
  }),
};
const resized = defineMessage<About & { was: number; is: number }>('party_resized', {
  en: ({ run, party, was, is }) => `${party}, on “${run}”, is now a party of ${is}, not ${was}.`,
  tr: ({ run, party, was, is }) => `“${run}” seferindeki ${party} artık ${was} değil, ${is} kişi.`,
});
const unassigned = defineMessage<{ party: string }>('party_unassigned', {
  en: ({ party }) => `${party} has no run yet.`,
  tr: ({ party }) => `${party} henüz bir sefere atanmadı.`,
});
const noPlace = defineMessage<{ party: string }>('party_without_place', {
  en: ({ party }) => `${party} has not said where to be picked up.`,
  tr: ({ party }) => `${party} nereden alınacağını bildirmedi.`,
});
const untold = defineMessage<{ party: string }>('party_not_told', {
  en: ({ party }) => `The pick-up time of ${party} is not published.`,
  tr: ({ party }) => `${party} için alış saati yayınlanmadı.`,
});
const noCarrier = defineMessage<{ run: string }>('run_without_carrier', {
  en: ({ run }) => `“${run}” has no vehicle.`,
  tr: ({ run }) => `“${run}” seferinin aracı yok.`,
});
const noDriver = defineMessage<{ run: string }>('run_without_driver', {
  en: ({ run }) => `“${run}” has no driver.`,
  tr: ({ run }) => `“${run}” seferinin şoförü yok.`,
});
const largeGroup = defineMessage<{ run: string; places: number; capacity: number }>(
  'run_outgrows_guide',
  {
    en: ({ run, places, capacity }) =>
      `“${run}” has ${places} guests, and its guide’s largest group is ${capacity}.`,
    tr: ({ run, places, capacity }) =>
      `“${run}” seferinde ${places} misafir var; rehberi en fazla ${capacity} kişilik grup alır.`,
  },
);
const isEmpty = defineMessage<{ run: string }>('run_empty', {
  en: ({ run }) => `Nobody is on “${run}”.`,
  tr: ({ run }) => `“${run}” seferinde misafir yok.`,
});

export function labelOf({ name, reference }: Party): string {
  return `${name} (${reference})`;
}

export interface Fault {
  message: Message;
  /** How far the run is from being right. An edit may leave a fault, but never add to it. */
  excess: number;
}

export function loadOf(day: Day, run: Run): { places: number; weight: number } {
  const parties = ridersOf(day, run).map(({ party }) => party);
  return {
    places: sumOf(parties.map((party) => placesOf(party, run.kind))),
    weight: sumOf(parties.map(weightOf)),
  };
}

export function faultsOf(day: Day, run: Run): Fault[] {
  const riders = ridersOf(day, run);
  const { places, weight } = loadOf(day, run);
  const carrier = resourceIn(day, run.carrierId);
  const capacity = carrier?.capacity ?? places;
  const maxWeight = carrier?.maxWeight ?? weight;

  function byParties(word: typeof isPrivate, isAtFault: (rider: Rider) => boolean): Fault[] {
    const party = riders.find(isAtFault)?.party;
    if (!party) return [];
    return [{ message: word({ run: run.name, party: labelOf(party) }), excess: riders.length }];
  }
  const lastMoment = Math.max(run.startsAt, ...riders.map(({ seat }) => plannedAt(seat) ?? 0));
  return [
    { message: overloaded({ run: run.name, places, capacity }), excess: places - capacity },
    { message: overweight({ run: run.name, weight, maxWeight }), excess: weight - maxWeight },
    ...byParties(
      isPrivate,
      ({ party }) => riders.length > 1 && Boolean(carrierSale(party, run.kind)?.reservationId),
    ),
    ...byParties(
      otherStart,
      ({ party }) => run.kind === 'LOAD' && party.startsAt !== run.departsAt,
    ),
    ...byParties(tooLate, ({ seat, party }) => (plannedAt(seat) ?? 0) > party.lastEntryAt),
    {
      message: endsTooEarly({ run: run.name }),
      excess: lastMoment + 1 - run.endsAt,
    },
  ].filter(({ excess }) => excess > 0);
}

/** The faults that an edit makes or worsens. A later change to a reservation may have caused others. */
export function addedFaults(day: Day, before: Run | undefined, after: Run): Fault[] {
  const known = before ? faultsOf(day, before) : [];
  return faultsOf(day, after).filter(
    ({ message, excess }) =>
      !known.some((fault) => fault.message.code === message.code && fault.excess >= excess),
  );
}

/** The parties whose voucher does not yet give the time that this run has for them. */
export function partiesToNotify(day: Day, run: Run): (Rider & { at: number })[] {
  const hasParts = run.seats.some(({ guestIds }) => guestIds);
  const placed = hasParts ? placesByParty(day, run.kind) : undefined;
  return ridersOf(day, run).flatMap(({ seat, party }) => {
    const places = seat.guestIds && placed?.get(party.id);
    const at = firstPlannedAt(places ?? [{ seat, party }]);
    if (at === null || !party.stop || party.lastEntryAt <= day.now) return [];
    return party.isPublished && party.toldAt === at ? [] : { seat, party, at };
  });
}

export const WORK_KINDS = ['FAULT', 'CHANGE', 'INCOMPLETE', 'UNASSIGNED', 'UNTOLD'] as const;

export interface Work {
  kind: (typeof WORK_KINDS)[number];
  message: Message;
  runId: string | null;
  reservationId: string | null;
}

function changesOn(day: Day, run: Run): Work[] {
  return run.seats.flatMap((seat): Work[] => {
    const whole = day.parties.get(seat.reservationId);
    if (!whole) return [];
    const party = partOf(whole, seat.guestIds);
    const names = { run: run.name, party: labelOf(party) };
    const lapse = lapseOf(run.kind, seat, party);
    if (!lapse && party.guests.length === seat.guests) return [];
    const message = lapse
      ? LAPSES[lapse](names)
      : resized({ ...names, was: seat.guests, is: party.guests.length });
    return [{ kind: 'CHANGE', message, runId: run.id, reservationId: party.id }];
  });
}

function gapsIn(day: Day, run: Run): Message[] {
  const name = { run: run.name };
  if (ridersOf(day, run).length === 0) return [isEmpty(name)];
  // A run has one guide, and its guests may have been sold several, so this is no fault.
  const { places } = loadOf(day, run);
  const capacity = resourceIn(day, run.guideId)?.capacity ?? places;
  const ofGuide = places > capacity ? [largeGroup({ ...name, places, capacity })] : [];
  if (run.kind === 'LOAD') return ofGuide;
  const has = (kind: string): boolean =>
    [...day.resources.values()].some((each) => each.active && each.kind === kind);
  return [
    ...(!run.carrierId && has('VEHICLE') ? [noCarrier(name)] : []),
    ...(!run.driverId && has('DRIVER') ? [noDriver(name)] : []),
    ...ofGuide,
  ];
}

/**
 * The parties that still wait for a run of this kind. That includes the rest of a party that needs
 * no run but has some guests on one.
 */
export function unassignedTo(day: Day, kind: RunKind): Party[] {
  return unseated(day, kind).filter((party) => needsRun(party, kind) || isPart(day, party));
}

/** The most pressing comes first. Nothing is left to do for a trip that is over. */
export function workOf(day: Day): Work[] {
  const onRuns = day.runs
    .filter(({ endsAt }) => endsAt > day.now)
    .flatMap((run): Work[] => {
      const on = { runId: run.id, reservationId: null };
      return [
        ...faultsOf(day, run).map(({ message }): Work => ({ kind: 'FAULT', message, ...on })),
        ...changesOn(day, run),
        ...gapsIn(day, run).map((message): Work => ({ kind: 'INCOMPLETE', message, ...on })),
        ...partiesToNotify(day, run).map(({ party }): Work => ({
          kind: 'UNTOLD',
          message: untold({ party: labelOf(party) }),
          runId: run.id,
          reservationId: party.id,
        })),
      ];
    });
  const ofParties = (kind: Work['kind'], word: typeof noPlace, parties: Party[]): Work[] =>
    parties
      .filter(({ lastEntryAt }) => lastEntryAt > day.now)
      .map((party) => ({
        kind,
        message: word({ party: labelOf(party) }),
        runId: null,
        reservationId: party.id,
      }));
  const adrift = comingParties(day).filter(({ isPickedUp, stop }) => isPickedUp && !stop);
  const waiting = new Map(
    RUN_KINDS.flatMap((kind) => unassignedTo(day, kind)).map((party) => [party.id, party]),
  );
  return [
    ...onRuns,
    ...ofParties('INCOMPLETE', noPlace, adrift),
    ...ofParties('UNASSIGNED', unassigned, [...waiting.values()]),
  ].sort((a, b) => WORK_KINDS.indexOf(a.kind) - WORK_KINDS.indexOf(b.kind));
}
