import { z } from 'zod';
import { finding, named } from '../../api';
import { resellerToTell } from '../../booking/reservations/reseller-to-tell';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { GUEST_TYPES } from '../../offer/products/enums';
import { ABSENCE_KINDS, RESOURCE_KINDS } from '../../resource-kinds';
import { RUN_KINDS } from '../../run-kinds';
import { WORK_KINDS } from './work';

export const MOST_PARTIES = 3000;
export const MOST_RUNS = 500;
const MOST_MOVED = 500;

export const dayInput = z.strictObject({
  date: field.localDate,
  organizationId: field.id.optional().describe('Admins must give it'),
});
export type DayInput = z.output<typeof dayInput>;

const departsAt = z.iso
  .datetime({ offset: true })
  .describe('The start of a departure on the board');
const fingerprint = field.line().describe('From the preview. If it differs now, nothing is done.');

const guestIds = field
  .distinctIds(MOST_PARTIES)
  .default([])
  .describe(
    'Of a party that has some of these guests, only they move. That splits it, or joins it again.',
  );

const runFields = {
  name: field.optionalLine(60).describe('Left out, the run is named after its vehicle'),
  carrierId: field.id.nullable().default(null).describe('Its vehicle, basket or boat'),
  driverId: field.id.nullable().default(null),
  guideId: field.id.nullable().default(null),
  end: z
    .strictObject({ date: field.localDate, time: field.localTime })
    .optional()
    .describe('When its vehicle and crew are free again. At first, when the trip ends.'),
};

export const newRunInput = dayInput.extend({
  kind: z.enum(RUN_KINDS),
  departsAt,
  ...runFields,
  reservationIds: field.distinctIds(MOST_MOVED).default([]),
  guestIds,
});
export type NewRunInput = z.output<typeof newRunInput>;

export const runInput = z.strictObject({ version: field.version, ...runFields });
export type RunInput = z.output<typeof runInput>;

export const stopsInput = z.strictObject({
  version: field.version,
  stops: z
    .array(z.strictObject({ key: z.string().max(2000), time: field.localTime }))
    .max(MOST_PARTIES)
    .superRefine((stops, context) =>
      field.reportRepeats(
        context,
        stops.map(({ key }) => key),
      ),
    )
    .describe('All of the run’s stops. They are put in the order of their times.'),
});
export type StopsInput = z.output<typeof stopsInput>;

export const ownTimeInput = z.strictObject({
  version: field.version,
  reservationId: field.id,
  time: field.localTime.nullable().describe('Null gives the party its stop’s time again'),
});
export type OwnTimeInput = z.output<typeof ownTimeInput>;

export const moveInput = dayInput.extend({
  kind: z.enum(RUN_KINDS),
  reservationIds: field.distinctIds(MOST_MOVED).min(1),
  guestIds,
  runId: field.id.nullable().describe('Null takes the parties off their run'),
  seenOn: field.id
    .nullable()
    .optional()
    .describe('The run on which they were shown, or null. If given, they must still be there.'),
});
export type MoveInput = z.output<typeof moveInput>;

export const publicationScope = dayInput.extend({
  departsAt: departsAt.optional().describe('Only the departures that start then'),
});
export type PublicationScope = z.output<typeof publicationScope>;
export const publicationInput = publicationScope.extend({ fingerprint });
export type PublicationInput = z.output<typeof publicationInput>;

export const proposalScope = publicationScope.extend({
  replace: z.boolean().default(false).describe('Plans afresh, in place of the runs there are'),
});
export type ProposalScope = z.output<typeof proposalScope>;
export const proposalInput = proposalScope.extend({ fingerprint });
export type ProposalInput = z.output<typeof proposalInput>;

const stop = z.object({
  key: z.string(),
  name: z.string(),
  isTyped: z.boolean().describe('The guest typed it, and it is none of the product’s places'),
});

const partFields = {
  weight: z.int().describe('In kilograms, of the guests whose weight is known'),
  unweighed: z.int(),
  plannedAt: field.instant.nullable().describe('Its pick-up time on the board'),
  hasOwnTime: z.boolean(),
};

const onARun = z.object({
  isNeeded: z.boolean(),
  isPrivate: z.boolean(),
  places: z.int().describe('How many places the party takes on such a run'),
  runId: field.id.nullable().describe('Of a party that is split, the first'),
  parts: z
    .array(
      z.object({
        runId: field.id.nullable(),
        guestIds: z.array(field.id),
        places: z.int(),
        ...partFields,
      }),
    )
    .describe('Empty unless the party is split'),
});

