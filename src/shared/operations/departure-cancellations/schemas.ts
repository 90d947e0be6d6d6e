import { z } from 'zod';
import { named } from '../../api';
import { WHO_COLLECTS } from '../../booking/reservations/agent-schemas';
import { resellerToTell } from '../../booking/reservations/reseller-to-tell';
import { BUYERS } from '../../buyers';
import { CHANNELS } from '../../channels';
import * as field from '../../fields';
import { longList } from '../../long-list';
import { RESERVATION_STATUSES } from '../../booking/reservations/states';
import { MOST_DAYS_TO_CHOOSE } from './choice';

export const CANCELLATION_CAUSES = ['WEATHER', 'TECHNICAL', 'TOO_FEW_GUESTS', 'OTHER'] as const;
export type CancellationCause = (typeof CANCELLATION_CAUSES)[number];

const when = {
  date: field.localDate,
  time: field.localTime.nullable().describe('Null for a whole day'),
};
const whenReply = { date: z.iso.date(), time: z.string().nullable() };

const cancelled = z.strictObject({ productId: field.id, ...when });
export type CancelledDeparture = z.output<typeof cancelled>;

export const cancelledDepartures = z.strictObject({
  departures: z
    .array(cancelled)
    .min(1)
    .max(100)
    .superRefine((all, context) =>
      field.reportRepeats(
        context,
        all.map(({ productId, date, time }) => `${productId} ${date} ${time}`),
      ),
    )
    .describe('Of one organization. Each covers all of its product’s packages.'),
});

export const departureCancellationInput = cancelledDepartures.extend({
  cause: z.enum(CANCELLATION_CAUSES),
  message: field.optionalText(500).describe('Added, as written, to what each guest is told'),
  moves: longList(z.strictObject({ reservationId: field.id, ...when }))
    .max(3000)
    .default([])
    .superRefine((all, context) =>
      field.reportRepeats(
        context,
        all.map(({ reservationId }) => reservationId),
      ),
    )
    .describe(
      'These keep their price. Those in neither this nor `choice` are cancelled with a full refund.',
    ),
  choice: z
    .strictObject({
      reservationIds: longList(field.id).min(1).max(3000),
      days: z
        .array(field.localDate)
        .min(1)
        .max(31)
        .describe('Guests are offered each later departure on these days that has room for them'),
      deadline: z.iso
        .datetime({ offset: true })
        .describe(
          `Within ${MOST_DAYS_TO_CHOOSE} days. Whoever has not chosen by then is refunded in full.`,
        ),
    })
    .optional()
    .describe('These guests choose for themselves between a move at their price and a full refund'),
  previewed: z
    .array(field.id)
    .max(3000)
    .optional()
    .describe(
      'If given, it is refused when the departures have a reservation that is not among these',
    ),
  expected: longList(
    z.strictObject({ id: field.id, guestCount: z.int(), checkedIn: z.int(), refund: z.int() }),
  )
    .max(3000)
    .optional()
    .describe('Reservations as the preview gave them. It is refused when one of them differs.'),
});
export type DepartureCancellationInput = z.output<typeof departureCancellationInput>;

const affected = z.object({
  id: field.id,
  reference: z.string(),
  name: z.string(),
  product: named,
  ...whenReply,
  channel: z.enum(CHANNELS),
  agentName: z.string().nullable(),
  agentTicket: z.string().nullable(),
  agentCollects: z.enum(WHO_COLLECTS).nullable(),
  partnerName: z.string().nullable().describe('The reseller that sold it'),
  partnerReference: z.string().nullable(),
  buyer: z.enum(BUYERS).describe('A guest who has paid a reseller is refunded by that reseller'),
  guestCount: z.int(),
  currency: field.currency,
  resellerToTell,
  isReachable: z
    .boolean()
    .describe('It has an e-mail address or a phone, and a provider to reach it'),
});

export const cancellationPreview = z
  .object({
    reservations: z.array(
      affected.extend({
        status: z.enum(RESERVATION_STATUSES),
        checkedIn: z.int().describe('How many of its guests are checked in'),
        refund: z.int().describe('What it has paid, and gets back if it is cancelled'),
        toCard: z.int().describe('The part of that which goes back to a card by itself'),
        throughAgent: z.int().describe('The part of it which its agent is told to hand back'),
        agentId: field.id.nullable(),
        mayChoose: z.boolean().describe('It may be named in `choice`'),
        options: z
          .array(
            z.object({
              ...whenReply,
              trip: z
                .object(whenReply)
                .describe('When it would start there: on a whole day, it keeps its minute'),
              pool: z.string(),
              seats: z.int(),
              kept: z.int().describe('Seats there that only its agent’s reservations can take'),
            }),
          )
          .describe('Coming departures that have room for it alone'),
      }),
    ),
    days: z.array(z.iso.date()).describe('The coming days on which some party would have room'),
    room: z
      .record(z.string(), z.int().nullable())
      .describe('Seats left for anyone in each of those pools; null is no limit'),
  })
  .meta({ id: 'CancellationPreview' });
export type CancellationPreview = z.output<typeof cancellationPreview>;

export const ITEM_OUTCOMES = ['MOVED', 'CANCELLED', 'SKIPPED', 'FAILED', 'ASKED'] as const;
export const DECIDERS = ['GUEST', 'DEADLINE'] as const;

export const cancellationSummary = z
  .object({
    id: field.id,
    departures: z.array(z.object({ productId: field.id, name: z.string(), ...whenReply })),
    cause: z.enum(CANCELLATION_CAUSES),
    message: z.string().nullable(),
    authorName: z.string(),
    createdAt: field.instant,
    chooseBy: field.instant
      .nullable()
      .describe('The deadline, if some guests choose for themselves'),
    offeredDays: z.array(z.iso.date()).nullable(),
  })
  .meta({ id: 'CancellationSummary' });

export const departureCancellation = cancellationSummary
  .extend({
    items: z.array(
      affected.extend({
        moveTo: z.object(whenReply).nullable(),
        outcome: z
          .enum(ITEM_OUTCOMES)
          .nullable()
          .describe(
            'Null until it is done. SKIPPED: it was moved or cancelled some other way. ASKED: its guest has yet to choose.',
          ),
        isChoice: z.boolean().describe('Its guest was to choose'),
        decidedBy: z.enum(DECIDERS).nullable().describe('What ended the guest’s choice'),
        link: z.string().nullable().describe('The guest’s page, while they have yet to choose'),
        failure: z.string().nullable(),
        refund: z.int(),
        refundDue: z.int().describe('The part of that which staff have yet to pay back'),
        refunding: z.int().describe('The part of it that is on its way back to a card'),
        refundStuck: z
          .int()
          .describe(
            'The part of it that the bank declined or did not answer, which waits as a task',
          ),
      }),
    ),
  })
  .meta({ id: 'DepartureCancellation' });
export type DepartureCancellation = z.output<typeof departureCancellation>;
