import { z } from 'zod';
import { named } from '../../api';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { GUEST_TYPES, MAX_GUESTS } from '../products/enums';

/** The terms on which an agent or a reseller sells a supplier's products. */

const whoPays = fixedMessage('guest_type_or_group', {
  en: 'Give a guest type or a group size',
  tr: 'Bir misafir tipi veya grup büyüklüğü girin',
});
const halfASeason = fixedMessage('season_needs_both_days', {
  en: 'Give the first and the last day of the season, or neither',
  tr: 'Sezonun ilk ve son gününü birlikte girin veya ikisini de boş bırakın',
});
const endsEarly = fixedMessage('season_ends_early', {
  en: 'The season cannot end before it begins',
  tr: 'Sezon, başlamadan önce bitemez',
});
const seasonsOverlap = fixedMessage('seasons_overlap', {
  en: 'An earlier row already covers some of these days',
  tr: 'Bu günlerin bir kısmı önceki bir satırda zaten var',
});
const sameAsUsual = fixedMessage('product_or_season', {
  en: 'Give a product or a season',
  tr: 'Bir ürün veya sezon girin',
});

const seasonShape = {
  from: field.localDate
    .nullish()
    .describe('The first day of travel. With no days, it holds all year.'),
  to: field.localDate.nullish().describe('The last day of travel'),
};
export type Season = z.output<z.ZodObject<typeof seasonShape>>;

function checkSeason({ from, to }: Season, context: z.RefinementCtx): void {
  if (!from !== !to) field.report(context, [from ? 'to' : 'from'], halfASeason);
  else if (from && to && to < from) field.report(context, ['to'], endsEarly);
}

/** Rows for the same thing may have one price for all year, and seasons that share no day. */
function reportClashes<Row extends Season>(
  context: z.RefinementCtx,
  rows: Row[],
  keyOf: (row: Row) => string,
  fieldAtFault: string,
): void {
  const keys = rows.map(keyOf);
  field.reportRepeats(
    context,
    rows.map(({ from }, index) => (from ? index : keys[index])),
    (index) => [index, fieldAtFault],
  );
  rows.forEach(({ from, to }, index) => {
    if (!from || !to) return;
    const overlaps = (other: Season, at: number): boolean =>
      at < index &&
      keys[at] === keys[index] &&
      !!other.from &&
      !!other.to &&
      other.from <= to &&
      from <= other.to;
    if (rows.some(overlaps)) field.report(context, [index, 'from'], seasonsOverlap);
  });
}

const netPriceShape = {
  packageId: field.id,
  guestType: z.enum(GUEST_TYPES).nullable().default(null),
  groupSize: z.int().min(1).max(MAX_GUESTS).nullable().default(null),
  currency: field.currency,
  amount: field.amount,
  ...seasonShape,
};
const netPrice = z.strictObject(netPriceShape).superRefine((price, context) => {
  if (!price.guestType === !price.groupSize) field.report(context, ['guestType'], whoPays);
  checkSeason(price, context);
});
export type NetPrice = z.output<typeof netPrice>;

const commissionShape = {
  productId: field.id.nullable().default(null).describe('Null for every product'),
  rate: field.basisPoints,
  ...seasonShape,
};
const commission = z.strictObject(commissionShape).superRefine((row, context) => {
  if (!row.productId && !row.from && !row.to) field.report(context, ['productId'], sameAsUsual);
  checkSeason(row, context);
});
export type Commission = z.output<typeof commission>;

const commissions = z
  .array(commission)
  .max(500)
  .superRefine((all, context) =>
    reportClashes(context, all, ({ productId }) => productId ?? '', 'productId'),
  )
  .describe(
    'In place of `commissionRate`. One for a product beats one for all, and then one for a season beats one for all year.',
  );

export const sellingTermsFields = {
  productIds: field
    .distinctIds(1000)
    .nullable()
    .default(null)
    .describe('Null for every published product'),
  commissionRate: field.basisPoints.describe(
    'Off the retail price, wherever there is no net price',
  ),
  commissions: commissions.default([]),
  netPrices: z
    .array(netPrice)
    .max(500)
    .superRefine((all, context) =>
      reportClashes(
        context,
        all,
        ({ packageId, guestType, groupSize, currency }) =>
          [packageId, guestType, groupSize, currency].join(),
        'guestType',
      ),
    )
    .default([])
    .describe('One for a season beats one for all year'),
};
export type SellingTerms = z.output<z.ZodObject<typeof sellingTermsFields>>;

/** The terms as a reply gives them, with the names of what they refer to. */
export const namedTermsFields = {
  products: z.array(named).nullable(),
  commissions: z.array(
    z.object({ ...commissionShape, name: z.string().nullable().describe('Of the product') }),
  ),
  netPrices: z.array(
    z.object({ ...netPriceShape, name: z.string().describe('Of the product and the package') }),
  ),
};
export type NamedTerms = z.output<z.ZodObject<typeof namedTermsFields>>;
