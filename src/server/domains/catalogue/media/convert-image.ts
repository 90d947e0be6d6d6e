import sharp from 'sharp';
import { damagedImage, svgTooComplex } from '../../../../shared/catalogue/media/messages';
import { type ImageFormat, type ImageSize } from '../../../../shared/catalogue/media/schemas';
import { invalidAt } from '../../../platform/refusal';
import { cleanCopy, inspectRaster, type RasterFormat, scaledCopy } from './raster';
import { cleanSvg } from './svg';

const THUMBNAIL_SIDE = 480;
const WEB_SIDE = 1600;

export interface PreparedImage {
  format: ImageFormat;
  width: number;
  height: number;
  /** An SVG has no web size, because the full file is served in its place. */
  sizes: Partial<Record<ImageSize, Buffer>>;
}

export async function convertSvg(bytes: Buffer): Promise<PreparedImage> {
  const full = await cleanSvg(bytes);
  // A drawing is only ever rendered at the thumbnail's size, whatever size it states.
  const drawing = sharp(full, { limitInputPixels: false });
  const { width, height } = await drawing.metadata().catch(() => {
    throw invalidAt('file', damagedImage({ format: 'SVG' }));
  });
  const thumbnail = await drawing
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside' })
    .webp({ quality: 85, effort: 0 })
    .toBuffer()
    .catch(() => {
      throw invalidAt('file', svgTooComplex);
    });
  return { format: 'svg', width, height, sizes: { thumbnail, full } };
}

export async function convertRaster({
  bytes,
  format,
}: {
  bytes: Buffer;
  format: RasterFormat;
}): Promise<PreparedImage> {
  const raster = await inspectRaster(bytes, format);
  const sizes = {
    full: await cleanCopy(raster),
    web: await scaledCopy(raster, WEB_SIDE),
    thumbnail: await scaledCopy(raster, THUMBNAIL_SIDE, { still: true }),
  };
  return { format, width: raster.width, height: raster.height, sizes };
}
