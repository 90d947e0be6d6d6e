import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fail, root, runTool } from './run.js';

function filesUnder(input) {
  const location = path.join(root, input);
  if (!statSync(location).isDirectory()) return [input];
  return readdirSync(location)
    .sort()
    .flatMap((name) => filesUnder(path.join(input, name)));
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder).filter((name) => !/\.(test|d)\.ts$/.test(name))) {
    hash.update(`${file}\0`).update(readFileSync(path.join(root, file)));
  }
  return hash.digest('hex');
}

const stampOf = (name) => path.join(root, 'dist', `.${name}-inputs`);

/** Builds one part of `dist`, unless it was last built from these very inputs. */
async function buildPart(name, inputs, build) {
  const stamp = stampOf(name);
  const current = fingerprint([...inputs, 'src/shared', 'package-lock.json', 'scripts/steps']);
  const isFresh = existsSync(stamp) && readFileSync(stamp, 'utf8') === current;
  if (isFresh && existsSync(path.join(root, 'dist', name))) return;

  console.log(`Building dist/${name}…`);
  rmSync(stamp, { force: true });
  await build();
  writeFileSync(stamp, current);
}

const SERVER = {
  absWorkingDir: root,
  entryPoints: ['src/server/cli.ts', 'src/server/worker.ts'],
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  jsx: 'automatic',
  sourcemap: true,
};

async function buildServer() {
  const { build } = await import('esbuild');
  rmSync(path.join(root, 'dist/server'), { recursive: true, force: true });
  await build(SERVER);
}

/** Builds the server now and after every change, until the function that it gives is called. */
export async function watchServer() {
  rmSync(stampOf('server'), { force: true });
  const builds = await (await import('esbuild')).context(SERVER);
  await builds.rebuild();
  await builds.watch();
  return () => builds.dispose();
}

function buildPortal() {
  const env = { ...process.env, NODE_ENV: 'production' };
  for (const mode of ['production', 'crew']) {
    if (!runTool('vite/bin/vite.js', ['build', '--mode', mode, '--logLevel', 'warn'], { env }))
      fail('The portal did not build.');
  }
}

export function ensureServerBuilt() {
  return buildPart('server', ['src/server', 'src/storefront'], buildServer);
}

export async function ensureBuilt() {
  await ensureServerBuilt();
  await buildPart('web', ['src/web', 'vite.config.ts'], buildPortal);
}
