import {
  emptyFile,
  heicPhoto,
  notAnImage,
  otherFormat,
  videoFile,
} from '../../../../shared/catalogue/media/messages';
import type { ImageFormat } from '../../../../shared/catalogue/media/schemas';
import type { Message } from '../../../../shared/message';
import { SIGNATURE_OF } from '../../../platform/file-signatures';
import { invalidAt } from '../../../platform/refusal';

export const FORMATS: Record<ImageFormat, { name: string; contentType: string }> = {
  png: { name: 'PNG', contentType: 'image/png' },
  gif: { name: 'GIF', contentType: 'image/gif' },
  jpeg: { name: 'JPEG', contentType: 'image/jpeg' },
  webp: { name: 'WebP', contentType: 'image/webp' },
  svg: { name: 'SVG', contentType: 'image/svg+xml' },
};

export const SIGNATURE_BYTES = 1024;

/**
 * The first bytes of each format, read as Latin-1. An unsupported format that users often upload
 * has its own refusal.
 */
const SIGNATURES: [RegExp, ImageFormat | Message][] = [
  [SIGNATURE_OF.png, 'png'],
  [SIGNATURE_OF.gif, 'gif'],
  [SIGNATURE_OF.jpeg, 'jpeg'],
  [SIGNATURE_OF.webp, 'webp'],
  [/^.{4}ftyp.{0,24}avi[fs]/s, otherFormat({ format: 'AVIF' })],
  [/^.{4}ftyp(hei[cmsx]|hev[cx]|m[is]f1)/s, heicPhoto],
  [/^(.{4}ftyp(iso|mp4|qt|M4V|3gp)|RIFF.{4}AVI |.E\xdf\xa3)/s, videoFile],
  [SIGNATURE_OF.pdf, otherFormat({ format: 'PDF' })],
  [/^(II\*\0|MM\0\*)/, otherFormat({ format: 'TIFF' })],
  [/^BM.{4}\0{4}/s, otherFormat({ format: 'BMP' })],
  // Matches any markup, in UTF-8 or UTF-16. Only parsing shows whether the markup is an SVG.
  [/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*</, 'svg'],
];

/** Judges by content alone, because the sender can give a file any name and declare any type. */
export function formatOf(bytes: Buffer): ImageFormat {
  if (bytes.length === 0) throw invalidAt('file', emptyFile);
  const head = bytes.toString('latin1', 0, SIGNATURE_BYTES);
  const verdict = SIGNATURES.find(([signature]) => signature.test(head))?.[1] ?? notAnImage;
  if (typeof verdict !== 'string') throw invalidAt('file', verdict);
  return verdict;
}
