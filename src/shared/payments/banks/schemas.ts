import { z } from 'zod';
import { listFields } from '../../api';
import { notASwiftCode } from '../../field-messages';
import * as field from '../../fields';

/** These are only suggestions: a bank may have any other card programme. */
export const PROGRAMMES = [
  'Advantage',
  'Axess',
  'Bankkart',
  'Bonus',
  'CardFinans',
  'Maximum',
  'Paraf',
  'Sağlam',
  'World',
];

export const bankFields = z.strictObject({
  name: field.line({ max: 100 }),
  code: field.code.describe('In Türkiye, the four digits of its EFT code'),
  swift: field.blankAsNull(
    z
      .string()
      .toUpperCase()
      .refine(
        (code) => /^[A-Z]{6}[A-Z\d]{2}([A-Z\d]{3})?$/.test(code),
        field.saying(notASwiftCode),
      ),
  ),
  country: field.country.default('TR'),
  programme: field
    .optionalLine(50)
    .describe('Banks of one card programme give instalments to each other’s cards'),
  active: z.boolean().default(true),
});
export type BankFields = z.output<typeof bankFields>;
export const bankInput = bankFields.extend({ version: field.version });

export const BANK_SORTS = ['name', 'code', 'programme'] as const;
export const bankQuery = z.strictObject({
  ...listFields(BANK_SORTS, 'name'),
  active: z.stringbool().optional(),
});
export type BankQuery = z.output<typeof bankQuery>;

export const bank = z
  .object({
    id: field.id,
    name: z.string(),
    code: z.string(),
    swift: z.string().nullable(),
    country: z.string(),
    programme: z.string().nullable(),
    active: z.boolean(),
    version: z.int(),
  })
  .meta({ id: 'Bank' });
export type Bank = z.output<typeof bank>;
