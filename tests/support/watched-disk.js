/**
 * Loaded into a Kervan process with --import, and told by WATCHED_DISK of a folder. It appends each sync
 * and rename to the file `calls` there. While that folder has a file `full`, a write fails for lack of
 * room if its path contains the text of that file.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';

const { openSync, writeSync, fsyncSync, existsSync, readFileSync } = fs;
const { open, rename, writeFile } = fs.promises;
const full = path.join(process.env.WATCHED_DISK, 'full');
const calls = openSync(path.join(process.env.WATCHED_DISK, 'calls'), 'a');
const names = new Map();

const note = (call) => writeSync(calls, `${call}\n`);

function needRoom(name = '') {
  if (existsSync(full) && name.includes(readFileSync(full, 'utf8')))
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
}

Object.assign(fs, {
  openSync(name, ...rest) {
    const descriptor = openSync(name, ...rest);
    names.set(descriptor, String(name));
    return descriptor;
  },
  writeSync(descriptor, ...rest) {
    needRoom(names.get(descriptor));
    return writeSync(descriptor, ...rest);
  },
  fsyncSync(descriptor) {
    fsyncSync(descriptor);
    note(`sync ${names.get(descriptor)}`);
  },
});

Object.assign(fs.promises, {
  async open(name, ...rest) {
    const handle = await open(name, ...rest);
    const sync = handle.sync.bind(handle);
    return Object.assign(handle, { sync: () => sync().then(() => note(`sync ${name}`)) });
  },
  async rename(from, to) {
    await rename(from, to);
    note(`rename ${from} ${to}`);
  },
  async writeFile(name, content, options) {
    await writeFile(name, content, options);
    needRoom(name);
    if (options?.flush) note(`sync ${name}`);
  },
});
syncBuiltinESMExports();
