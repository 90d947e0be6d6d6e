import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

/** Runs `kervan` as a process of its own. A failure has its exit `code`. */
export function runCommand(args, env) {
  return promisify(execFile)(process.execPath, ['--import=tsx', 'src/server/cli.ts', ...args], {
    env,
  }).catch((failure) => failure);
}

/** `kervan serve` in a process of its own, on the real clock. */
export async function serveApart(env) {
  const child = spawn(process.execPath, ['--import=tsx', 'src/server/cli.ts', 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [greeting] = await Promise.race([once(child.stdout, 'data'), exited]);
  return {
    url: /http:\S+\d/.exec(greeting)[0],
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}
