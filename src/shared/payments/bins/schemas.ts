import { z } from 'zod';
import { listFields, named } from '../../api';
import { fixedMessage } from '../../message';
import * as field from '../../fields';

export const CARD_TYPES = ['CREDIT', 'DEBIT', 'PREPAID', 'UNKNOWN'] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** These are only suggestions: a card range may have any other scheme. */
export const SCHEMES = ['VISA', 'MASTERCARD', 'TROY', 'AMEX', 'UNIONPAY', 'MIR'];

const notAPrefix = fixedMessage('invalid_card_prefix', {
  en: 'Must be the first 6 to 8 digits of a card, and no more',
  tr: 'Kartın yalnızca ilk 6 ila 8 hanesi olmalıdır',
});
const badEnd = fixedMessage('invalid_range_end', {
  en: 'Must have as many digits as the start, and not be below it',
  tr: 'Başlangıçla aynı sayıda haneden oluşmalı ve ondan küçük olmamalıdır',
});

export const cardPrefix = z
  .string()
  .overwrite((text) => text.replace(/[\s-]/g, ''))
  .refine((digits) => /^\d{6,8}$/.test(digits), field.saying(notAPrefix));

export const binFields = z
  .strictObject({
    prefix: cardPrefix,
    prefixEnd: field
      .blankAsNull(cardPrefix)
      .describe('The last prefix of a range; null for a single one'),
    bankId: field.id.nullable().default(null),
    issuer: field.optionalLine().describe('The issuer’s name, where it is not among the banks'),
    scheme: field.blankAsNull(field.line({ max: 50 }).toUpperCase()),
    type: z.enum(CARD_TYPES).default('UNKNOWN'),
    commercial: z.boolean().default(false),
  })
  .superRefine(({ prefix, prefixEnd }, context) => {
    if (prefixEnd && (prefixEnd.length !== prefix.length || prefixEnd < prefix))
      field.report(context, ['prefixEnd'], badEnd);
  });
export type BinFields = z.output<typeof binFields>;
export const binInput = binFields.safeExtend({ version: field.version });

export const BIN_SORTS = ['prefix', 'issuer', 'scheme', 'type'] as const;
export const binQuery = z.strictObject({
  ...listFields(BIN_SORTS, 'prefix'),
  bankId: field.id.optional(),
  type: z.enum(CARD_TYPES).optional(),
  commercial: z.stringbool().optional(),
});
export type BinQuery = z.output<typeof binQuery>;

export const bin = z
  .object({
    id: field.id,
    name: z.string().describe('The prefix, or the first and the last'),
    prefix: z.string(),
    prefixEnd: z.string().nullable(),
    bank: named.nullable(),
    issuer: z.string().nullable(),
    scheme: z.string().nullable(),
    type: z.enum(CARD_TYPES),
    commercial: z.boolean(),
    version: z.int(),
  })
  .meta({ id: 'CardRange' });
export type Bin = z.output<typeof bin>;
