import { and, eq, inArray, lt, notExists, type SQL } from 'drizzle-orm';
import { after, HOUR } from '../../../../shared/dates';
import { IMAGE_SIZES, type ImageSize } from '../../../../shared/catalogue/media/schemas';
import type { Context, Job } from '../../../platform/context';
import type { Db } from '../../../platform/db/engine';
import type { ServedFile } from '../../../platform/http/files';
import { found, notFound } from '../../../platform/refusal';
import { runTask } from '../../../platform/workers/run-task';
import type { Storage } from '../../../providers/storage/storage';
import { media, mediaFiles } from '../../../schema/media';
import type { PreparedImage } from './convert-image';
import { FORMATS } from './formats';
import { jpegTask } from './worker-tasks';

/** No upload is still under way after this long. */
const ABANDONED_AFTER = HOUR;
const BATCH = 200;

function keyOf(fileId: string, size: ImageSize): string {
  return `media/${fileId}.${size}`;
}

export async function removeFromStorage(storage: Storage, fileId: string): Promise<void> {
  for (const size of IMAGE_SIZES) await storage.remove(keyOf(fileId, size));
}

/** Removes a batch of the files that no item shows, and says whether more may be left. */
async function removeUnused(context: Context, which: SQL): Promise<boolean> {
  const unused = await context.unrestricted(({ db }) => {
    const users = db.select({ id: media.id }).from(media).where(eq(media.fileId, mediaFiles.id));
    return db
      .select({ id: mediaFiles.id })
      .from(mediaFiles)
      .where(and(which, notExists(users)))
      .limit(BATCH);
  });
  for (const { id } of unused) {
    await removeFromStorage(context.providers.storage, id);
    await context.unrestricted(({ db }) => db.delete(mediaFiles).where(eq(mediaFiles.id, id)));
  }
  return unused.length === BATCH;
}

export const removeMediaFiles: Job<{ fileIds: string[] }> = {
  name: 'remove-media-files',
  async run(context, { fileIds }) {
    await removeUnused(context, inArray(mediaFiles.id, fileIds));
  },
};

/**
 * Removes the files for which no removal job was queued: those of an upload that a crash cut off,
 * or of an owner that a cascade deleted.
 */
export const sweepMediaFiles: Job<null> = {
  name: 'sweep-media-files',
  schedule: '41 * * * *',
  async run(context) {
    const isOld = lt(mediaFiles.createdAt, after(context.clock.now(), -ABANDONED_AFTER));
    while (await removeUnused(context, isOld));
  },
};

/** Stores an image and lets `attach` make an item of it. If either fails, its files are removed. */
export async function storeImage<Result>(
  context: Context,
  { sizes }: PreparedImage,
  attach: (fileId: string) => Promise<Result>,
): Promise<Result> {
  const { id } = found(
    await context.unrestricted(({ db, now }) =>
      db.insert(mediaFiles).values({ createdAt: now }).returning(),
    ),
  );
  try {
    for (const size of IMAGE_SIZES) {
      if (sizes[size]) await context.providers.storage.put(keyOf(id, size), sizes[size]);
    }
    return await attach(id);
  } catch (error) {
    // If this fails too, the row stays and the sweep finishes the work.
    await removeUnused(context, eq(mediaFiles.id, id)).catch(() => undefined);
    throw error;
  }
}

/**
 * An `<img>` sends no token, so anyone who knows the file's id may read the image. The id stops
 * working when the last item that shows the image is deleted.
 */
export async function readImage(
  context: Context,
  fileId: string,
  size: ImageSize | 'jpeg',
): Promise<ServedFile> {
  const { format, organizationId } = found(
    await context.unrestricted(({ db }) =>
      db
        .select({ format: media.format, organizationId: media.organizationId })
        .from(media)
        .where(eq(media.fileId, fileId))
        .limit(1),
    ),
  );
  const stored =
    size === 'jpeg'
      ? format === 'svg'
        ? 'thumbnail'
        : 'web'
      : format === 'svg' && size === 'web'
        ? 'full'
        : size;
  const bytes = await context.providers.storage.get(keyOf(fileId, stored));
  if (!bytes || !format) throw notFound();
  if (size === 'jpeg') {
    // Anyone may ask for a JPEG, so the work is queued as the visitors', and does not delay the
    // tasks of the image's organization.
    const party = { group: 'visitors', member: organizationId ?? 'platform' };
    const jpeg = await runTask(jpegTask, party, () => bytes);
    return { bytes: jpeg, type: FORMATS.jpeg.contentType, isPublic: true };
  }
  return { bytes, type: FORMATS[stored === 'full' ? format : 'webp'].contentType, isPublic: true };
}

export async function imageFiles(db: Db): Promise<{ key: string }[]> {
  const rows = await db.selectDistinct({ fileId: media.fileId, format: media.format }).from(media);
  return rows.flatMap(({ fileId, format }) =>
    IMAGE_SIZES.flatMap((size) =>
      !fileId || (format === 'svg' && size === 'web') ? [] : { key: keyOf(fileId, size) },
    ),
  );
}
