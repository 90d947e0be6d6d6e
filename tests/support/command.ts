import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs `kervan` as a process of its own. A failure has its exit `code`. */
export function runCommand(args, env) {
  return promisify(execFile)(process.execPath, ['--import=tsx', 'src/server/cli.ts', ...args], {
    env,
  }).catch((failure) => failure);
}
