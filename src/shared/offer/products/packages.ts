import { z } from 'zod';
import { stateFields } from '../../api';
import * as field from '../../fields';
import { fixedMessage } from '../../message';
import { PACKAGE_TYPES } from '../../package-types';
import { productStates } from './states';

const onlyPrimaryShares = fixedMessage('extra_has_no_quota', {
  en: 'Add-ons and extra services take no seats',
  tr: 'İlave paketler ve ek hizmetler koltuk kullanmaz',
});

export const newPackageInput = z
  .strictObject({
    name: field.line(),
    code: field.code,
    type: z
      .enum(PACKAGE_TYPES)
      .default('PRIMARY')
      .describe('An ADD_ON is sold per guest, an EXTRA_SERVICE per unit'),
    ordinal: z.int().min(0).max(1000).default(0),
    durationMinutes: field.minutes.min(1).nullable().default(null),
    sharedQuota: z.boolean().default(false).describe('Shares seats with the others so flagged'),
  })
  .superRefine(({ type, sharedQuota }, context) => {
    if (sharedQuota && type !== 'PRIMARY')
      field.report(context, ['sharedQuota'], onlyPrimaryShares);
  });
export type PackageFields = z.output<typeof newPackageInput>;

export const packageInput = newPackageInput.safeExtend({ version: field.version });

export const productPackage = z
  .object({
    id: field.id,
    name: z.string(),
    code: z.string(),
    type: z.enum(PACKAGE_TYPES),
    ordinal: z.int(),
    durationMinutes: z.int().nullable(),
    sharedQuota: z.boolean(),
    ...stateFields(productStates),
    version: z.int(),
  })
  .meta({ id: 'Package' });
export type Package = z.output<typeof productPackage>;
