import bidiFactory, { type Bidi, type EmbeddingLevels } from 'bidi-js';
import { hanStyleOf, MAIN_TYPEFACE, type Typeface, type Typefaces } from './fonts';

/** Text in one typeface and one direction, in the order in which it is read. */
export interface Run {
  text: string;
  typeface: Typeface;
  isRightToLeft: boolean;
}

/** A character with its marks and joiners. */
const CLUSTERS = /.(?:\p{M}|\u200c|\u200d)*/gsu;
/** Characters that have no shape and steer neither direction, joining nor line breaks. */
const SHAPELESS = /[\p{Cc}\p{Variation_Selector}\u00ad\ufeff]/gu;
const INVISIBLE = /^(?!\u200c|\u200d)\p{Default_Ignorable_Code_Point}$/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const FIELD_SEPARATOR = ' · ';

let bidi: Bidi | undefined;

/**
 * Each field of `name · age · note` takes its direction from its own first letter. Otherwise an
 * Arabic name would pull the number after it to its left. A bullet or a box before the field stays
 * on the left.
 */
function isolateFields(text: string): string {
  return text
    .split(FIELD_SEPARATOR)
    .map((field) => field.replace(/^([•☐☑☒] )?(.*)$/su, '$1\u2068$2\u2069'))
    .join(FIELD_SEPARATOR);
}

/** Read from the right, an opening bracket has the shape of a closing one. */
function mirrored(text: string): string {
  return text.replace(/\p{Bidi_Mirrored}/gu, (sign) => bidi?.getMirroredCharacter(sign) ?? sign);
}

function codeOf(character: string): string {
  return `[U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase()}]`;
}

/** A text without line breaks, with a typeface and a direction for each of its characters. */
export class Paragraph {
  text = '';
  /** Whether it is a single field that is read from the right. */
  readonly isRightToLeft: boolean = false;
  /** By index in `text`. A character that only steers the layout has none. */
  private readonly typefaces: (Typeface | undefined)[] = [];
  private readonly directions?: EmbeddingLevels;

  constructor(given: string, typefaces: Typefaces) {
    const text = given.replaceAll('\t', '    ').replace(SHAPELESS, '').normalize();
    const hasRightToLeft = RIGHT_TO_LEFT.test(text);
    const style = hanStyleOf(text);
    for (const cluster of (hasRightToLeft ? isolateFields(text) : text).match(CLUSTERS) ?? []) {
      const whole = INVISIBLE.test(cluster) ? undefined : typefaces.find(cluster, style);
      if (whole) {
        this.append(cluster, whole);
        continue;
      }
      for (const character of cluster) {
        const typeface = typefaces.find(character, style);
        if (INVISIBLE.test(character)) this.append(character, undefined);
        else if (typeface) this.append(character, typeface);
        // A character that no font has is printed as its code, so that it does not vanish.
        else this.append(codeOf(character), MAIN_TYPEFACE);
      }
    }

    if (hasRightToLeft) {
      bidi ??= bidiFactory();
      this.directions = bidi.getEmbeddingLevels(this.text, 'ltr');
      this.isRightToLeft =
        !text.includes(FIELD_SEPARATOR) && RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '');
    }
  }

  /** The runs of a part of the text, from left to right as they stand on a line. */
  runsBetween(start: number, end: number): Run[] {
    const spans: { start: number; end: number; level: number; typeface: Typeface }[] = [];
    for (let index = start; index < end; index++) {
      const typeface = this.typefaces[index];
      if (!typeface) continue;
      const last = spans.at(-1);
      const isSame = last?.end === index && last.typeface === typeface;
      const level = this.directions?.levels[index] ?? 0;
      if (isSame && last.level === level) last.end++;
      else spans.push({ start: index, end: index + 1, level, typeface });
    }
    return inVisualOrder(spans).map(({ level, typeface, ...span }) => {
      const text = this.text.slice(span.start, span.end);
      const isRightToLeft = level % 2 === 1;
      return { text: isRightToLeft ? mirrored(text) : text, typeface, isRightToLeft };
    });
  }

  private append(text: string, typeface: Typeface | undefined): void {
    this.text += text;
    while (this.typefaces.length < this.text.length) this.typefaces.push(typeface);
  }
}

/**
 * Rule L2 of Unicode's bidirectional algorithm: each level reverses what it holds. bidi-js applies
 * it to single characters, which would part a letter from its marks before it is shaped.
 */
function inVisualOrder<Span extends { level: number }>(spans: Span[], level = 0): Span[] {
  if (spans.every((span) => span.level === level)) return level % 2 ? spans.toReversed() : spans;
  const groups: Span[][] = [];
  let deeper: Span[] | undefined;
  for (const span of spans) {
    if (span.level === level) {
      groups.push([span]);
      deeper = undefined;
    } else if (deeper) deeper.push(span);
    else groups.push((deeper = [span]));
  }
  return (level % 2 ? groups.toReversed() : groups).flatMap((group) =>
    group[0]?.level === level ? group : inVisualOrder(group, level + 1),
  );
}
