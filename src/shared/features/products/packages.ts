import { z } from 'zod';
import { stateFields } from '../../api';
import * as field from '../../fields';
import { PACKAGE_TYPES } from './enums';
import { productStates } from './states';

const MINUTES_IN_A_YEAR = 525_600;

export const newPackageInput = z.strictObject({
  name: field.line(),
  code: field.code,
  type: z.enum(PACKAGE_TYPES).extract(['PRIMARY']).default('PRIMARY'),
  ordinal: z.int().min(0).max(1000).default(0),
  durationMinutes: z.int().min(1).max(MINUTES_IN_A_YEAR).nullable().default(null),
  sharedQuota: z.boolean().default(false).describe('Shares seats with the others so flagged'),
});
export type PackageFields = z.output<typeof newPackageInput>;

export const packageInput = newPackageInput.extend({ version: field.version });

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
