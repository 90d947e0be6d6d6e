import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import { defineContent } from '../../content/fields';
import {
  contentReply,
  translationFilter,
  translationStateFields,
  withContent,
} from '../../content/schemas';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { entryName } from '../../catalogue/dictionaries/schemas';
import { PRODUCT_STATUSES } from '../products/enums';
import { productStates } from '../products/states';

export const eventContent = defineContent([
  { ...entryName, max: 150 },
  { name: 'summary', kind: 'text', max: 500, label: { en: 'Summary', tr: 'Özet' } },
  {
    name: 'fullDescription',
    kind: 'richText',
    max: 10_000,
    label: { en: 'Full description', tr: 'Ayrıntılı açıklama' },
  },
]);

const endsBeforeStart = fixedMessage('end_before_start', {
  en: 'Must not be before the start',
  tr: 'Başlangıçtan önce olamaz',
});

export const newEventInput = withContent(eventContent, {
  organizer: field.line(),
  venueId: field.id.describe('A shared place'),
  startDate: field.localDate,
  startTime: field.localTime.describe('In the venue’s time zone, as the end is'),
  endDate: field.localDate,
  endTime: field.localTime,
  productIds: field.distinctIds(100).default([]).describe('The products that sell its tickets'),
}).superRefine(({ startDate, startTime, endDate, endTime }, context) => {
  if (endDate + endTime < startDate + startTime)
    field.report(context, [endDate < startDate ? 'endDate' : 'endTime'], endsBeforeStart);
});
export type NewEventInput = z.output<typeof newEventInput>;

export const eventInput = newEventInput.safeExtend({ version: field.version });
export type EventInput = z.output<typeof eventInput>;

export const EVENT_SORTS = ['startsAt', 'name', 'venue', 'status'] as const;
export const EVENT_PERIODS = ['UPCOMING', 'PAST'] as const;

export const eventQuery = z.strictObject({
  ...listFields(EVENT_SORTS, 'startsAt'),
  status: z.enum(PRODUCT_STATUSES).optional(),
  period: z.enum(EVENT_PERIODS).optional().describe('An event is upcoming until it ends'),
  destinationId: field.id.optional().describe('In this destination, or any below it'),
  translation: translationFilter,
});
export type EventQuery = z.output<typeof eventQuery>;

export const eventItem = z
  .object({
    id: field.id,
    name: z.string().describe('In the language of Accept-Language'),
    organizer: z.string(),
    venue: named,
    destination: named,
    timeZone: z.string(),
    startDate: z.iso.date(),
    startTime: z.string(),
    endDate: z.iso.date(),
    endTime: z.string(),
    startsAt: field.instant,
    endsAt: field.instant,
    thumbnail: z.string().nullable(),
    ...translationStateFields,
    ...stateFields(productStates),
  })
  .meta({ id: 'EventItem' });
export type EventItem = z.output<typeof eventItem>;

export const eventRecord = eventItem
  .extend({
    ...contentReply(eventContent),
    products: z
      .array(named.extend({ organizationName: z.string() }))
      .describe('A client sees only its own'),
    version: z.int(),
  })
  .meta({ id: 'Event' });
export type EventRecord = z.output<typeof eventRecord>;
