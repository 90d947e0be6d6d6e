import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(path.join(folder, 'package.json'))) return folder;
  if (folder === path.dirname(folder)) throw new Error('Kervan cannot find its package.json');
  return findRoot(path.dirname(folder));
}

/** The package's folder, whether this code runs from `src` or bundled in `dist`. */
export const packageRoot = findRoot(path.dirname(fileURLToPath(import.meta.url)));
