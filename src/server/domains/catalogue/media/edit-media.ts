import { eq } from 'drizzle-orm';
import type { MediaInput, MediaType } from '../../../../shared/catalogue/media/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { type StoredKind, updateLocked } from '../../../platform/edit-record';
import type { HistorySubject, Snapshot } from '../../../platform/history';
import { checkVersion, found, invalidAt } from '../../../platform/refusal';
import { media, type MediaRow } from '../../../schema/media';
import { recordMediaChange } from './domain-events';
import { removeMediaFiles } from './files';
import type { MediaOwner } from './owner';
import { mediaOf } from './queries';

const videoAsIcon = fixedMessage('video_as_icon', {
  en: 'A video cannot be an icon.',
  tr: 'Bir video simge olamaz.',
});

/** An item and its owner's other items in order, read under the owner's lock. */
export interface LockedItem {
  item: MediaRow;
  others: MediaRow[];
}

export async function lockItem(
  tx: Transaction,
  owner: MediaOwner,
  { id, mediaId }: { id: string; mediaId: string },
): Promise<LockedItem> {
  await owner.lock(tx, id);
  const items = await mediaOf(tx, id);
  const item = found(items.filter((each) => each.id === mediaId));
  return { item, others: items.filter((each) => each !== item) };
}

function aboutItem({ id, name, organizationId, ownerId }: MediaRow): HistorySubject {
  return { subject: 'Media', id, name, organizationId, rootId: ownerId };
}

function snapshot({ type, alt, videoUrl, ordinal }: MediaRow): Snapshot {
  return { type, alt, videoUrl, place: ordinal + 1 };
}

export const mediaKind: StoredKind<typeof media> = {
  table: media,
  about: aboutItem,
  snapshot: (_tx, row) => snapshot(row),
  record: recordMediaChange,
};

/** Each kind of media has one main item, so a new main item moves the former to the gallery. */
export async function demoteFormerMain(
  tx: Transaction,
  { kind, type }: Pick<MediaRow, 'kind' | 'type'>,
  others: MediaRow[],
): Promise<void> {
  if (kind === 'VIDEO' && type === 'ICON') throw invalidAt('type', videoAsIcon);
  const former = others.find((each) => each.kind === kind && each.type === 'MAIN');
  if (type === 'MAIN' && former) await updateLocked(tx, mediaKind, former, { type: 'GALLERY' });
}

export async function updateItem(
  tx: Transaction,
  { item, others }: LockedItem,
  input: Partial<MediaInput> & { type: MediaType },
): Promise<MediaRow> {
  checkVersion(item, input);
  await demoteFormerMain(tx, { kind: item.kind, type: input.type }, others);
  return updateLocked(tx, mediaKind, item, { type: input.type, alt: input.alt });
}

/** Moving an item leaves every version as it is, so that an open form can still be saved. */
async function renumber(tx: Transaction, items: MediaRow[]): Promise<void> {
  for (const [ordinal, item] of items.entries()) {
    if (item.ordinal !== ordinal) {
      await tx.db.update(media).set({ ordinal }).where(eq(media.id, item.id));
    }
  }
}

export async function moveItem(
  tx: Transaction,
  { item, others }: LockedItem,
  wanted: number,
): Promise<void> {
  const ordinal = Math.min(wanted, others.length);
  await renumber(tx, others.toSpliced(ordinal, 0, item));
  await recordMediaChange(tx, aboutItem(item), {
    action: 'update',
    before: snapshot(item),
    after: snapshot({ ...item, ordinal }),
  });
}

async function releaseFiles(tx: Transaction, items: MediaRow[]): Promise<void> {
  const fileIds = items.flatMap(({ fileId }) => fileId ?? []);
  if (fileIds.length > 0) await tx.enqueue(removeMediaFiles, { fileIds });
}

/** When a main item is deleted, the first gallery item of the same kind becomes the main item. */
export async function deleteItem(tx: Transaction, { item, others }: LockedItem): Promise<void> {
  await tx.db.delete(media).where(eq(media.id, item.id));
  await recordMediaChange(tx, aboutItem(item), { action: 'delete', before: snapshot(item) });
  await releaseFiles(tx, [item]);

  const heir = others.find(({ kind, type }) => kind === item.kind && type === 'GALLERY');
  if (item.type === 'MAIN' && heir) await updateLocked(tx, mediaKind, heir, { type: 'MAIN' });
  await renumber(tx, others);
}

/** Queues the removal of a locked owner's files. Call it before the cascade deletes the items. */
export async function discardMedia(tx: Transaction, ownerId: string): Promise<void> {
  await releaseFiles(tx, await mediaOf(tx, ownerId));
}
