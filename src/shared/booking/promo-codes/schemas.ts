import { z } from 'zod';
import { listFields, named } from '../../api';
import { CHANNELS } from '../../channels';
import { endBeforeStart, isRequired } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { quoteInput } from '../../offer/availability/schemas';
import { quote } from '../../offer/pricing/schemas';
import { MAX_GUESTS } from '../../offer/products/enums';
import { FUNDERS } from '../reservations/adjustments';
import { appliedCode } from '../reservations/price-schemas';
import { RESERVATION_STATUSES } from '../reservations/states';
import { typedCode } from '../reservations/code-word';

/** A reseller sets its own guests' prices, so no code reaches its sales. */
export const CODE_CHANNELS = ['DESK', 'WEBSITE', 'MARKETPLACE'] as const;

export const CODE_STATUSES = ['ACTIVE', 'SCHEDULED', 'USED_UP', 'EXPIRED', 'OFF'] as const;
export type CodeStatus = (typeof CODE_STATUSES)[number];

const notAWord = fixedMessage('invalid_promo_code', {
  en: 'A code has 3 to 30 letters, digits, hyphens or underscores',
  tr: 'Kod 3 ile 30 arasında harf, rakam, tire veya alt çizgiden oluşur',
});
const rateOrAmount = fixedMessage('rate_or_amount', {
  en: 'Give a percentage or an amount',
  tr: 'Bir yüzde veya tutar girin',
});
const currencyUnwanted = fixedMessage('currency_unwanted', {
  en: 'A percentage with no amount holds in every currency, so it is given none',
  tr: 'Tutar sınırı olmayan yüzde her para biriminde geçerlidir; para birimi girilmez',
});
const partyBackwards = fixedMessage('largest_below_smallest', {
  en: 'The largest party cannot be smaller than the smallest',
  tr: 'En büyük grup, en küçük gruptan küçük olamaz',
});

const day = field.localDate.nullable().default(null);
const partySize = z.int().min(1).max(MAX_GUESTS).nullable().default(null);
const limit = z.int().min(1).max(10_000_000).nullable().default(null);

export const promoCodeFields = z
  .strictObject({
    code: typedCode
      .refine((word) => /^[\p{L}\p{N}_-]{3,30}$/u.test(word), field.saying(notAWord))
      .describe('Stored in capitals, with no accents or spaces'),
    note: field.optionalLine().describe('What it is for. Guests never see it.'),
    discountRate: field.basisPoints.min(1).nullable().default(null),
    amount: field.amount
      .min(1)
      .nullable()
      .default(null)
      .describe('Off one reservation. With `discountRate`, the most that is taken off.'),
    currency: field.currency.nullable().default(null).describe('Of `amount`'),
    coversExtras: z.boolean().default(true).describe('The platform’s codes always do'),
    productIds: field.distinctIds(500).min(1).nullable().default(null).describe('Null for all'),
    channels: z
      .array(z.enum(CODE_CHANNELS))
      .min(1)
      .max(CODE_CHANNELS.length)
      .overwrite(field.sortedSet)
      .optional()
      .describe('By default the desk and the websites, or for the platform the marketplace'),
    bookedFrom: day.describe('In the platform’s time zone. All four dates are included.'),
    bookedTo: day,
    travelFrom: day,
    travelTo: day,
    minParty: partySize,
    maxParty: partySize,
    maxUses: limit,
    maxGuests: limit.describe('Over all of its reservations'),
    maxUsesPerEmail: limit,
    active: z.boolean().default(true),
  })
  .superRefine((code, context) => {
    const { discountRate: rate, amount, currency } = code;
    if (rate === null && amount === null)
      field.report(context, [currency ? 'amount' : 'discountRate'], rateOrAmount);
    else if ((amount === null) !== (currency === null))
      field.report(context, ['currency'], currency ? currencyUnwanted : isRequired);
    for (const [low, high, fault] of [
      ['bookedFrom', 'bookedTo', endBeforeStart],
      ['travelFrom', 'travelTo', endBeforeStart],
      ['minParty', 'maxParty', partyBackwards],
    ] as const) {
      const [from, to] = [code[low], code[high]];
      if (from !== null && to !== null && to < from) field.report(context, [high], fault);
    }
  });
