import { z } from 'zod';
import { listFields, MAX_PAGE_SIZE, named } from '../../api';
import * as field from '../../fields';

export const SHARED_KINDS = ['CATEGORY', 'DESTINATION', 'TAG'] as const;
/** A mapping of one of these kinds belongs to the mapping of a product. */
export const PART_KINDS = ['PACKAGE', 'GUEST_TYPE'] as const;
export const MAPPING_KINDS = [...SHARED_KINDS, 'PRODUCT', ...PART_KINDS] as const;
export type MappingKind = (typeof MAPPING_KINDS)[number];

export function isSharedKind(kind: MappingKind): boolean {
  return SHARED_KINDS.some((each) => each === kind);
}

export function isPartKind(kind: MappingKind): boolean {
  return PART_KINDS.some((each) => each === kind);
}

export const mappingFields = z.strictObject({
  code: field.line({ max: 100 }).describe('The partner’s'),
  name: field.line().describe('The partner’s'),
  recordId: field.id
    .nullable()
    .default(null)
    .describe('Kervan’s record; null leaves the code unmapped'),
});
export type MappingFields = z.output<typeof mappingFields>;

export const newMappingInput = mappingFields.extend({
  partnerId: field.id,
  kind: z.enum(MAPPING_KINDS),
  parentId: field.id
    .nullable()
    .default(null)
    .describe('For a package or a guest type: the mapping of its product'),
  organizationId: field.id
    .nullable()
    .default(null)
    .describe('An admin must name it for a product that is left unmapped'),
});
export type NewMappingInput = z.output<typeof newMappingInput>;
export const mappingInput = mappingFields.extend({ version: field.version });

export const MAPPING_SORTS = ['code', 'name'] as const;
export const mappingQuery = z.strictObject({
  ...listFields(MAPPING_SORTS, 'code'),
  kind: z
    .enum([...SHARED_KINDS, 'PRODUCT'])
    .default('PRODUCT')
    .describe('PRODUCT brings its packages and guest types'),
  partnerId: field.id.optional(),
  organizationId: field.id.optional(),
  unmapped: z.stringbool().optional(),
});
export type MappingQuery = z.output<typeof mappingQuery>;

export const mappableRecord = named
  .extend({ detail: z.string().nullable().describe('Tells namesakes apart') })
  .meta({ id: 'MappableRecord' });
export type MappableRecord = z.output<typeof mappableRecord>;

export const mapping = z
  .object({
    id: field.id,
    kind: z.enum(MAPPING_KINDS),
    partner: named.extend({ code: z.string() }),
    organizationId: field.id.nullable(),
    parent: z.object({ id: field.id, code: z.string() }).nullable(),
    code: z.string(),
    name: z.string(),
    record: mappableRecord.nullable(),
    suggestion: mappableRecord
      .nullable()
      .describe('For one that is unmapped: the one record whose name is closest'),
    version: z.int(),
  })
  .meta({ id: 'Mapping' });
export type Mapping = z.output<typeof mapping>;

export const recordQuery = z.strictObject({
  ...listFields(['name'], 'name'),
  kind: z.enum(MAPPING_KINDS).default('PRODUCT'),
  parentId: field.id.optional(),
  organizationId: field.id.optional(),
  unmappedFor: field.id.optional().describe('A partner: only the records that it has no code for'),
});
export type RecordQuery = z.output<typeof recordQuery>;

export const acceptInput = z.strictObject({
  items: z
    .array(
      z.strictObject({
        id: field.id,
        recordId: field.id,
        version: field.version.optional().describe('If given, a code that has changed is refused'),
      }),
    )
    .min(1)
    .max(MAX_PAGE_SIZE),
});

const coded = z.object({ code: z.string(), name: z.string() });
export const feed = z
  .object({
    products: z.array(
      coded.extend({
        productId: field.id,
        title: z.string().describe('Kervan’s name for it'),
        category: coded.nullable(),
        destination: coded.nullable(),
        tags: z.array(coded),
        options: z.array(coded.extend({ optionId: field.id })),
        units: z.array(coded.extend({ unitId: field.id })),
      }),
    ),
    leftOut: z.array(
      z.object({
        productId: field.id,
        title: z.string(),
        kind: z.enum(MAPPING_KINDS),
        name: z.string().describe('Of the record that has no code'),
        dropsProduct: z.boolean().describe('The whole product is left out for it'),
      }),
    ),
  })
  .meta({ id: 'Feed' });
export type Feed = z.output<typeof feed>;
