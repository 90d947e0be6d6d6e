import { z } from 'zod';
import { id, instant } from '../../fields';
import { rateWarningFields } from '../../accounting/exchange-rates/schemas';
import { ORGANIZATION_STATUSES } from '../../organization-statuses';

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
      }),
    ),
    departures: z.array(
      z.object({
        productId: id,
        productName: z.string(),
        date: z.iso.date(),
        time: z.string().nullable(),
        reservations: z.int(),
        guests: z.int(),
      }),
    ),
  })
  .meta({ id: 'Home' });
export type Home = z.output<typeof home>;
