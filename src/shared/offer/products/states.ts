import { defineStates } from '../../states';
import { PRODUCT_STATUSES } from './enums';

/** Products and packages share this table. */
export const productStates = defineStates({
  statuses: PRODUCT_STATUSES,
  initial: 'DRAFT',
  actions: {
    publish: { from: ['DRAFT'], to: 'PUBLISHED' },
    unpublish: { from: ['PUBLISHED'], to: 'DRAFT' },
    archive: { from: ['PUBLISHED'], to: 'ARCHIVED' },
    restore: { from: ['ARCHIVED'], to: 'DRAFT' },
  },
});
export type ProductAction = keyof typeof productStates.actions;
