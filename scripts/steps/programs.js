import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';

import { root } from './run.js';

const onPath = (process.env.PATH ?? '').split(path.delimiter);

function findIn(folders, name) {
  return folders.map((folder) => path.join(folder, name)).find(existsSync);
}

/** Debian keeps the server's programs off the PATH, in a folder for each version. */
function debianFolders() {
  const base = '/usr/lib/postgresql';
  const versions = existsSync(base) ? readdirSync(base) : [];
  return versions.sort((a, b) => b - a).map((version) => path.join(base, version, 'bin'));
}

function majorVersion(program) {
  return Number(/\d+/.exec(spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout)?.[0]);
}

/** The folder of the server programs of PostgreSQL 15 or later, if they are installed. */
export function findPostgres() {
  return [...onPath, ...debianFolders()].find((folder) => {
    const server = findIn([folder], 'postgres');
    return server && findIn([folder], 'initdb') && majorVersion(server) >= 15;
  });
}

export function findChromium() {
  // The headless shell is the same engine with no window around it, and runs the tests in half the time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return (
    process.env.CHROMIUM_PATH ||
    names.map((name) => findIn(onPath, name)).find(Boolean) ||
    findIn(['/Applications/Google Chrome.app/Contents/MacOS'], 'Google Chrome')
  );
}

/** SeaweedFS, an S3-compatible server. CI installs it into `.tools`. */
export function findSeaweed() {
  return findIn([...onPath, path.join(root, '.tools/seaweedfs/bin')], 'weed');
}
