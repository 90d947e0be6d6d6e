import { expect, test } from 'vitest';
import { appCode, turnOnTwoStep } from '../../../../../tests/support/accounts';
import { PASSWORD as password } from '../../../../../tests/support/kervan';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const owner = await addAdmin(kervan);
const [manager, stranger] = [await addSupplier(kervan, owner), await addSupplier(kervan, owner)];

test.each([
  {
    who: 'an owner, of admins',
    chief: owner,
    path: '/admins/two-step',
    addMember: () => addAdmin(kervan, ['content']),
  },
  {
    who: 'a manager, of staff',
    chief: manager,
    path: `/organizations/${manager.organizationId}/two-step`,
    addMember: () => addStaff(kervan, manager, 'SALES'),
  },
])('two-step sign-in can be required by $who', async ({ chief, path, addMember }) => {
  const [member, late] = [await addMember(), await addMember()];
  await member.get('/products');
  expect((await chief.refused.put(path, { required: true })).code).toBe('two_step_required');
  await turnOnTwoStep(kervan, chief);
  expect(await chief.put(path, { required: true })).toEqual({ required: true, without: 2 });

  // The rule reaches a session that is open already, and nobody outside it.
  expect(await member.refused.get('/products')).toMatchObject({
    status: 403,
    code: 'two_step_required',
  });
  expect(await member.get('/auth/me')).toMatchObject({ owesTwoStep: true, rules: [] });
  await stranger.get('/products');

  // With no mail server, the address cannot be confirmed first.
  const { secret } = await member.post('/account/two-step/begin', { password });
  await member.post('/account/two-step/enable', { code: appCode(secret, kervan.clock.now()) });
  await member.get('/products');
  expect((await member.refused.post('/account/two-step/disable', { password })).code).toBe(
    'two_step_must_stay_on',
  );

  expect(await chief.put(path, { required: false })).toEqual({ required: false, without: 1 });
  await late.get('/products');
  await member.post('/account/two-step/disable', { password });
  expect((await chief.get('/audit')).items.slice(0, 2).map(({ action }) => action)).toEqual([
    'waive_two_step',
    'require_two_step',
  ]);
});
