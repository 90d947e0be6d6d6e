import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { packageRoot } from '../../platform/package-root';

const FOLDER = path.join(packageRoot, 'src', 'storefront', 'assets');

function join(names: string[], type: string): { text: string; type: string; hash: string } {
  const text = names.map((name) => readFileSync(path.join(FOLDER, name), 'utf8')).join('');
  return {
    text,
    type: `${type}; charset=utf-8`,
    hash: createHash('sha256').update(text).digest('hex').slice(0, 10),
  };
}

/** `site.css` comes first, so that a feature's own stylesheet can override it. */
const stylesheets = new Set([
  'site.css',
  ...readdirSync(FOLDER)
    .filter((name) => name.endsWith('.css'))
    .sort(),
]);

/** The portal's typeface, in the scripts of the five languages. `fonts.css` names these files. */
export const FONTS = new Map(
  ['latin', 'latin-ext', 'cyrillic'].map((script) => {
    const file = `@fontsource-variable/inter/files/inter-${script}-wght-normal.woff2`;
    return [`inter-${script}.woff2`, readFileSync(createRequire(import.meta.url).resolve(file))];
  }),
);

export const ASSETS = {
  'site.css': join([...stylesheets], 'text/css'),
  'site.js': join(['site.js'], 'text/javascript'),
  'widget-frame.js': join(['widget-frame.js'], 'text/javascript'),
};

/** Served at one address for all websites, which pasted lines name. */
export const WIDGET_LOADER = join(['widget.js'], 'text/javascript');
