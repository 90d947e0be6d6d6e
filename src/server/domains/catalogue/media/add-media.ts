import {
  MAX_MEDIA_ITEMS,
  type ImageInput,
  type VideoInput,
} from '../../../../shared/catalogue/media/schemas';
import { fixedMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import type { Context, Transaction } from '../../../platform/context';
import { createRecord } from '../../../platform/edit-record';
import { shownName } from '../../../platform/file-name';
import { conflict, conflictAt } from '../../../platform/refusal';
import type { MediaRow } from '../../../schema/media';
import { checkRoomForFile } from '../../messaging/allowances/storage';
import { demoteFormerMain, mediaKind } from './edit-media';
import { storeImage } from './files';
import type { MediaOwner, OwnerRecord } from './owner';
import { prepareUpload } from './prepare-image';
import { mediaOf } from './queries';

const noRoom = fixedMessage('too_many_media', {
  en: `A record can have at most ${MAX_MEDIA_ITEMS} images and videos. Delete one first.`,
  tr: `Bir kayıtta en fazla ${MAX_MEDIA_ITEMS} görsel ve video olabilir. Önce birini silin.`,
});

const videoRepeated = fixedMessage('video_repeated', {
  en: 'This video has already been added.',
  tr: 'Bu video zaten eklenmiş.',
});

type NewItem = Pick<MediaRow, 'kind' | 'name'> &
  Partial<
    Pick<MediaRow, 'type' | 'alt' | 'fileId' | 'format' | 'width' | 'height' | 'videoUrl' | 'bytes'>
  >;

async function lockWithRoom(
  tx: Transaction,
  owner: MediaOwner,
  ownerId: string,
): Promise<{ record: OwnerRecord; items: MediaRow[] }> {
  const record = await owner.lock(tx, ownerId);
  const items = await mediaOf(tx, ownerId);
  if (items.length >= MAX_MEDIA_ITEMS) throw conflict(noRoom);
  return { record, items };
}

async function addItem(
  tx: Transaction,
  owner: MediaOwner,
  ownerId: string,
  item: NewItem,
): Promise<MediaRow> {
  const { record, items } = await lockWithRoom(tx, owner, ownerId);
  if (item.videoUrl && items.some(({ videoUrl }) => videoUrl === item.videoUrl)) {
    throw conflictAt('url', videoRepeated);
  }
  const hasMain = items.some(({ kind, type }) => kind === item.kind && type === 'MAIN');
  const type = item.type ?? (hasMain ? 'GALLERY' : 'MAIN');
  await demoteFormerMain(tx, { kind: item.kind, type }, items);

  const place = { [owner.column]: record.id, organizationId: record.organizationId };
  return createRecord(tx, mediaKind, { ...item, ...place, type, ordinal: items.length });
}

export async function uploadImage(
  context: Context,
  owner: MediaOwner,
  ownerId: string,
  { file, type, alt }: ImageInput,
): Promise<MediaRow> {
  // This early check saves the work on an upload that cannot succeed. The same check runs again
  // once the files are stored.
  await context.transaction(async (tx) => {
    await lockWithRoom(tx, owner, ownerId);
    await checkRoomForFile(tx, file.size);
  });

  const image = await prepareUpload(context, file);
  const { format, width, height } = image;
  const name = shownName(file.name) || `image.${format}`;
  const bytes = sumOf(Object.values(image.sizes).map(({ length }) => length));
  const item = { kind: 'IMAGE', name, type, alt, format, width, height, bytes } as const;
  return storeImage(context, image, (fileId) =>
    context.transaction((tx) => addItem(tx, owner, ownerId, { ...item, fileId })),
  );
}

/** Only the link is stored. Kervan never contacts the video's host. */
export function addVideo(
  tx: Transaction,
  owner: MediaOwner,
  ownerId: string,
  { url, type, alt }: VideoInput,
): Promise<MediaRow> {
  const { href, hostname } = new URL(url);
  const name = hostname.replace(/^www\./, '');
  return addItem(tx, owner, ownerId, { kind: 'VIDEO', name, type, alt, videoUrl: href });
}

/**
 * Copies one record's media to another record of the same kind. The copies share the stored files,
 * which are removed when their last item is deleted. The lock on the source record prevents that
 * during the copy.
 */
export async function copyMedia(
  tx: Transaction,
  owner: MediaOwner,
  { from, to }: { from: string; to: string },
): Promise<void> {
  await owner.lock(tx, from);
  for (const row of await mediaOf(tx, from)) {
    const { kind, name, type, alt, fileId, format, width, height, videoUrl, bytes } = row;
    await addItem(tx, owner, to, {
      kind,
      name,
      type,
      alt,
      fileId,
      format,
      width,
      height,
      videoUrl,
      bytes,
    });
  }
}
