import { editorPath, type EditorSection } from '../../../../shared/offer/products/editor-path';
import type { Finding } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { mediaOf } from '../../catalogue/media/queries';
import { itineraryOf } from './itinerary';
import { pointsOf } from './points';
import { readProduct } from './record';

/** A section that publishing does not need is complete once guests would have something to read in it. */
export async function completeSections(
  tx: Transaction,
  id: string,
  missing: Finding[],
): Promise<Record<EditorSection, boolean>> {
  const row = await readProduct(tx, id);
  const lacksNothing = (section: EditorSection): boolean =>
    !missing.some(({ fix }) => fix === editorPath(id, section));
  const texts = row.content[row.contentLanguage];
  const { transferType, meetingPoints, pickUpPlaces, pickUpDestination } = await pointsOf(tx, row);
  const canMeet = transferType === 'PICK_UP' || meetingPoints.length > 0;
  const canPickUp =
    transferType === 'MEETING_POINT' || pickUpPlaces.length > 0 || pickUpDestination !== null;

  return {
    basic: lacksNothing('basic'),
    content: Boolean(texts?.summary && texts.fullDescription),
    guides: row.guides.length > 0,
    guests: lacksNothing('guests'),
    packages: lacksNothing('packages'),
    points: canMeet && canPickUp,
    media: (await mediaOf(tx, id)).some(({ kind }) => kind === 'IMAGE'),
    itinerary: (await itineraryOf(tx, row)).stops.length > 0,
    rules: lacksNothing('rules'),
    prices: lacksNothing('prices'),
    quotas: lacksNothing('quotas'),
  };
}
