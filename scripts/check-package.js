// Packs Kervan, installs the archive outside the checkout, and uses its demo.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { root } from './steps/run.js';

const folder = mkdtempSync(path.join(tmpdir(), 'kervan-package-'));
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [, url] = /ready at (\S+)/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error('The installed Kervan did not start');
}

async function use(url) {
  async function fetched(address, options) {
    const response = await fetch(new URL(address, url), options);
    if (!response.ok) throw new Error(`${address} gave ${response.status}`);
    return response;
  }
  for (const page of ['/login', '/s/marketplace', '/api/docs/']) {
    const response = await fetched(page);
    const parts = [...(await response.text()).matchAll(/"([^"]+\.(?:js|css))(?:\?[^"]*)?"/g)];
    if (parts.length === 0) throw new Error(`${page} has no script or style sheet`);
    for (const [, part] of parts) await fetched(new URL(part, response.url));
  }

  const body = JSON.stringify({ email: 'supplier@demo.test', password: 'kervan-demo' });
  const { token } = await (
    await fetched('/api/v1/auth/login', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    })
  ).json();
  const headers = { authorization: `Bearer ${token}` };
  const { items } = await (
    await fetched('/api/v1/reservations?status=CONFIRMED', { headers })
  ).json();
  await fetched(`/api/v1/reservations/${items[0].id}/voucher`, { headers });

  const form = new FormData();
  form.set('kind', 'products');
  form.set('file', await (await fetched('/api/v1/products?format=xlsx', { headers })).blob());
  await fetched('/api/v1/imports', { method: 'POST', headers, body: form });
}

let server;
try {
  const archive = npm(root, 'pack', '--pack-destination', folder).trim().split('\n').at(-1);
  writeFileSync(path.join(folder, 'package.json'), '{}');
  npm(
    folder,
    'install',
    `./${archive}`,
    '--ignore-scripts',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
  );
  server = spawn(path.join(folder, 'node_modules/.bin/kervan'), ['serve', '--demo'], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await use(await addressOf(server));
  console.log('The packed Kervan installs, and its demo works.');
} finally {
  if (server?.kill('SIGKILL')) await once(server, 'exit');
  rmSync(folder, { recursive: true, force: true });
}
