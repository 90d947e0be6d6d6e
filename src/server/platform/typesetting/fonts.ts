import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { trueTypeOf } from './woff2';

export type Weight = 'regular' | 'bold';

/** One font file. Fontsource cuts a large family into many, so a name loads little of it. */
export interface Typeface {
  name: string;
  /** Whether its marks stack above and below a letter, so that a line needs more height. */
  isTall: boolean;
  open: (weight: Weight) => Font;
}

/** Each is the package `@fontsource-variable/noto-sans-NAME`. */
const SCRIPTS = [
  'arabic',
  'hebrew',
  'syriac',
  'thaana',
  'georgian',
  'ethiopic',
  'devanagari',
  'bengali',
  'gurmukhi',
  'gujarati',
  'oriya',
  'tamil',
  'telugu',
  'kannada',
  'malayalam',
  'sinhala',
  'thai',
  'khmer',
  'myanmar',
];
const TALL_FAMILIES = [...SCRIPTS.map((script) => `noto-sans-${script}`), 'noto-serif-tibetan'];
const HAN_STYLES = ['sc', 'tc', 'jp', 'kr', 'hk'] as const;

/** Chinese, Japanese and Korean draw some of their shared characters differently. */
export type HanStyle = (typeof HAN_STYLES)[number];

/** DejaVu has only part of Arabic, Hebrew, Georgian and Thai, and a word must keep to one font. */
const BETTER_IN_NOTO = /^[\u0590-\u1cff\ufb1d-\ufefc]/;
const JOINERS = /\u200c|\u200d/g;

function readPackageFile(path: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(path));
}

function readFont(path: string): Font {
  const file = readPackageFile(path);
  return create(path.endsWith('.woff2') ? trueTypeOf(file) : file) as Font;
}

const dejaVu: Partial<Record<Weight, Font>> = {};

/** Has Latin, Cyrillic, Greek, Armenian and Lao, with ₺, ₽ and many other signs. */
export const MAIN_TYPEFACE: Typeface = {
  name: 'dejavu',
  isTall: false,
  open: (weight) =>
    (dejaVu[weight] ??= readFont(
      `dejavu-fonts-ttf/ttf/DejaVuSans${weight === 'bold' ? '-Bold' : ''}.ttf`,
    )),
};

interface Subset {
  name: string;
  characters: RegExp;
}

const subsetsByFamily = new Map<string, Subset[]>();

/** A family's own files, without those for Latin and the signs that every family repeats. */
function subsetsOf(family: string): Subset[] {
  let subsets = subsetsByFamily.get(family);
  if (!subsets) {
    const ranges = JSON.parse(
      readPackageFile(`@fontsource-variable/${family}/unicode.json`).toString(),
    ) as Record<string, string>;
    subsets = Object.entries(ranges)
      .filter(([name]) => name.startsWith('[') || family.endsWith(name))
      .map(([name, list]) => ({
        name: `${family}-${name.replace(/[[\]]/g, '')}`,
        characters: new RegExp(
          `[${list.replace(/U\+|,/g, ' ').replace(/\w+/g, '\\u{$&}').replaceAll(' ', '')}]`,
          'u',
        ),
      }));
    subsetsByFamily.set(family, subsets);
  }
  return subsets;
}

export function hanStyleOf(text: string): HanStyle {
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) return 'jp';
  return /\p{Script=Hangul}/u.test(text) ? 'kr' : 'sc';
}

/** Finds typefaces for one document. Their memory is freed with the document. */
export class Typefaces {
  private readonly opened = new Map<string, Typeface>();
  private readonly chosen = new Map<string, Typeface | undefined>();

  constructor(private readonly weight: Weight) {}

  /** The typeface that has a character and all of its marks, if any has. */
  find(cluster: string, style: HanStyle): Typeface | undefined {
    const key = style + cluster;
    if (!this.chosen.has(key)) this.chosen.set(key, this.search(cluster, style));
    return this.chosen.get(key);
  }

  private search(cluster: string, style: HanStyle): Typeface | undefined {
    const characters = Array.from(cluster.replace(JOINERS, ''));
    const hasAll = (typeface: Typeface): boolean =>
      characters.every((each) =>
        typeface.open(this.weight).hasGlyphForCodePoint(each.codePointAt(0) ?? 0),
      );
    const isInMain = hasAll(MAIN_TYPEFACE);
    if (isInMain && !BETTER_IN_NOTO.test(cluster)) return MAIN_TYPEFACE;

    const hanFamilies = [...new Set([style, ...HAN_STYLES])].map((each) => `noto-sans-${each}`);
    for (const family of [...TALL_FAMILIES, 'noto-emoji', ...hanFamilies]) {
      for (const subset of subsetsOf(family)) {
        if (!subset.characters.test(characters[0] ?? '')) continue;
        const typeface = this.open(family, subset.name);
        if (hasAll(typeface)) return typeface;
      }
    }
    return isInMain ? MAIN_TYPEFACE : undefined;
  }

  private open(family: string, name: string): Typeface {
    let typeface = this.opened.get(name);
    if (!typeface) {
      const file = readFont(`@fontsource-variable/${family}/files/${name}-wght-normal.woff2`);
      const fonts: Partial<Record<Weight, Font>> = {};
      typeface = {
        name,
        isTall: TALL_FAMILIES.includes(family),
        open: (weight) =>
          (fonts[weight] ??= file.getVariation({ wght: weight === 'bold' ? 700 : 400 })),
      };
      this.opened.set(name, typeface);
    }
    return typeface;
  }
}
