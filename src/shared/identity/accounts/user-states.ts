import { defineStates } from '../../states';

export const USER_STATUSES = ['INVITED', 'ACTIVE', 'DEACTIVATED'] as const;

/** An invitation is accepted by choosing a password. */
export const staffStates = defineStates({
  statuses: USER_STATUSES,
  initial: 'INVITED',
  actions: {
    accept: { from: ['INVITED'], to: 'ACTIVE' },
    deactivate: { from: ['ACTIVE'], to: 'DEACTIVATED' },
    restore: { from: ['DEACTIVATED'], to: 'ACTIVE' },
  },
});
