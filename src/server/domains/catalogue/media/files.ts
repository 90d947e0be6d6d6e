import { and, eq, inArray, lt, not, notExists, sql, type SQL } from 'drizzle-orm';
import { after, HOUR } from '../../../../shared/dates';
import { IMAGE_SIZES, type ImageSize } from '../../../../shared/catalogue/media/schemas';
import type { Context, Job } from '../../../platform/context';
import type { Db } from '../../../platform/db/engine';
import type { ServedFile } from '../../../platform/http/files';
import { found, notFound } from '../../../platform/refusal';
import { runTask } from '../../../platform/workers/run-task';
import type { Storage } from '../../../providers/storage/storage';
import { hasObject } from '../../../platform/db/has-object';
import { rowsOf } from '../../../platform/db/rows';
import { media, mediaFiles, type MediaRow } from '../../../schema/media';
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

/** The images of the approved revisions that their products have moved on from. They may have no item left. */
function approvedImages(fileId?: SQL): SQL {
  const isThis = sql`and approved_content -> 'images' @> jsonb_build_array(jsonb_build_object('fileId', ${fileId}))
    and image."fileId" = ${fileId}`;
  return sql`select image.*, organization_id as "organizationId"
    from listings, jsonb_to_recordset(approved_content -> 'images') image ("fileId" uuid, format text)
    where edit_status is not null ${fileId ? isThis : sql``}`;
}

type StoredImage = Pick<MediaRow, 'fileId' | 'format' | 'organizationId'>;

/** Removes a batch of the files that nothing shows, and says whether more may be left. */
async function removeUnused(context: Context, which: SQL): Promise<boolean> {
  const unused = await context.unrestricted(({ db }) => {
    const users = db.select({ id: media.id }).from(media).where(eq(media.fileId, mediaFiles.id));
    const isApproved = sql`exists (${approvedImages(sql`media_files.id`)})`;
    return db
      .select({ id: mediaFiles.id })
      .from(mediaFiles)
      .where(and(which, notExists(users), not(isApproved)))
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
 * working when neither an item nor the marketplace shows the image any longer.
 */
export async function readImage(
  context: Context,
  fileId: string,
  size: ImageSize | 'jpeg',
): Promise<ServedFile> {
  const { format, organizationId } = found(
    await context.unrestricted(async ({ db }) => {
      const items = await db
        .select({ format: media.format, organizationId: media.organizationId })
        .from(media)
        .where(eq(media.fileId, fileId))
        .limit(1);
      if (items.length > 0) return items;
      return rowsOf<StoredImage>(db, approvedImages(sql`${fileId}::uuid`));
    }),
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
  // A backup or a check does not migrate, so listings may have no revisions yet.
  const hasRevisions = await hasObject(db, 'revision_of');
  const approved = sql`union select "fileId", format from (${approvedImages()}) approved`;
  const rows = await rowsOf<Omit<StoredImage, 'organizationId'>>(
    db,
    sql`select distinct file_id as "fileId", format from ${media} ${hasRevisions ? approved : sql``}`,
  );
  return rows.flatMap(({ fileId, format }) =>
    IMAGE_SIZES.flatMap((size) =>
      !fileId || (format === 'svg' && size === 'web') ? [] : { key: keyOf(fileId, size) },
    ),
  );
}
