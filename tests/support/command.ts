import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

/** The tests' set-up builds it. It starts in a fraction of the time that the source takes. */
const CLI = 'dist/server/cli.js';

/** Optimizing the embedded database's code would take longer than a short process runs. */
export const BRIEFLY = '--liftoff-only';

/** Runs `kervan` as a process of its own. A failure has its exit `code`. */
export function runCommand(args, env) {
  return promisify(execFile)(process.execPath, [BRIEFLY, CLI, ...args], {
    env,
  }).catch((failure) => failure);
}

/** `kervan serve` in a process of its own, on the real clock. */
export async function serveApart(env, args = [CLI, 'serve']) {
  const child = spawn(process.execPath, args, {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  let output = '';
  const url = await Promise.race([
    new Promise((resolve) =>
      child.stdout.on('data', (text) => {
        const [, address] = /ready at (\S+)/.exec((output += text)) ?? [];
        if (address) resolve(address);
      }),
    ),
    exited.then(() => Promise.reject(new Error(`kervan serve ended: ${output}`))),
  ]);
  return {
    url,
    pid: child.pid,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
