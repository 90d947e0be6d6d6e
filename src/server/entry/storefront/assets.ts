import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../platform/package-root';

function read(name: string, type: string): { text: string; type: string; hash: string } {
  const text = readFileSync(path.join(packageRoot, 'src', 'storefront', 'assets', name), 'utf8');
  return {
    text,
    type: `${type}; charset=utf-8`,
    hash: createHash('sha256').update(text).digest('hex').slice(0, 10),
  };
}

export const ASSETS = {
  'site.css': read('site.css', 'text/css'),
  'site.js': read('site.js', 'text/javascript'),
};
