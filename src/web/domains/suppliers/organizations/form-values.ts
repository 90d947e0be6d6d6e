import type { UseFormReturnType } from '@mantine/form';
import { z } from 'zod';
import { EMPTY_PHONE } from '../../../kit/inputs/phone-input';

/**
 * These schemas accept anything that can be typed into the inputs. They are also used to read a
 * stored draft.
 */

const licenseValues = z.object({
  type: z.string().nullable(),
  number: z.string(),
  issueAuthority: z.string(),
  issueDate: z.string().nullable(),
  expirationDate: z.string().nullable(),
});
export type LicenseValues = z.output<typeof licenseValues>;

export const companyValues = z.object({
  name: z.string(),
  legalTitle: z.string(),
  organizationType: z.string().nullable(),
  companyType: z.string().nullable(),
  country: z.string(),
  city: z.string(),
  taxOffice: z.string(),
  taxNumber: z.string(),
  website: z.string(),
  licenses: z.array(licenseValues),
});
export type CompanyValues = z.output<typeof companyValues>;

export const contactValues = z.object({
  firstName: z.string(),
  lastName: z.string(),
  role: z.string(),
  email: z.string(),
  phone: z.object({ dialCode: z.string(), number: z.string() }),
});
export type ContactValues = z.output<typeof contactValues>;

export const NO_COMPANY: CompanyValues = {
  name: '',
  legalTitle: '',
  organizationType: null,
  companyType: null,
  country: 'TR',
  city: '',
  taxOffice: '',
  taxNumber: '',
  website: '',
  licenses: [],
};

export const NO_CONTACT: ContactValues = {
  firstName: '',
  lastName: '',
  role: '',
  email: '',
  phone: EMPTY_PHONE,
};

type AnyForm = UseFormReturnType<Record<string, unknown>>;

/** One part of a form, wherever in the form's values it sits. */
export interface FormPart<Values> {
  values: Values;
  input: (path: string) => ReturnType<AnyForm['getInputProps']>;
  set: (path: string, value: unknown) => void;
  append: (path: string, item: unknown) => void;
  remove: (path: string, index: number) => void;
}

export function partOf<Whole extends Record<string, unknown>, Values>(
  whole: UseFormReturnType<Whole>,
  prefix: string,
  values: Values,
): FormPart<Values> {
  const form = whole as unknown as AnyForm;
  return {
    values,
    input: (path) => form.getInputProps(prefix + path),
    set: (path, value) => form.setFieldValue(prefix + path, value),
    append: (path, item) => form.insertListItem(prefix + path, item as never),
    remove: (path, index) => form.removeListItem(prefix + path, index),
  };
}
