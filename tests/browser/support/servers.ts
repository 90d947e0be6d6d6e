import { subscribe } from 'node:diagnostics_channel';
import { launchKervan } from '../../support/kervan';

/** What a test can use of its Kervan without changing it, except by a request. */
const HARMLESS = ['url', 'as', 'anonymous', 'clock', 'then'];

/**
 * Starts a worker's Kervans, one at a time and on one port, because the browser caches files by
 * their address. Tests that agree to share one pass it on until one of them does more than sign in
 * and read.
 */
export function serversOn(port) {
  let running;

  subscribe('http.server.request.start', ({ request: { method, url } }) => {
    if (running && method !== 'GET' && url !== '/api/v1/auth/login') running.isSpent = true;
  });

  async function close() {
    await running?.kervan.close();
    running = undefined;
  }

  async function launch({ demo, settings }, options) {
    const kervan = await launchKervan(JSON.parse(process.env.KERVAN_TEST_TEMPLATES), {
      demo,
      settings: { PORT: String(port), ...settings },
    });
    return { kervan, options, startedAt: kervan.clock.now() };
  }

  return {
    close,
    async take(wanted) {
      const options = JSON.stringify(wanted);
      if (running?.options !== options) await close();
      const taken = (running ??= await launch(wanted, options));
      taken.isSpent = !wanted.sharesKervan;
      return new Proxy(taken.kervan, {
        get(kervan, name) {
          if (typeof name === 'string' && !HARMLESS.includes(name)) taken.isSpent = true;
          return kervan[name];
        },
      });
    },
    async giveBack() {
      if (running.isSpent || running.kervan.clock.now() !== running.startedAt) await close();
    },
  };
}
