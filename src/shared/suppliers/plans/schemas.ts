import { z } from 'zod';
import { listFields, named, stateFields } from '../../api';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { ENTRY_STATUSES, entryStates } from '../../catalogue/dictionaries/states';
import { PACKAGE_TYPES } from '../../package-types';

export const PLAN_PERIODS = ['MONTHLY', 'YEARLY', 'ONCE'] as const;
export const LIMITED = ['products', 'staff', 'websites'] as const;
export type Limited = (typeof LIMITED)[number];

const onlyPrimaryIsDefault = fixedMessage('default_must_be_primary', {
  en: 'Only a primary package can be the default',
  tr: 'Yalnızca bir ana paket varsayılan olabilir',
});
const raisesNothing = fixedMessage('add_on_raises_nothing', {
  en: 'An add-on must raise at least one limit',
  tr: 'İlave paket en az bir sınırı yükseltmelidir',
});
const serviceHasNoLimits = fixedMessage('service_has_no_limits', {
  en: 'An extra service changes no limit',
  tr: 'Ek hizmet hiçbir sınırı değiştirmez',
});

const limit = z.int().min(0).max(1_000_000).nullable().default(null);
const limits = z
  .strictObject({ products: limit, staff: limit, websites: limit })
  .describe('In a PRIMARY, null is no limit. An ADD_ON’s are added to those.');
export type Limits = z.output<typeof limits>;

export const planFields = z
  .strictObject({
    name: field.line({ max: 100 }),
    description: field.optionalText(500),
    type: z.enum(PACKAGE_TYPES),
    price: field.amount,
    currency: field.currency,
    period: z.enum(PLAN_PERIODS),
    limits: limits.prefault({}),
    isDefault: z.boolean().default(false).describe('New organizations get it'),
  })
  .superRefine(({ type, limits, isDefault }, context) => {
    const raises = LIMITED.some((name) => limits[name]);
    if (isDefault && type !== 'PRIMARY') field.report(context, ['isDefault'], onlyPrimaryIsDefault);
    if (type === 'ADD_ON' && !raises) field.report(context, ['limits', 'products'], raisesNothing);
    if (type === 'EXTRA_SERVICE' && raises) field.report(context, ['limits'], serviceHasNoLimits);
  });
export type PlanFields = z.output<typeof planFields>;
export const planInput = planFields.safeExtend({ version: field.version });
export type PlanInput = z.output<typeof planInput>;

export const PLAN_SORTS = ['name', 'type', 'price', 'status'] as const;
export const planQuery = z.strictObject({
  ...listFields(PLAN_SORTS, 'type'),
  type: z.enum(PACKAGE_TYPES).optional(),
  status: z.enum(ENTRY_STATUSES).optional(),
});
export type PlanQuery = z.output<typeof planQuery>;

const counts = z.object({
  products: z.int().nullable(),
  staff: z.int().nullable(),
  websites: z.int().nullable(),
});
const priced = {
  type: z.enum(PACKAGE_TYPES),
  price: z.int(),
  currency: field.currency,
  period: z.enum(PLAN_PERIODS),
};

export const saasPackage = z
  .object({
    id: field.id,
    name: z.string(),
    description: z.string().nullable(),
    ...priced,
    limits: counts,
    isDefault: z.boolean(),
    subscribers: z.int().nullable().describe('Organizations that have it; null except for admins'),
    ...stateFields(entryStates),
    version: z.int(),
  })
  .meta({ id: 'SaasPackage' });
export type Plan = z.output<typeof saasPackage>;

const quantity = z.int().min(1).max(1000);

export const asPreviewed = z.strictObject({
  digest: z
    .string()
    .max(100)
    .optional()
    .describe('From the preview. The change is refused if its amounts are no longer those.'),
});

export const subscriptionChoice = z.strictObject({
  packageId: field.id.describe('A PRIMARY replaces the present one'),
  quantity: quantity.default(1),
});
export type SubscriptionChoice = z.output<typeof subscriptionChoice>;
export const subscriptionInput = subscriptionChoice.extend(asPreviewed.shape);
export type SubscriptionInput = z.output<typeof subscriptionInput>;

export const quantityInput = asPreviewed.extend({ quantity });
export const quantityChoice = z.strictObject({
  quantity: z.int().min(0).max(1000).describe('0 previews ending it'),
});

const money = { amount: z.int(), currency: field.currency };

export const packagePreview = z
  .object({
    lines: z
      .array(
        z.object({
          name: z.string(),
          quantity: z.int(),
          from: z.iso.date(),
          to: z.iso.date().nullable().describe('Inclusive; null for a package that is paid once'),
          ...money,
        }),
      )
      .describe('A charge is positive, and a credit negative'),
    totals: z.array(z.object(money)).describe('One for each currency'),
    rate: z
      .object({ ...money, period: z.enum(PLAN_PERIODS) })
      .nullable()
      .describe('What each period costs from now on; null when a package is ended'),
    awaitsApproval: z.boolean().describe('Nothing is charged before the organization is approved'),
    digest: z.string().describe('Send it with the change'),
  })
  .meta({ id: 'PackagePreview' });
export type PackagePreview = z.output<typeof packagePreview>;

const used = z.object({ used: z.int(), limit: z.int().nullable() });

export const subscriptionState = z
  .object({
    primary: named.describe('Before approval, this is the default package'),
    items: z.array(
      z.object({
        id: field.id,
        packageId: field.id,
        name: z.string(),
        ...priced,
        quantity: z.int(),
        startedAt: field.instant,
      }),
    ),
    usage: z.object({ products: used, staff: used, websites: used }),
  })
  .meta({ id: 'Subscriptions' });
export type SubscriptionState = z.output<typeof subscriptionState>;
