import { z } from 'zod';
import { finding } from '../../api';
import { MINUTES_IN_A_DAY } from '../../dates';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { MAX_GUESTS } from '../products/enums';
import { MAX_CAPACITY, openingHours } from '../quota/schemas';
import { TEMPLATE_NAMES } from './templates';

const noVehicle = fixedMessage('no_vehicle', {
  en: 'Choose or add at least one vehicle',
  tr: 'En az bir araç seçin veya ekleyin',
});

const MOST_VEHICLES = 50;

const common = {
  organizationId: field.id.nullish().describe('An admin must give it; a client need not'),
  name: field.line(),
  destinationId: field.id,
  categoryId: field.id.nullable().default(null).describe('Null for the template’s own'),
  place: field
    .line({ max: 150 })
    .describe('Where it starts. If the destination has no place of this name, one is made.'),
  weekdays: field.weekdays,
  endDate: field.localDate.describe('The last day on sale. The first is today.'),
  currency: field.currency,
  taxRate: field.basisPoints,
  status: z
    .enum(['DRAFT', 'PUBLISHED'])
    .default('DRAFT')
    .describe('The product of an organization that is not approved stays a draft'),
};

const capacity = z.int().min(1).max(MAX_CAPACITY);

const byTheHead = {
  adultPrice: field.amount,
  childPrice: field.amount.nullable().default(null).describe('Null for the adult’s price'),
};

const tourInput = z.strictObject({
  template: z.literal('TOUR'),
  ...common,
  ...byTheHead,
  startTimes: z
    .array(field.localTime)
    .min(1)
    .max(96)
    .superRefine((times, context) => field.reportRepeats(context, times)),
  durationMinutes: field.minutes.min(1),
  capacity: capacity.describe('Seats on each departure'),
});

const ticketInput = z.strictObject({
  template: z.literal('TICKET'),
  ...common,
  ...byTheHead,
  openingHours,
  capacity: capacity.nullable().default(null).describe('Guests in a day; null for no limit'),
});

const newVehicle = z.strictObject({
  name: field.line({ max: 100 }),
  seats: z.int().min(1).max(MAX_GUESTS),
});

const transferInput = z
  .strictObject({
    template: z.literal('TRANSFER'),
    ...common,
    openingHours,
    durationMinutes: z.int().min(1).max(MINUTES_IN_A_DAY).describe('One way'),
    vehicleIds: field.distinctIds(MOST_VEHICLES).default([]).describe('Among your resources'),
    newVehicles: z.array(newVehicle).max(MOST_VEHICLES).default([]),
    vehiclePrices: z
      .record(z.string().regex(/^[1-9]\d{0,2}$/), field.amount)
      .describe('For each size of vehicle, by its number of seats'),
  })
  .superRefine(({ vehicleIds, newVehicles }, context) => {
    if (vehicleIds.length + newVehicles.length === 0)
      field.report(context, ['newVehicles'], noVehicle);
  });
export type TransferInput = z.output<typeof transferInput>;

export const templateInput = z.discriminatedUnion('template', [
  tourInput,
  ticketInput,
  transferInput,
]);
export type TemplateInput = z.output<typeof templateInput>;

export const templateWarningsQuery = z.strictObject({
  template: z.enum(TEMPLATE_NAMES),
  organizationId: field.id.optional().describe('An admin must give it; a client need not'),
  categoryId: field.id.optional().describe('Left out for the template’s own'),
});
export type TemplateWarningsQuery = z.output<typeof templateWarningsQuery>;

export const templateWarnings = z
  .object({ warnings: z.array(finding).describe('The product can be made, but not sold') })
  .meta({ id: 'TemplateWarnings' });
export type TemplateWarnings = z.output<typeof templateWarnings>;

export const firstSale = z
  .object({
    departure: z
      .object({ packageId: field.id, date: z.iso.date(), time: z.string().nullable() })
      .nullable()
      .describe('The first that has a price and room. With opening hours it has no time.'),
    desk: z.array(finding).describe('What stops every sale. Empty if the desk can book it now.'),
    marketplace: z.array(finding).describe('What else stops a sale on the marketplace'),
  })
  .meta({ id: 'FirstSale' });
export type FirstSale = z.output<typeof firstSale>;
