import { z } from 'zod';
import { currency, id, instant } from '../../fields';
import { rateWarningFields } from '../../accounting/exchange-rates/schemas';
import { offSaleProduct } from '../../offer/off-sale/schemas';
import { QUOTA_STRATEGIES } from '../../offer/quota/schemas';
import { ORGANIZATION_STATUSES } from '../../organization-statuses';
import { RUN_KINDS } from '../../run-kinds';

const waiting = z.int().nullable().describe('Null for an admin whose duties do not include it');

export const launch = z
  .object({
    waiting: z.object({
      organizationsToReview: waiting,
      reviewsOverdue: waiting,
      changesToReview: waiting,
      documentsToReview: waiting,
      listingsToReview: waiting,
      listingsToShow: waiting,
      listingsChanged: waiting,
      domainsToApprove: waiting,
      destinationsToReview: waiting,
      reservationRequests: waiting,
      statementsToClose: waiting,
      payoutsDue: waiting,
      paymentTasks: waiting,
      testPayments: waiting,
      mailFailed: waiting,
      jobsFailed: waiting,
    }),
    warnings: z.object({
      unnamedProxy: z
        .string()
        .nullable()
        .describe('The address of a proxy that forwards requests, and is not in TRUST_PROXY'),
      rates: z.array(rateWarningFields),
    }),
    setup: z.array(
      z.object({
        step: z.enum(['mail', 'database', 'firstOrganization', 'terminal', 'marketplace']),
        done: z.boolean(),
      }),
    ),
  })
  .meta({ id: 'Launch' });
export type Launch = z.output<typeof launch>;

const departure = z
  .object({
    productId: id,
    productName: z.string(),
    date: z.iso.date(),
    time: z.string().nullable(),
    timeZone: z.string(),
    minutes: z
      .object({ first: z.string(), last: z.string() })
      .nullable()
      .describe('Where each party has a time of its own within opening hours, as on a transfer'),
    reservations: z.int(),
    guests: z.int(),
    load: z
      .object({ taken: z.int(), capacity: z.int(), strategy: z.enum(QUOTA_STRATEGIES) })
      .nullable()
      .describe(
        'As the quota counts it, with holds and requests. Null where it sets no limit, or counts its packages in different ways.',
      ),
  })
  .meta({ id: 'HomeDeparture' });

const dayWork = z.object({
  date: z.iso.date(),
  when: z.enum(['TODAY', 'TOMORROW']),
  toCollect: z
    .object({ reservations: z.int(), amounts: z.array(z.object({ currency, amount: z.int() })) })
    .nullable()
    .describe('Null for a guide, unless guides collect'),
  missingDetails: z.int().describe('Reservations that have not answered the product’s questions'),
  withoutRun: z
    .array(z.object({ kind: z.enum(RUN_KINDS), guests: z.int() }))
    .describe('Empty for a supplier with no resources, and a role that may not read the plan'),
  unpublishedRuns: z
    .int()
    .describe(
      'Drafts, and runs with a pick-up time that is not published. Zero for a role that may not publish.',
    ),
});

export const home = z
  .object({
    organization: z
      .object({
        id,
        name: z.string(),
        status: z.enum(ORGANIZATION_STATUSES),
        reviewDueAt: instant.nullable(),
        statusReason: z.string().nullable(),
      })
      .nullable(),
    setup: z.array(
      z.object({
        step: z.enum([
          'confirmEmail',
          'approval',
          'contract',
          'product',
          'publish',
          'listing',
          'reservation',
        ]),
        done: z.boolean(),
        link: z.string().nullable().describe('Null if this user cannot take the step'),
        productName: z.string().optional().describe('The draft that the link opens'),
      }),
    ),
    departures: z
      .array(departure)
      .describe('Today’s in their own time zones, in time order. Empty for a driver.'),
    tomorrow: z.array(departure),
    requests: z
      .object({
        count: z.int(),
        first: z
          .array(
            z.object({
              id,
              name: z.string(),
              productName: z.string(),
              date: z.iso.date(),
              expiresAt: instant,
            }),
          )
          .describe('The three that lapse first'),
      })
      .nullable()
      .describe('Null for a role that does not answer requests'),
    choosing: z
      .array(
        z.object({
          cancellationId: id,
          productNames: z.array(z.string()),
          chooseBy: instant,
          parties: z.int().describe('Those that have yet to choose another departure or a refund'),
          unreachable: z.int().describe('Those of them that no e-mail or SMS reaches'),
        }),
      )
      .describe('Empty for a role that does not change reservations'),
    days: z
      .array(dayWork)
      .describe('The dates of those departures. Empty for a role that has no manifest.'),
    offSale: z.array(offSaleProduct).describe('Empty for a role that may not change products'),
  })
  .meta({ id: 'Home' });
export type Home = z.output<typeof home>;
