import { defineStates } from '../../states';

export const ENTRY_STATUSES = ['ACTIVE', 'ARCHIVED'] as const;

/** An archived entry stays on the records that have it, but cannot be added to other records. */
export const entryStates = defineStates({
  statuses: ENTRY_STATUSES,
  initial: 'ACTIVE',
  actions: {
    archive: { from: ['ACTIVE'], to: 'ARCHIVED' },
    restore: { from: ['ARCHIVED'], to: 'ACTIVE' },
  },
});
export type EntryAction = keyof typeof entryStates.actions;
