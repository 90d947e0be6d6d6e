import type { Transaction } from '../../../platform/context';
import { defineEvent } from '../../../platform/domain-events';
import {
  type Happening,
  type HistorySubject,
  isChange,
  recordHistory,
} from '../../../platform/history';

export interface MediaChange {
  /** The product, destination or other record that shows the image or video. */
  ownerId: string;
  organizationId: string | null;
}

export const mediaChanged = defineEvent<MediaChange>('media changed');

/** Ends every change to an image or a video: writes history, and emits the event. */
export async function recordMediaChange(
  tx: Transaction,
  about: HistorySubject,
  happening: Happening,
): Promise<void> {
  const { organizationId, id, rootId: ownerId = id } = about;
  if (!isChange(happening)) return;
  await recordHistory(tx, about, happening);
  await tx.emit(mediaChanged, { ownerId, organizationId });
}
