import { placeContent } from '../../../../shared/catalogue/places/schemas';
import { useContentHistory } from '../../../kit/content/values';
import type { HistoryWording } from '../../../kit/history';
import { useTexts } from '../../../kit/language';
import { writePosition } from '../../../kit/map/position-text';
import { mapTexts } from '../../../kit/map/texts';
import { dictionaryTexts } from '../dictionaries/texts';
import { placeTexts } from './texts';

export function usePlaceWording(): HistoryWording {
  return {
    actions: useTexts(dictionaryTexts).happened,
    fields: {
      ...useContentHistory(placeContent),
      ...useTexts(placeTexts).fields,
      position: { label: useTexts(mapTexts).position, format: writePosition },
    },
  };
}
