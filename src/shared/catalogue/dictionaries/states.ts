import { defineStates } from '../../states';

export const ENTRY_STATUSES = ['ACTIVE', 'ARCHIVED'] as const;

/** An archived entry stays on the records that have it, and can be given to no other. */
export const entryStates = defineStates({
  statuses: ENTRY_STATUSES,
  initial: 'ACTIVE',
  actions: {
    archive: { from: ['ACTIVE'], to: 'ARCHIVED' },
    restore: { from: ['ARCHIVED'], to: 'ACTIVE' },
  },
});
export type EntryAction = keyof typeof entryStates.actions;
