import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

const given = new Set();

function isFree(port) {
  return new Promise((resolve) => {
    const probe = createServer()
      .on('error', () => resolve(false))
      .listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
  });
}

/**
 * A port that is still free when a slow program comes to listen on it, or listens on it again. It
 * is below 32768, where systems give out no port by themselves.
 */
export async function freePort(from = 11_000, below = 32_768) {
  for (;;) {
    const port = randomInt(from, below);
    if (given.has(port)) continue;
    given.add(port);
    if (await isFree(port)) return port;
  }
}
