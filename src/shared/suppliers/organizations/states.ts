import { defineStates } from '../../states';
import { ORGANIZATION_STATUSES } from '../../organization-statuses';

export const organizationStates = defineStates({
  statuses: ORGANIZATION_STATUSES,
  initial: 'DRAFT',
  actions: {
    submit: { from: ['DRAFT', 'REJECTED'], to: 'PENDING_APPROVAL' },
    approve: { from: ['PENDING_APPROVAL'], to: 'APPROVED' },
    reject: { from: ['PENDING_APPROVAL'], to: 'REJECTED', needsReason: true },
    ban: { from: ['APPROVED'], to: 'BANNED', needsReason: true },
    lift: { from: ['BANNED'], to: 'APPROVED' },
  },
});
export type OrganizationAction = keyof typeof organizationStates.actions;
