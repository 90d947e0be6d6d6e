import { checkStore } from '../../src/server/domains/console/backups/check';

/** The results of `kervan check`, one for each of its names. */
export function runCheck({ system: { transaction, providers, clock } }) {
  return checkStore({ transaction, storage: providers.storage }, clock.now());
}

/** What `kervan check` finds, in words. */
export async function differencesIn(kervan) {
  return (await runCheck(kervan)).flatMap(({ examples }) => examples);
}
