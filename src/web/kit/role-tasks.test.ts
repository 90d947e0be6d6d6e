import { expect, test } from 'vitest';
import { rulesFor, STAFF_ROLES } from '../../shared/permissions';
import { ROLE_TASKS, tasksOf } from './role-tasks';

/** These are parts of editing a product. */
const WITH_PRODUCTS = ['GuestType', 'Package', 'Translation'];

test.each(STAFF_ROLES.filter((role) => role !== 'MANAGER'))(
  'the description of %s names everything that the role can change',
  (staffRole) => {
    const changed = rulesFor({ role: 'client', organizationId: 'any', staffRole })
      .filter(({ action }) => action.some((each) => each !== 'read'))
      .flatMap(({ subject }) => subject)
      .map((subject) => (WITH_PRODUCTS.includes(subject) ? 'Product' : subject));
    const named = tasksOf(staffRole)
      .filter(([[action]]) => action !== 'read')
      .map(([[, subject]]) => subject);
    expect(new Set(named)).toEqual(new Set(changed));
  },
);

test('a manager may do every task', () => {
  expect(tasksOf('MANAGER')).toEqual(ROLE_TASKS);
});