export type PromoCodeFields = z.output<typeof promoCodeFields>;
export const promoCodeInput = promoCodeFields.safeExtend({ version: field.version });

export const PROMO_CODE_SORTS = ['createdAt', 'code', 'uses', 'bookedTo'] as const;
export const promoCodeQuery = z.strictObject({
  ...listFields(PROMO_CODE_SORTS, '-createdAt'),
  status: z.enum(CODE_STATUSES).optional(),
  fundedBy: z.enum(FUNDERS).optional(),
  organizationId: field.id.optional(),
});
export type PromoCodeQuery = z.output<typeof promoCodeQuery>;

export const promoCodeItem = z
  .object({
    id: field.id,
    code: z.string(),
    note: z.string().nullable(),
    status: z.enum(CODE_STATUSES),
    fundedBy: z.enum(FUNDERS),
    organization: named.nullable(),
    discountRate: z.int().nullable(),
    amount: z.int().nullable(),
    currency: field.currency.nullable(),
    channels: z.array(z.enum(CODE_CHANNELS)),
    bookedFrom: z.iso.date().nullable(),
    bookedTo: z.iso.date().nullable(),
    travelFrom: z.iso.date().nullable(),
    travelTo: z.iso.date().nullable(),
    uses: z.int().describe('What counts against `maxUses` now, holds included'),
    maxUses: z.int().nullable(),
    guestCount: z.int().describe('Likewise, against `maxGuests`'),
    maxGuests: z.int().nullable(),
    maxUsesPerEmail: z.int().nullable(),
    createdAt: field.instant,
  })
  .meta({ id: 'PromoCodeItem' });
export type PromoCodeItem = z.output<typeof promoCodeItem>;

const soldFields = {
  currency: field.currency,
  netSales: z.int().describe('The price of the goods, as the ledger has it'),
  discount: z.int(),
};

export const promoCode = promoCodeItem
  .extend({
    coversExtras: z.boolean(),
    productIds: z.array(field.id).nullable(),
    products: z.array(named).describe('Those of `productIds` that still exist'),
    minParty: z.int().nullable(),
    maxParty: z.int().nullable(),
    active: z.boolean(),
    sold: z
      .array(z.object({ ...soldFields, reservations: z.int(), guests: z.int() }))
      .describe('`reservations` and `guests` count what is confirmed'),
    version: z.int(),
  })
  .meta({ id: 'PromoCode' });
export type PromoCode = z.output<typeof promoCode>;

export const CODE_SALE_SORTS = ['createdAt', 'date', 'discount'] as const;
export const codeSaleQuery = z.strictObject(listFields(CODE_SALE_SORTS, '-createdAt'));
export type CodeSaleQuery = z.output<typeof codeSaleQuery>;

export const codeSale = z
  .object({
    id: field.id.describe('The reservation’s'),
    reference: z.string(),
    status: z.enum(RESERVATION_STATUSES),
    organization: named,
    product: named,
    channel: z.enum(CHANNELS),
    date: z.iso.date(),
    guestCount: z.int(),
    ...soldFields,
    createdAt: field.instant,
  })
  .meta({ id: 'CodeSale' });
export type CodeSale = z.output<typeof codeSale>;

export const codeTrialInput = z.strictObject({
  promoCode: typedCode,
  email: field.blankAsNull(field.email).describe('If given, its limit is checked too'),
  sale: quoteInput.describe('As for `POST /quotes`. Its channel is taken to be the desk.'),
});
export type CodeTrialInput = z.output<typeof codeTrialInput>;

export const codeTrial = z.object({ promoCode: appliedCode, quote }).meta({ id: 'CodeTrial' });
export type CodeTrial = z.output<typeof codeTrial>;