const boardParty = z
  .object({
    id: field.id,
    reference: z.string(),
    name: z.string(),
    room: z.string().nullable(),
    locale: z.enum(LOCALES),
    note: z.string().nullable().describe('With the answers and the comment that a reseller sent'),
    product: named,
    startsAt: field.instant,
    timeZone: z.string(),
    guests: z.array(
      z.object({
        id: field.id,
        name: z.string().nullable(),
        type: z.enum(GUEST_TYPES),
        weight: z.int().nullable(),
      }),
    ),
    ...partFields,
    stop: stop.nullable(),
    toldAt: field.instant.nullable().describe('The pick-up time on its voucher'),
    runs: z.object({ RIDE: onARun, LOAD: onARun }),
  })
  .meta({ id: 'BoardParty' });

const boardRun = z
  .object({
    id: field.id,
    version: z.int(),
    kind: z.enum(RUN_KINDS),
    name: z.string(),
    carrierId: field.id.nullable(),
    driverId: field.id.nullable(),
    guideId: field.id.nullable(),
    timeZone: z.string(),
    departsAt: field.instant,
    startsAt: field.instant,
    endsAt: field.instant,
    publishedAt: field.instant.nullable(),
    places: z.int().describe('How many are taken'),
    weight: z.int(),
    stops: z.array(
      z.object({
        key: z.string(),
        name: z.string().nullable(),
        at: field.instant.nullable().describe('Null on a load'),
        reservationIds: z.array(field.id),
      }),
    ),
  })
  .meta({ id: 'BoardRun' });

const boardResource = z
  .object({
    ...named.shape,
    kind: z.enum(RESOURCE_KINDS),
    plate: z.string().nullable(),
    capacity: z.int().nullable(),
    maxWeight: z.int().nullable(),
    languages: z.array(z.string()),
    active: z.boolean(),
    busy: z.array(
      z.object({
        from: field.instant,
        until: field.instant,
        cause: z.enum([...ABSENCE_KINDS, 'RUN']),
        runId: field.id.nullable(),
      }),
    ),
  })
  .meta({ id: 'BoardResource' });

export const board = z
  .object({
    date: z.iso.date(),
    organizationId: field.id,
    parties: z.array(boardParty),
    runs: z.array(boardRun),
    resources: z.array(boardResource),
    work: z.array(
      z.object({
        kind: z.enum(WORK_KINDS),
        code: z.string(),
        message: z.string(),
        runId: field.id.nullable(),
        reservationId: field.id.nullable(),
      }),
    ),
  })
  .meta({ id: 'Board' });
export type Board = z.output<typeof board>;

export const proposal = z
  .object({
    board: board.describe('As it would be'),
    changedRunIds: z.array(field.id),
    removedRuns: z.int(),
    leftOut: z.array(
      z.object({
        reservationId: field.id,
        kind: z.enum(RUN_KINDS),
        cause: z.enum(['NO_PLACE', 'NO_CARRIER', 'TOO_LARGE', 'NO_ROOM']),
      }),
    ),
    fingerprint: z.string(),
  })
  .meta({ id: 'PlanProposal' });
export type Proposal = z.output<typeof proposal>;

export const publication = z
  .object({
    newRuns: z.int().describe('The runs that their crews will see for the first time'),
    unchanged: z.int().describe('The parties that have their time already, and get no message'),
    unassigned: z.int().describe('The parties that have no run, and keep the time that they have'),
    obstacles: z.array(finding).describe('Publishing is refused while there are any'),
    parties: z.array(
      z.object({
        ...named.shape,
        reference: z.string(),
        phone: z.string().nullable(),
        locale: z.enum(LOCALES),
        place: z.string(),
        timeZone: z.string(),
        from: field.instant.nullable().describe('The time on its voucher'),
        to: field.instant,
        reach: z.enum(['EMAIL', 'SMS', 'NO_CONTACT', 'NO_PROVIDER', 'TOO_MANY_MESSAGES']),
        seller: z.string().nullable().describe('The agent or the reseller that sold it'),
        resellerToTell,
      }),
    ),
    fingerprint: z.string(),
  })
  .meta({ id: 'PlanPublication' });
export type Publication = z.output<typeof publication>;
