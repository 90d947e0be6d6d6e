import { calendarDaysAfter } from '../../../../shared/dates';
import { REVIEW_DAYS } from '../../../../shared/suppliers/organizations/enums';
import {
  organizationStates,
  type OrganizationAction,
} from '../../../../shared/suppliers/organizations/states';
import type { Machine } from '../../../platform/states';
import { organizations, type OrganizationRow } from '../../../schema/organizations';
import { announce } from './announce';
import { payeeChanged } from './domain-events';
import { aboutOrganization, lockOrganization } from './record';

export const organizationMachine: Machine<OrganizationRow, OrganizationAction> = {
  subject: 'Organization',
  states: organizationStates,
  table: organizations,
  lock: lockOrganization,
  about: aboutOrganization,
  prepare: ({ now, settings }, _row, action, reason) => ({
    statusReason: organizationStates.actions[action].needsReason ? reason : null,
    reviewDueAt: null,
    // Each submission starts the review period again.
    ...(action === 'submit' && {
      submittedAt: now,
      reviewDueAt: calendarDaysAfter(now, REVIEW_DAYS, settings.timeZone),
    }),
  }),
  async effects(tx, row, action) {
    await announce(tx, action, row);
    if (action === 'ban') await tx.emit(payeeChanged, row.id);
  },
};
