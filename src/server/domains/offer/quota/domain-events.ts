import { defineEvent } from '../../../platform/domain-events';
import type { ProductKey } from '../products/record';

export interface AllotmentChange extends ProductKey {
  startDate: string;
  endDate: string;
}

/** More or fewer of a product's seats are kept for agents on these days. */
export const keptSeatsChanged = defineEvent<AllotmentChange>('kept seats changed');
