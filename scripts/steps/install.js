import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fail, root, run } from './run.js';

// This file runs before anything is installed, so it may import only Node's own modules.

function packagesIn(lockFile) {
  const file = path.join(root, lockFile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** Compares the lock file with npm's record of what it last installed, whoever ran it. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([name, wanted]) => {
    if (name === '') return true;
    if (!installed[name]) return wanted.optional;
    return installed[name].version === wanted.version && existsSync(path.join(root, name));
  });
}

export function ensureInstalled() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Kervan needs Node 20.19 or later; this is ${process.versions.node}.`);
  }
  if (isInstalled()) return;

  console.log('Installing dependencies…');
  // No dependency needs an install script, so none gets to run one.
  const args = [
    'ci',
    '--global=false',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ];
  if (!run('npm', args, { shell: process.platform === 'win32' })) fail('npm ci failed.');
}
