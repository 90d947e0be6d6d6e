import { z } from 'zod';
import { actionInput, finding, listFields, named, stateFields } from '../../api';
import { contentReply } from '../../content/schemas';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { LISTING_STATUSES } from './listing-states';
import { bookingRuleReply } from './booking-rules';
import { productContent } from './content';
import { EDITOR_SECTIONS } from './editor-path';
import { ORDER_TYPES, PRODUCT_STATUSES } from './enums';
import { guide } from './guides';
import { productStates } from './states';

const citizenDiscount = z.strictObject({ country: field.country, rate: field.basisPoints.min(1) });
export type CitizenDiscount = z.output<typeof citizenDiscount>;

/** A draft saves with only a name and a code; publishing asks for the rest. */
const productFields = z.strictObject({
  name: field.line(),
  code: field.code,
  contentLanguage: z.enum(LOCALES).default('EN'),
  orderType: z.enum(ORDER_TYPES).default('RESERVATION'),
  multiplePackages: z.boolean().default(false),
  categoryId: field.id.nullable().default(null),
  destinationId: field.id.nullable().default(null),
  transferIncluded: z.boolean().default(false),
  citizenDiscount: citizenDiscount.nullable().default(null),
  tagIds: field.distinctIds(20).default([]),
});
export type ProductFields = z.output<typeof productFields>;

export const newProductInput = productFields.extend({
  organizationId: field.id.nullish().describe('An admin must give it; a client need not'),
});
export type NewProductInput = z.output<typeof newProductInput>;

export const productInput = productFields.extend({ version: field.version });
export type ProductInput = z.output<typeof productInput>;

export const duplicateInput = productFields.pick({ name: true, code: true });

export const productQuery = z.strictObject({
  ...listFields(['name', 'code', 'status', 'updatedAt'], 'name'),
  status: z.enum(PRODUCT_STATUSES).optional(),
  organizationId: field.id.optional(),
  categoryId: field.id.optional(),
  destinationId: field.id.optional(),
  tagId: field.id.optional(),
  unlicensed: z
    .stringbool()
    .optional()
    .describe('Its category needs a licence that its organization lacks today'),
});
export type ProductQuery = z.output<typeof productQuery>;

export const productItem = z
  .object({
    id: field.id,
    name: z.string(),
    code: z.string(),
    timeZone: z.string().describe('Taken from the destination'),
    organization: named,
    category: named.nullable(),
    destination: named.nullable(),
    thumbnail: z.string().nullable(),
    listing: z.object({ id: field.id, status: z.enum(LISTING_STATUSES) }).nullable(),
    ...stateFields(productStates),
    updatedAt: field.instant,
    version: z.int(),
  })
  .meta({ id: 'ProductItem' });
export type ProductItem = z.output<typeof productItem>;

export const product = productItem
  .extend({
    orderType: z.enum(ORDER_TYPES),
    multiplePackages: z.boolean(),
    transferIncluded: z.boolean(),
    citizenDiscount: citizenDiscount.nullable(),
    tags: z.array(named),
    ...contentReply(productContent),
    guides: z.array(guide),
    ...bookingRuleReply,
    version: z.int().describe('Every section’s edit counts'),
  })
  .meta({ id: 'Product' });
export type Product = z.output<typeof product>;

export const readiness = z.object({
  missing: z.array(finding).describe('What publishing still needs'),
  complete: z.record(z.enum(EDITOR_SECTIONS), z.boolean()).describe('Each section of the editor'),
});

export const publishInput = actionInput.extend({
  parts: z
    .record(field.id, z.int())
    .optional()
    .describe(
      'The version of each price contract, image and video, by id. If given, the action is refused once they differ.',
    ),
});
export type PublishInput = z.output<typeof publishInput>;
