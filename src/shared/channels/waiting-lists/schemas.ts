import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { GUEST_TYPES } from '../../offer/products/enums';
import { WAITING_STANDINGS, waitingStates } from './states';

export const joinInput = z.strictObject({
  packageId: field.id,
  date: field.localDate,
  time: field.localTime.nullable(),
  party: z.array(z.enum(GUEST_TYPES)),
  name: field.line(),
  email: field.email,
  locale: z.enum(LOCALES),
});
export type JoinInput = z.output<typeof joinInput>;

export const WAITING_SORTS = ['date', 'createdAt'] as const;

export const waitingQuery = z.strictObject({
  ...listFields(WAITING_SORTS, 'date'),
  status: z.enum(WAITING_STANDINGS).optional(),
  productId: field.id.optional(),
  date: field.localDate.optional(),
  past: z.stringbool().optional().describe('Also the lists of departures that have left'),
});
export type WaitingQuery = z.output<typeof waitingQuery>;

export const waitingEntry = z
  .object({
    id: field.id,
    organization: named,
    product: named,
    package: named,
    date: z.string(),
    time: z.string().nullable(),
    placeInLine: z
      .int()
      .nullable()
      .describe('Among those who still wait for this departure, from 1'),
    name: z.string(),
    email: z.string(),
    locale: z.enum(LOCALES),
    guestCount: z.int(),
    party: z.array(z.enum(GUEST_TYPES)),
    channel: z.enum(['WEBSITE', 'MARKETPLACE']),
    status: z.enum(WAITING_STANDINGS),
    actions: stateFields(waitingStates).actions,
    heldUntil: field.instant.nullable().describe('While an offer is open'),
    reservation: z.object({ id: field.id, reference: z.string() }).nullable(),
    createdAt: field.instant,
  })
  .meta({ id: 'WaitingEntry' });
export type WaitingEntry = z.output<typeof waitingEntry>;
