import sharp from 'sharp';
import {
  damagedImage,
  imageTooLarge,
  svgTooComplex,
} from '../../../shared/features/media/messages';
import {
  MAX_IMAGE_BYTES,
  type ImageFormat,
  type ImageSize,
} from '../../../shared/features/media/schemas';
import { invalidAt, Refusal } from '../../platform/refusal';
import { formatOf } from './formats';
import { cleanCopy, inspectRaster, scaledCopy } from './raster';
import { cleanSvg } from './svg';

const THUMBNAIL_SIDE = 480;
const WEB_SIDE = 1600;
const SVG_SECONDS = 10;

export interface PreparedImage {
  format: ImageFormat;
  width: number;
  height: number;
  /** An SVG has no web size: it is its own. */
  sizes: Partial<Record<ImageSize, Buffer>>;
}

async function prepareSvg(bytes: Buffer): Promise<PreparedImage> {
  const full = await cleanSvg(bytes);
  // A drawing is only ever rendered at the thumbnail's size, whatever size it states.
  const drawing = sharp(full, { limitInputPixels: false });
  const { width, height } = await drawing.metadata().catch(() => {
    throw invalidAt('file', damagedImage({ format: 'SVG' }));
  });
  const thumbnail = await drawing
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside' })
    .webp({ quality: 85, effort: 0 })
    .timeout({ seconds: SVG_SECONDS })
    .toBuffer()
    .catch(() => {
      throw invalidAt('file', svgTooComplex);
    });
  return { format: 'svg', width, height, sizes: { thumbnail, full } };
}

/** Makes what is stored of an upload, or refuses it with the cause. The upload itself is not kept. */
export async function prepareImage(bytes: Buffer): Promise<PreparedImage> {
  if (bytes.length > MAX_IMAGE_BYTES) throw new Refusal(413, imageTooLarge);
  const format = formatOf(bytes);
  if (format === 'svg') return prepareSvg(bytes);

  const raster = await inspectRaster(bytes, format);
  const sizes = {
    full: await cleanCopy(raster),
    web: await scaledCopy(raster, WEB_SIDE),
    thumbnail: await scaledCopy(raster, THUMBNAIL_SIDE, { still: true }),
  };
  return { format, width: raster.width, height: raster.height, sizes };
}
