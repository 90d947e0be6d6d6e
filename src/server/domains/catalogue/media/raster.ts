import sharp, { type Sharp } from 'sharp';
import { damagedImage, tooManyPixels } from '../../../../shared/catalogue/media/messages';
import { MAX_IMAGE_PIXELS, type ImageFormat } from '../../../../shared/catalogue/media/schemas';
import { invalidAt } from '../../../platform/refusal';
import { FORMATS } from './formats';

export type RasterFormat = Exclude<ImageFormat, 'svg'>;

/**
 * A picture whose header has been read and is within the limit. Its width and height are those of
 * the picture turned upright.
 */
export interface Raster {
  bytes: Buffer;
  format: RasterFormat;
  width: number;
  height: number;
  frames: number;
}

const LARGE_PIXELS = 16_000_000;

// An upload is never seen twice, so the cache would only hold memory.
sharp.cache(false);
// Each further thread would need its own buffers, and the server needs the other cores.
sharp.concurrency(1);

function refuseDamaged(format: ImageFormat): never {
  throw invalidAt('file', damagedImage({ format: FORMATS[format].name }));
}

/** Walks a GIF's blocks to its end, because the decoder accepts an animation that is cut short. */
function isWholeGif(bytes: Buffer): boolean {
  const paletteSize = (flags = 0): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  let at = 13 + paletteSize(bytes[10]);
  while (bytes[at] === 0x21 || bytes[at] === 0x2c) {
    at += bytes[at] === 0x21 ? 2 : 11 + paletteSize(bytes[at + 9]);
    while (bytes[at]) at += (bytes[at] ?? 0) + 1;
    at += 1;
  }
  return bytes[at] === 0x3b;
}

/** Reads the header only, so that a small file which claims a vast picture is never unpacked. */
export async function inspectRaster(bytes: Buffer, format: RasterFormat): Promise<Raster> {
  const { autoOrient, pages: frames = 1 } = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => refuseDamaged(format));
  const { width, height } = autoOrient;
  if (width * height * frames > MAX_IMAGE_PIXELS) {
    throw invalidAt('file', tooManyPixels({ width, height, frames }));
  }
  if (format === 'gif' && !isWholeGif(bytes)) refuseDamaged(format);
  return { bytes, format, width, height, frames };
}

/** sharp writes no metadata unless asked to, which is what removes the location. */
function redraw(
  raster: Raster,
  animated: boolean,
  write: (image: Sharp) => Sharp,
): Promise<Buffer> {
  // Stricter than 'error' would refuse the harmless flaws in some phones' photos.
  const image = sharp(raster.bytes, { animated, autoOrient: !animated, failOn: 'error' });
  return write(image)
    .toBuffer()
    .catch(() => refuseDamaged(raster.format));
}

/** The picture at its own size and in its own format, and nothing else that the file held. */
export function cleanCopy(raster: Raster): Promise<Buffer> {
  const { format, width, height, frames } = raster;
  // At 50 megapixels, the usual settings save a sixth of a JPEG's size for 280 MB more memory, and a twentieth of a
  // WebP's for five times the time.
  const isLarge = width * height * frames > LARGE_PIXELS;
  const options = {
    jpeg: { quality: 90, optimiseCoding: !isLarge },
    webp: { quality: 90, effort: isLarge ? 2 : 4 },
    // A quality would make a PNG lose colours.
    png: {},
    gif: {},
  }[format];
  return redraw(raster, frames > 1, (image) => image.toFormat(format, options));
}

/** A WebP that fits in a square of this side. */
export function scaledCopy(raster: Raster, side: number, { still = false } = {}): Promise<Buffer> {
  return redraw(raster, raster.frames > 1 && !still, (image) =>
    image.resize(side, side, { fit: 'inside', withoutEnlargement: true }).webp({ effort: 2 }),
  );
}

/** Takes only a copy that Kervan has made, never an upload. */
export function asJpeg(bytes: Buffer): Promise<Buffer> {
  return sharp(bytes).flatten({ background: 'white' }).jpeg().toBuffer();
}
