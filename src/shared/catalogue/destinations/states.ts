import { defineStates } from '../../states';

export const DESTINATION_STATUSES = ['DRAFT', 'PENDING_APPROVAL', 'PUBLISHED'] as const;
export type DestinationStatus = (typeof DESTINATION_STATUSES)[number];

export const destinationStates = defineStates({
  statuses: DESTINATION_STATUSES,
  initial: 'DRAFT',
  actions: {
    submit: { from: ['DRAFT'], to: 'PENDING_APPROVAL' },
    publish: { from: ['PENDING_APPROVAL'], to: 'PUBLISHED' },
    reject: { from: ['PENDING_APPROVAL'], to: 'DRAFT', needsReason: true },
    unpublish: { from: ['PUBLISHED'], to: 'DRAFT' },
  },
});
export type DestinationAction = keyof typeof destinationStates.actions;
