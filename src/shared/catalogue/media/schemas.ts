import { z } from 'zod';
import { id, instant, line, optionalLine, saying, version } from '../../fields';
import { notAVideoLink } from './messages';

export const MEDIA_KINDS = ['IMAGE', 'VIDEO'] as const;

/** A record has at most one MAIN image and one MAIN video. */
export const MEDIA_TYPES = ['MAIN', 'HERO', 'GALLERY', 'ICON'] as const;
export type MediaType = (typeof MEDIA_TYPES)[number];

export const IMAGE_FORMATS = ['png', 'gif', 'jpeg', 'webp', 'svg'] as const;
export type ImageFormat = (typeof IMAGE_FORMATS)[number];

export const IMAGE_SIZES = ['thumbnail', 'web', 'full'] as const;
export type ImageSize = (typeof IMAGE_SIZES)[number];

export const MAX_IMAGE_BYTES = 10 * 1024 * 1024;
export const MAX_IMAGE_PIXELS = 50_000_000;
export const MAX_MEDIA_ITEMS = 50;

/** Relative to the API's origin. */
export function imageUrl(fileId: string, size: ImageSize | 'jpeg'): string {
  return `/api/v1/images/${fileId}/${size}`;
}

function isVideoLink(text: string): boolean {
  if (!/^https:\/\/\S+$/i.test(text) || !URL.canParse(text)) return false;
  const { hostname, username, password } = new URL(text);
  return hostname.includes('.') && !username && !password;
}

const type = z.enum(MEDIA_TYPES);
const alt = optionalLine(250).describe('Says what it shows, for those who cannot see it');
const newType = type.optional().describe('By default MAIN for the first of its kind, then GALLERY');

export const imageInput = z.strictObject({
  file: z.file().describe('PNG, GIF, JPEG, WebP or SVG, of at most 10 MB and 50 megapixels'),
  type: newType,
  alt,
});
export type ImageInput = z.output<typeof imageInput>;

export const videoInput = z.strictObject({
  url: line({ max: 500 }).refine(isVideoLink, saying(notAVideoLink)),
  type: newType,
  alt,
});
export type VideoInput = z.output<typeof videoInput>;

export const mediaFields = z.strictObject({ type, alt });
export const mediaInput = mediaFields.extend({ version });
export type MediaInput = z.output<typeof mediaInput>;

export const moveInput = z.strictObject({
  ordinal: z
    .int()
    .min(0)
    .max(MAX_MEDIA_ITEMS - 1)
    .describe('The new place, counted from 0; past the end means last'),
});

export const mediaParams = z.strictObject({ id, mediaId: id });

export const imageParams = z.strictObject({
  id,
  size: z
    .enum([...IMAGE_SIZES, 'jpeg'])
    .describe('`jpeg` is the web size, for those who take no WebP'),
});

export const mediaItem = z
  .object({
    id,
    name: z.string().describe('The name of the uploaded file, or the host of a video'),
    kind: z.enum(MEDIA_KINDS),
    type,
    isMain: z.boolean(),
    ordinal: z.int(),
    alt: z.string().nullable(),
    image: z
      .object({
        format: z.enum(IMAGE_FORMATS),
        width: z.int(),
        height: z.int(),
        urls: z
          .record(z.enum(IMAGE_SIZES), z.string())
          .describe('Relative to the API’s origin. They need no token'),
      })
      .nullable(),
    videoUrl: z.string().nullable(),
    createdAt: instant,
    version: z.int(),
  })
  .meta({ id: 'MediaItem' });
export type MediaItem = z.output<typeof mediaItem>;
