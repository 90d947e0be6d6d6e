import { z } from 'zod';
import { storageKey } from '../../api/storage';
import { EMPTY_PHONE } from '../../kit/inputs/phone-input';
import { companyValues, contactValues } from '../organizations/form-values';

/** In session storage, which outlives a reload but leaves nothing behind on a shared computer. */
const KEY = storageKey('registration');

const draft = z.object({
  account: z.object({ name: z.string(), email: z.string(), password: z.string() }),
  company: companyValues,
  manager: contactValues,
  sameAsManager: z.boolean(),
  personal: contactValues,
});
export type Draft = z.output<typeof draft>;

const NOBODY = { firstName: '', lastName: '', role: '', email: '', phone: EMPTY_PHONE };

export const EMPTY_DRAFT: Draft = {
  account: { name: '', email: '', password: '' },
  company: {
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
  },
  manager: NOBODY,
  sameAsManager: false,
  personal: NOBODY,
};

export function readDraft(): Draft | undefined {
  try {
    return draft.parse(JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}

/** The password is never stored. Null forgets the draft. */
export function keepDraft(values: Draft | null): void {
  try {
    if (values === null) return sessionStorage.removeItem(KEY);
    const account = { ...values.account, password: '' };
    sessionStorage.setItem(KEY, JSON.stringify({ ...values, account }));
  } catch {
    // Where the browser refuses storage, the form works on without a draft.
  }
}
