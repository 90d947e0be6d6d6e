import { Parser } from 'htmlparser2';
import {
  damagedImage,
  notAnImage,
  svgTooComplex,
} from '../../../../shared/catalogue/media/messages';
import { MAX_IMAGE_PIXELS } from '../../../../shared/catalogue/media/schemas';
import { decodeText, XML_ENCODINGS } from '../../../platform/decode';
import { invalidAt } from '../../../platform/refusal';
import { formatOf } from './formats';
import { cleanCopy, inspectRaster } from './raster';

/**
 * The elements that are kept, which are those that draw. Scripts, foreign content and metadata are
 * dropped. So is animation, which can set a link.
 */
const ELEMENTS = new Set(
  `svg g defs symbol use switch title desc style image path rect circle ellipse line polyline polygon
   text tspan textPath linearGradient radialGradient stop pattern clipPath mask marker filter feBlend
   feColorMatrix feComponentTransfer feComposite feDiffuseLighting feDisplacementMap feDistantLight
   feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode
   feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence`.split(
    /\s+/,
  ),
);

const NAMESPACES = ' xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
const MOST_ELEMENTS = 100_000;
const MOST_EMBEDDED = 100;
const MAX_DEPTH = 200;

/** A piece of markup, or the bytes of a picture that was embedded as a `data:` address. */
type Piece = string | Buffer;

function escaped(text: string): string {
  return text
    .replace(/[^\P{Cc}\t\n\r]/gu, '')
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/**
 * Renames every CSS construct that can fetch something, so that a browser ignores it. Deleting the
 * construct could join the text on either side into a new one. Backslashes are dropped, because an
 * escape could hide such a construct.
 */
function withoutFetching(css: string): string {
  return css
    .replace(/\\|[^\P{Cc}\t\n\r]/gu, '')
    .replace(/@import/gi, '@removed')
    .replace(/(url|src|image|image-set)\((?![ \t\n]*["']?(#|data:font\/))/gi, 'removed(');
}

function attribute(element: string, name: string, value: string): Piece[] {
  if (name === 'href' || name === 'xlink:href') {
    if (value.startsWith('#')) return [` ${name}="${escaped(value)}"`];
    const prefix = /^data:image\/(png|gif|jpe?g|webp);base64,/i.exec(value)?.[0];
    if (!prefix || !['image', 'feImage'].includes(element)) return [];
    return [` ${name}="`, Buffer.from(value.slice(prefix.length), 'base64'), '"'];
  }
  const isPlain = /^(?!on|xmlns)[a-z][a-z\d-]*$/i.test(name) || name === 'xml:space';
  return isPlain ? [` ${name}="${escaped(withoutFetching(value))}"`] : [];
}

/** Writes a new document from the parts of the old that are known to be harmless. */
function rewrite(source: string): Piece[] {
  const pieces: Piece[] = [];
  /** The open elements. Null stands for an element that is dropped with all its content. */
  const open: (string | null)[] = [];
  let count = 0;
  let text = '';
  let isComplete = false;

  // The parser gives text in parts, and CSS must be judged whole.
  function flushText(): void {
    if (text) pieces.push(escaped(open.at(-1) === 'style' ? withoutFetching(text) : text));
    text = '';
  }

  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.replace(/^svg:/, '').replace(/^a$/, 'g');
        const isRoot = count++ === 0;
        if (isRoot && name !== 'svg') throw invalidAt('file', notAnImage);
        if (count > MOST_ELEMENTS || open.length > MAX_DEPTH)
          throw invalidAt('file', svgTooComplex);

        const parent = open.at(-1);
        if (!isRoot && (!parent || parent === 'style' || !ELEMENTS.has(name))) {
          open.push(null);
          return;
        }
        flushText();
        open.push(name);
        pieces.push(`<${name}${isRoot ? NAMESPACES : ''}`);
        for (const entry of Object.entries(attributes)) pieces.push(...attribute(name, ...entry));
        pieces.push('>');
      },
      ontext(part) {
        if (open.at(-1)) text += part;
      },
      onclosetag() {
        const name = open.at(-1);
        if (name) {
          flushText();
          pieces.push(`</${name}>`);
        }
        open.pop();
        isComplete ||= open.length === 0;
      },
    },
    { xmlMode: true },
  );
  // Ending the parser would close what the file left open, and hide that it is cut short.
  parser.write(source);
  if (isComplete) return pieces;
  throw invalidAt('file', source.includes('<svg') ? damagedImage({ format: 'SVG' }) : notAnImage);
}

/** An SVG that can run no script and fetch nothing. Photos inside it are cleaned like any other. */
export async function cleanSvg(bytes: Buffer): Promise<Buffer> {
  const written: string[] = [];
  let pictures = 0;
  let pixels = 0;

  for (const piece of rewrite(decodeText(bytes, XML_ENCODINGS))) {
    if (typeof piece === 'string') {
      written.push(piece);
      continue;
    }
    const format = formatOf(piece);
    if (format === 'svg') throw invalidAt('file', svgTooComplex);
    const raster = await inspectRaster(piece, format);
    pixels += raster.width * raster.height * raster.frames;
    if (++pictures > MOST_EMBEDDED || pixels > MAX_IMAGE_PIXELS) {
      throw invalidAt('file', svgTooComplex);
    }
    written.push(`data:image/${format};base64,${(await cleanCopy(raster)).toString('base64')}`);
  }
  return Buffer.from(written.join(''));
}
