import { defineStates } from '../../states';

export const PUBLISHING_STATUSES = ['DRAFT', 'PUBLISHED'] as const;

/** The states of websites, their pages and product sets. A website that is PUBLISHED is live. */
export const publishingStates = defineStates({
  statuses: PUBLISHING_STATUSES,
  initial: 'DRAFT',
  actions: {
    publish: { from: ['DRAFT'], to: 'PUBLISHED' },
    unpublish: { from: ['PUBLISHED'], to: 'DRAFT' },
  },
});
export type PublishingAction = keyof typeof publishingStates.actions;
