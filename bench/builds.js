// The programs that are measured, each in a process of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createInterface } from 'node:readline';

export const TODAY = { name: 'today', root: path.resolve(import.meta.dirname, '..') };

/** Unpacks a commit into the folder, installs its own dependencies and builds it, unless that is done. */
export async function buildOf(commit, folder) {
  const git = (...args) => execFileSync('git', args, { cwd: TODAY.root, encoding: 'utf8' }).trim();
  const hash = git('rev-parse', '--verify', '--end-of-options', `${commit}^{commit}`);
  const name = hash.slice(0, 7);
  const root = path.join(folder, `build-${name}`);
  const done = path.join(root, '.built');
  if (!existsSync(done)) {
    console.error(`Building ${name}…`);
    await rm(root, { recursive: true, force: true });
    await mkdir(root);
    git('archive', '--output', path.join(root, 'source.tar'), hash);
    const options = { cwd: root, stdio: ['ignore', process.stderr, 'inherit'] };
    execFileSync('tar', ['-xf', 'source.tar'], options);
    execFileSync(process.execPath, ['scripts/build.js'], options);
    await writeFile(done, '');
  }
  return { name, root };
}

/** Starts a server with probe.js inside it. */
export async function serve(env, ...args) {
  const probe = new URL('probe.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', probe, ...args], {
    env,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const url = await Promise.race([
    new Promise((resolve) =>
      createInterface(child.stdout).on('line', (line) => {
        const [, address] = /ready at (\S+)/.exec(line) ?? [];
        if (address) resolve(address);
        // Kervan logs an error at level 50. It says why a request got a 500.
        if (/"level":(50|"error")/.test(line)) console.error(line);
      }),
    ),
    exited.then(() => Promise.reject(new Error(`${args.join(' ')} ended before it was ready`))),
  ]);
  return {
    url,
    pause: () => child.kill('SIGSTOP'),
    resume: () => child.kill('SIGCONT'),
    /** What probe.js has seen since it was last asked. */
    async probe() {
      child.send('report');
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

export function serveKervan({ root }, variables) {
  return serve(variables, path.join(root, 'dist/server/cli.js'), 'serve');
}
