import { EN } from '../../../../shared/guest-texts/en';
import { TR } from '../../../../shared/guest-texts/tr';
import { defineTexts } from '../../../kit/language';

/**
 * The portal names a cause in the words that guests are told. These are kept out of `texts.ts`,
 * so that only the pages that show a cause load the guests' catalogues.
 */
export const causeTexts = defineTexts({ en: EN.causes, tr: TR.causes });
