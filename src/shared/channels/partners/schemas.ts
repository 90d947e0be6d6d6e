import { z } from 'zod';
import { listFields, named } from '../../api';
import { namedTermsFields, sellingTermsFields } from '../../offer/pricing/selling-terms';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { CURRENCIES } from '../../money';

export const partnerFields = z.strictObject({
  name: field.line({ max: 100 }),
  code: field.code.describe('By which imports name it'),
  note: field.optionalText(500).describe('Shown to suppliers'),
  active: z.boolean().default(true).describe('The keys of one that is not active are refused'),
});
export type PartnerFields = z.output<typeof partnerFields>;
export const partnerInput = partnerFields.extend({ version: field.version });

export const PARTNER_SORTS = ['name', 'code'] as const;
export const partnerQuery = z.strictObject({
  ...listFields(PARTNER_SORTS, 'name'),
  active: z.stringbool().optional(),
});
export type PartnerQuery = z.output<typeof partnerQuery>;

export const partner = z
  .object({
    id: field.id,
    name: z.string(),
    code: z.string(),
    note: z.string().nullable(),
    active: z.boolean(),
    version: z.int(),
  })
  .meta({ id: 'Partner' });
export type Partner = z.output<typeof partner>;

/** Leaves room for Viator, which sends about 100 requests a second at its peak. */
export const DEFAULT_REQUESTS_PER_MINUTE = 10_000;

export const PROTOCOLS = ['OCTO', 'GETYOURGUIDE', 'VIATOR'] as const;
export type Protocol = (typeof PROTOCOLS)[number];
/**
 * The protocols whose updates go to one address for the whole installation. Each OCTO reseller
 * subscribes with its own address.
 */
export type PushProtocol = Exclude<Protocol, 'OCTO'>;
const protocol = z.enum(PROTOCOLS);

export const connectionFields = z.strictObject({
  ...sellingTermsFields,
  requestsPerMinute: z.int().min(1).max(60_000).default(DEFAULT_REQUESTS_PER_MINUTE),
});
export type ConnectionFields = z.output<typeof connectionFields>;

export const newConnectionInput = connectionFields.extend({
  partnerId: field.id,
  protocol: protocol.default('OCTO'),
  organizationId: field.id.optional().describe('An admin must name it'),
});
export type NewConnectionInput = z.output<typeof newConnectionInput>;
export const connectionInput = connectionFields.extend({ version: field.version });

export const protocolInput = z.strictObject({ protocol });

const notInAHeader = fixedMessage('not_plain_ascii', {
  en: 'May have only English letters, digits and punctuation, and no spaces',
  tr: 'Yalnızca İngilizce harf, rakam ve noktalama işareti içerebilir; boşluk içeremez',
});
const hasColon = fixedMessage('has_colon', {
  en: 'May not have a colon',
  tr: 'İki nokta üst üste içeremez',
});

export const getYourGuideCredentials = z.strictObject({
  protocol: z.literal('GETYOURGUIDE'),
  username: field.line().refine((name) => !name.includes(':'), field.saying(hasColon)),
  password: field.line().describe('With which Kervan calls GetYourGuide'),
});
export const viatorCredentials = z.strictObject({
  protocol: z.literal('VIATOR'),
  supplierId: z.int().min(1),
  key: field
    .blankAsNull(
      field.line({ min: 16 }).refine((key) => /^[!-~]+$/.test(key), field.saying(notInAHeader)),
    )
    .describe('An admin may leave it out, for the platform’s key'),
});
export const credentialsInput = z.discriminatedUnion('protocol', [
  getYourGuideCredentials,
  viatorCredentials,
]);
export type CredentialsInput = z.output<typeof credentialsInput>;

export const CONNECTION_SORTS = ['name', 'lastUsedAt'] as const;
export const connectionQuery = z.strictObject({
  ...listFields(CONNECTION_SORTS, 'name'),
  partnerId: field.id.optional(),
  organizationId: field.id.optional(),
});
export type ConnectionQuery = z.output<typeof connectionQuery>;

export const connectionItem = z
  .object({
    id: field.id,
    name: z.string().describe('The partner’s'),
    partner: named.extend({ active: z.boolean() }),
    organization: named,
    protocol,
    productIds: z.array(field.id).nullable(),
    commissionRate: z.int(),
    hasKey: z.boolean().describe('False once it is revoked, and until Viator’s is entered'),
    keyHint: z.string().nullable().describe('The key’s last characters; null once it is revoked'),
    lastUsedAt: field.instant.nullable(),
    undelivered: z.int().describe('How many notifications failed when they were last tried'),
  })
  .meta({ id: 'ConnectionItem' });
