import { defineEvent } from '../../../platform/domain-events';
import type { Books } from './months';

export interface BooksMonth extends Books {
  month: string;
}

/** Lines that the platform and the organization must settle were posted in this month. */
export const monthPosted = defineEvent<BooksMonth>('month posted');
