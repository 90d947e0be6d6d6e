import { z } from 'zod';
import { storageKey } from '../../../api/storage';
import { companyValues, contactValues, NO_COMPANY, NO_CONTACT } from '../organizations/form-values';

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

export const EMPTY_DRAFT: Draft = {
  account: { name: '', email: '', password: '' },
  company: NO_COMPANY,
  manager: NO_CONTACT,
  sameAsManager: false,
  personal: NO_CONTACT,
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
