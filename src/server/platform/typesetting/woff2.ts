import { createRequire } from 'node:module';

interface Decoder {
  onRuntimeInitialized: () => void;
  /** Gives a view of the decoder's own memory, which the next call overwrites. */
  decompress: (file: Uint8Array) => Uint8Array | false;
}

// The package's main entry wraps this in a promise, and a font is needed in the middle of drawing.
const decoder = createRequire(import.meta.url)('wawoff2/build/decompress_binding.js') as Decoder;
await new Promise<void>((resolve) => {
  decoder.onRuntimeInitialized = resolve;
});

/**
 * fontkit can read WOFF2, but then keeps the outline of every glyph in memory, which for Chinese
 * passes a worker's limit. From TrueType it reads only the glyphs that are used.
 */
export function trueTypeOf(woff2: Uint8Array): Buffer {
  const file = decoder.decompress(woff2);
  if (!file) throw new Error('A font file is damaged. Install Kervan again.');
  return Buffer.from(file);
}
