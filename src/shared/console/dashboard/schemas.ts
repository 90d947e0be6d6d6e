import { z } from 'zod';
import { listFields, named, pageOf } from '../../api';
import { CHANNELS } from '../../channels';
import { countDays } from '../../dates';
import { endBeforeStart, isRequired } from '../../field-messages';
import { fixedMessage } from '../../message';
import * as field from '../../fields';
import { discounts } from '../../accounting/ledger/discounts';

const MOST_DAYS = 366;
const tooLong = fixedMessage('period_too_long', {
  en: `A period has at most ${MOST_DAYS} days`,
  tr: `Bir dönem en fazla ${MOST_DAYS} gün olabilir`,
});

const period = {
  from: field.localDate
    .optional()
    .describe('In the platform’s time zone; by default 29 days before `to`'),
  to: field.localDate.optional().describe('Included; by default today'),
};

export const dashboardQuery = z.strictObject(period).superRefine(({ from, to }, context) => {
  if (from && to && to < from) field.report(context, ['to'], endBeforeStart);
  if (from && !to) field.report(context, ['to'], isRequired);
  if (from && to && countDays(from, to) > MOST_DAYS) field.report(context, ['to'], tooLong);
});
export type DashboardQuery = z.output<typeof dashboardQuery>;

const compared = z.object({ now: z.int(), before: z.int() });
const share = named.extend({ amount: z.int() });
const days = z.object({ from: z.iso.date(), to: z.iso.date() });

export const dashboard = z
  .object({
    period: days,
    previous: days.describe('As many days, just before'),
    sales: z
      .array(
        z.object({
          currency: field.currency,
          netSales: compared,
          revenue: compared
            .nullable()
            .describe(
              'For an admin: commission, fees and SaaS packages, less the platform’s promo codes',
            ),
          discounts,
          overTime: z.array(days.extend({ amount: z.int(), before: z.int() })),
          byChannel: z.array(z.object({ channel: z.enum(CHANNELS), amount: z.int() })),
          byProduct: z.array(share),
          byAgent: z.array(share).describe('Empty for an admin'),
          byOrganization: z.array(share),
          byDestination: z.array(share),
        }),
      )
      .nullable()
      .describe('Null for a role that may not read the ledger'),
    occupancy: z
      .object({ seats: compared, capacity: compared })
      .describe('Of the departures in the period that have guests'),
    cancellations: compared.describe('Of the reservations made in the period'),
    requests: z.int(),
    firstDeadline: field.instant.nullable().describe('Of those requests'),
    attention: z.array(
      z.object({
        kind: z.enum(['PRICES_END', 'QUOTA_ENDS', 'LICENSE_EXPIRES']),
        name: z.string(),
        date: z.iso.date(),
        link: z.string(),
      }),
    ),
    paymentTasks: z.int(),
    reviews: z.object({ waiting: z.int(), overdue: z.int() }).nullable(),
    payouts: z.array(z.object({ currency: field.currency, amount: z.int(), count: z.int() })),
  })
  .meta({ id: 'Dashboard' });
export type Dashboard = z.output<typeof dashboard>;

export const SALE_SORTS = ['date', 'netSales'] as const;
export const saleQuery = z.strictObject({
  ...listFields(SALE_SORTS, '-date'),
  ...period,
  currency: field.currency.optional(),
  channel: z.enum(CHANNELS).optional(),
  productId: field.id.optional(),
  agentId: field.id.optional(),
  organizationId: field.id.optional(),
  destinationId: field.id.optional(),
});
export type SaleQuery = z.output<typeof saleQuery>;

export const saleEntry = z
  .object({
    id: z.string(),
    date: z.iso.date(),
    reservationId: field.id.nullable(),
    reference: z.string().nullable(),
    name: z.string().describe('The product, or the SaaS package'),
    organization: named,
    channel: z.enum(CHANNELS).nullable(),
    currency: field.currency,
    netSales: z.int(),
    revenue: z.int(),
  })
  .meta({ id: 'SaleEntry' });
export const salePage = pageOf(saleEntry).extend({
  sums: z
    .array(z.object({ currency: field.currency, netSales: z.int(), revenue: z.int() }))
    .describe('Of every match'),
});
export type SalePage = z.output<typeof salePage>;

export const occupancyQuery = z.strictObject({
  ...listFields(['date', 'seats'], 'date'),
  ...period,
});
export type OccupancyQuery = z.output<typeof occupancyQuery>;
export const occupancyPage = pageOf(
  z
    .object({
      id: field.id,
      date: z.iso.date(),
      time: z.string().nullable(),
      product: named,
      seats: z.int(),
      capacity: z.int(),
    })
    .meta({ id: 'Occupancy' }),
).extend({ sums: z.object({ seats: z.int(), capacity: z.int() }) });
export type OccupancyPage = z.output<typeof occupancyPage>;
