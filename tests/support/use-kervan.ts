import { afterAll, inject } from 'vitest';
import { launchKervan } from './kervan';

/** A new installation for one test file: `const kervan = await useKervan();` at its top. */
export async function useKervan(options?) {
  const kervan = await launchKervan(inject('templates'), options);
  afterAll(() => kervan.close());
  return kervan;
}