export type ConnectionItem = z.output<typeof connectionItem>;

export const connection = connectionItem
  .extend({
    ...namedTermsFields,
    requestsPerMinute: z.int(),
    endpoint: z.string(),
    externalId: z.string().nullable().describe('GetYourGuide’s user name, or Viator’s supplier id'),
    pushes: z
      .object({ hasCredentials: z.boolean(), hasAddress: z.boolean() })
      .nullable()
      .describe('What Kervan needs to call the reseller. Null for OCTO.'),
    isOnPlatformKey: z.boolean(),
    hasPlatformKey: z.boolean().describe('The platform has a Viator key for all of its suppliers'),
    version: z.int(),
  })
  .meta({ id: 'Connection' });
export type Connection = z.output<typeof connection>;
export const connectionWithKey = connection.extend({
  key: z
    .string()
    .nullable()
    .describe('Shown this once. It is GetYourGuide’s password, and null for Viator.'),
});

export const optionQuery = z.strictObject(listFields(['name'], 'name'));
export type OptionQuery = z.output<typeof optionQuery>;
export const optionItem = z
  .object({
    id: field.id,
    product: named,
    name: z.string().describe('The package’s'),
    supplierProductId: field.id.describe('OCTO’s `productId`, and Viator’s `SupplierProductCode`'),
    optionId: field.id.describe(
      'OCTO’s `optionId`, GetYourGuide’s `productId`, and Viator’s `productOptionId`',
    ),
    isOffered: z.boolean().describe('Only OCTO sells a product that is confirmed on request'),
  })
  .meta({ id: 'ConnectionOption' });
export type OptionItem = z.output<typeof optionItem>;

export const trialInput = z.strictObject({ packageId: field.id });
const vacancies = z.int().nullable();
export const trial = z
  .object({
    date: z.iso.date().describe('Of the first departure that takes the smallest party'),
    time: z.string().nullable(),
    guests: z.int(),
    isPerGroup: z.boolean(),
    price: z.object({ currency: z.enum(CURRENCIES), retail: z.int(), net: z.int() }),
    vacancies: z
      .object({ before: vacancies, held: vacancies, released: vacancies })
      .describe('In guests, or in groups where the price is per group. Null for no limit.'),
  })
  .meta({ id: 'ConnectionTrial' });
export type Trial = z.output<typeof trial>;

export const requestQuery = z.strictObject({
  ...listFields(['at'], '-at'),
  failed: z.stringbool().optional(),
});
export type RequestQuery = z.output<typeof requestQuery>;
export const partnerRequest = z
  .object({
    id: z.int(),
    at: field.instant,
    method: z.string(),
    path: z.string(),
    status: z.int(),
    error: z.string().nullable(),
    body: z.string().nullable().describe('Without contacts and notes'),
    milliseconds: z.int(),
  })
  .meta({ id: 'PartnerRequest' });

export const NOTIFICATION_TYPES = [
  'BOOKING_UPDATE',
  'AVAILABILITY_UPDATE',
  'PRODUCT_UPDATE',
] as const;
export const DELIVERY_TYPES = [...NOTIFICATION_TYPES, 'CHECK_IN'] as const;
export type DeliveryType = (typeof DELIVERY_TYPES)[number];
export const DELIVERY_STATUSES = ['PENDING', 'DELIVERED', 'FAILED'] as const;

export const deliveryQuery = z.strictObject({
  ...listFields(['createdAt'], '-createdAt'),
  status: z.enum(DELIVERY_STATUSES).optional(),
});
export type DeliveryQuery = z.output<typeof deliveryQuery>;
export const webhookDelivery = z
  .object({
    id: field.id,
    url: z.string().nullable().describe('Null for GetYourGuide and Viator'),
    type: z.enum(DELIVERY_TYPES),
    data: z.record(z.string(), z.string()).describe('What the notification names'),
    productName: z.string().nullable(),
    status: z.enum(DELIVERY_STATUSES),
    attempts: z.int(),
    error: z.string().nullable(),
    dueAt: field.instant.nullable(),
    createdAt: field.instant,
  })
  .meta({ id: 'WebhookDelivery' });
