import { afterAll, afterEach, expect } from 'vitest';
import { serveUetds } from './uetds-server';

/** A Ministry for one test file. A request that breaks its schema fails the test. */
export async function useUetds() {
  const ministry = await serveUetds();
  afterEach(() => {
    ministry.intercept = undefined;
    ministry.refuses.clear();
    expect(ministry.breaches.splice(0)).toEqual([]);
  });
  afterAll(() => ministry.close());
  return ministry;
}
