import { eq } from 'drizzle-orm';
import { imageUrl, type MediaItem } from '../../../../shared/catalogue/media/schemas';
import type { Transaction } from '../../../platform/context';
import { media, type MediaRow } from '../../../schema/media';

/**
 * The caller must have found or locked the owner, because that is the only check that the user may
 * see the media.
 */
export function mediaOf(tx: Transaction, ownerId: string): Promise<MediaRow[]> {
  return tx.db.select().from(media).where(eq(media.ownerId, ownerId)).orderBy(media.ordinal);
}

function imageOf({ fileId, format, width, height }: MediaRow): MediaItem['image'] {
  if (!fileId || !format || !width || !height) return null;
  const urls = {
    thumbnail: imageUrl(fileId, 'thumbnail'),
    web: imageUrl(fileId, 'web'),
    full: imageUrl(fileId, 'full'),
  };
  return { format, width, height, urls };
}

export function presentMedia(row: MediaRow): MediaItem {
  return { ...row, isMain: row.type === 'MAIN', image: imageOf(row) };
}
