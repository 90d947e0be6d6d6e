import { z } from 'zod';
import { finding, named, pageFields, pageOf, searchField } from '../../api';
import { countDays } from '../../dates';
import { endBeforeStart } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { bookingFields, departure, freeDeparture } from '../../offer/availability/schemas';
import { cancellationTier, QUESTIONS } from '../../offer/products/booking-rules';
import { GUEST_TYPES } from '../../offer/products/enums';
import { PACKAGE_TYPES } from '../../package-types';

/** What an agent is told of the products that it may sell. */

export const PRODUCTS_IN_A_DAY = 20;

const MOST_DAYS = 31;

const tooManyDays = fixedMessage('at_most_a_month', {
  en: `Ask for at most ${MOST_DAYS} days at a time`,
  tr: `Bir seferde en fazla ${MOST_DAYS} gün isteyin`,
});
const daysNeedProduct = fixedMessage('days_need_a_product', {
  en: 'Several days can be listed only for one product',
  tr: 'Birden çok gün yalnızca tek bir ürün için listelenebilir',
});

export const agentDayQuery = z
  .strictObject({
    date: field.localDate,
    to: field.localDate
      .optional()
      .describe(`With \`productId\`: the last of up to ${MOST_DAYS} days from \`date\` on`),
    q: searchField,
    productId: field.id.optional(),
    page: pageFields.page.describe(`Of products, ${PRODUCTS_IN_A_DAY} at a time`),
  })
  .superRefine(({ date, to, productId }, context) => {
    if (!to) return;
    if (!productId) field.report(context, ['productId'], daysNeedProduct);
    if (to < date) field.report(context, ['to'], endBeforeStart);
    if (countDays(date, to) > MOST_DAYS) field.report(context, ['to'], tooManyDays);
  });
export type AgentDayQuery = z.output<typeof agentDayQuery>;

const agentPrice = z.object({
  amount: z.int().describe('What the guest pays'),
  commission: z.int().describe('What the agent earns of that'),
  currency: field.currency,
});
export type AgentPrice = z.output<typeof agentPrice>;

const agentDeparture = departure
  .pick({
    package: true,
    date: true,
    time: true,
    openingHours: true,
    timeChoice: true,
    isPricedByTime: true,
    closed: true,
    sharedQuota: true,
    strategy: true,
    left: true,
    onSale: true,
    reasons: true,
  })
  .extend({
    price: agentPrice.nullable().describe('For one guest, or the smallest group'),
  })
  .meta({ id: 'AgentDeparture' });
export type AgentDeparture = z.output<typeof agentDeparture>;

export const agentDay = pageOf(named.extend({ departures: z.array(agentDeparture) }));
export type AgentDay = z.output<typeof agentDay>;

export const agentProduct = named
  .extend({
    packages: z.array(named.extend({ type: z.enum(PACKAGE_TYPES) })),
    guestTypes: z.array(
      z.object({
        type: z.enum(GUEST_TYPES),
        minAge: z.int(),
        maxAge: z.int().nullable(),
      }),
    ),
    places: z.array(named.extend({ kind: z.enum(['MEETING', 'PICK_UP']) })),
    picksUp: z.boolean(),
    questions: z.array(z.enum(QUESTIONS)),
    hasCitizenDiscount: z.boolean(),
    isOnRequest: z.boolean().describe('The supplier has to confirm each reservation'),
    cancellationPolicy: z.array(cancellationTier),
  })
  .meta({ id: 'AgentProduct' });
export type AgentProduct = z.output<typeof agentProduct>;

export const agentQuoteInput = z.strictObject(bookingFields);
export type AgentQuoteInput = z.output<typeof agentQuoteInput>;

export const agentQuote = z
  .object({
    onSale: z.boolean(),
    reasons: z.array(finding),
    price: agentPrice.nullable(),
    left: z.int().nullable().describe('Null where there is no limit'),
    nextFree: z.array(freeDeparture),
  })
  .meta({ id: 'AgentQuote' });
export type AgentQuote = z.output<typeof agentQuote>;
