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
export async function serveApart(env, args = ['--import=tsx', 'src/server/cli.ts', 'serve']) {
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
