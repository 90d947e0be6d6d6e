import { expect, test } from 'vitest';
import { addAdmin } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();

test('of the owners who all step down at once, one is left', async () => {
  const owners = await Promise.all(Array.from({ length: 4 }, () => addAdmin(kervan)));
  await Promise.all(owners.map((owner) => owner.get('/auth/me')));
  const replies = await Promise.all(
    owners.map((owner, index) =>
      index % 2 === 0
        ? owner.send('PUT', `/admins/${owner.id}`, { body: { duties: ['support'], version: 1 } })
        : owner.send('DELETE', `/admins/${owner.id}`),
    ),
  );
  expect(replies.filter(({ status }) => status === 409)).toHaveLength(1);
  expect(await kervan.sql(`select id from users where duties = '{owner}'`)).toHaveLength(1);
});
