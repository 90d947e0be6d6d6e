import { z } from 'zod';
import { finding, listFields, named, stateFields } from '../../api';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { LISTING_STATUSES } from '../listings/states';
import { ORDER_TYPES, PRODUCT_STATUSES } from './enums';
import { productStates } from './states';

/** A draft saves with only a name and a code; publishing asks for the rest. */
const productFields = z.strictObject({
  name: field.line(),
  code: field.code,
  contentLanguage: z.enum(LOCALES).default('EN'),
  orderType: z.enum(ORDER_TYPES).default('RESERVATION'),
  multiplePackages: z.boolean().default(false),
  categoryId: field.id.nullable().default(null),
  destinationId: field.id.nullable().default(null),
});
export type ProductFields = z.output<typeof productFields>;

export const newProductInput = productFields.extend({
  organizationId: field.id.nullish().describe('An admin must give it; a client need not'),
});
export type NewProductInput = z.output<typeof newProductInput>;

export const productInput = productFields.extend({ version: field.version });
export type ProductInput = z.output<typeof productInput>;

export const productQuery = z.strictObject({
  ...listFields(['name', 'code', 'status', 'updatedAt'], 'name'),
  status: z.enum(PRODUCT_STATUSES).optional(),
  organizationId: field.id.optional(),
  categoryId: field.id.optional(),
  destinationId: field.id.optional(),
});
export type ProductQuery = z.output<typeof productQuery>;

export const product = z
  .object({
    id: field.id,
    name: z.string(),
    code: z.string(),
    contentLanguage: z.enum(LOCALES),
    orderType: z.enum(ORDER_TYPES),
    multiplePackages: z.boolean(),
    timeZone: z.string().describe('Taken from the destination'),
    organization: named,
    category: named.nullable(),
    destination: named.nullable(),
    listing: z.object({ id: field.id, status: z.enum(LISTING_STATUSES) }).nullable(),
    ...stateFields(productStates),
    updatedAt: field.instant,
    version: z.int(),
  })
  .meta({ id: 'Product' });
export type Product = z.output<typeof product>;

export const readiness = z.object({
  missing: z.array(finding).describe('What publishing still needs'),
});
