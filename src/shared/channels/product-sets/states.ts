import { defineStates } from '../../states';

export const SET_ITEM_STATUSES = ['PUBLISHED', 'HIDDEN'] as const;

export const setItemStates = defineStates({
  statuses: SET_ITEM_STATUSES,
  initial: 'PUBLISHED',
  actions: {
    hide: { from: ['PUBLISHED'], to: 'HIDDEN' },
    show: { from: ['HIDDEN'], to: 'PUBLISHED' },
  },
});
export type SetItemAction = keyof typeof setItemStates.actions;
