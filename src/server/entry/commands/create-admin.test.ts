import { expect, inject, onTestFinished, test } from 'vitest';
import { turnOnTwoStep } from '../../../../tests/support/accounts';
import { apiClient } from '../../../../tests/support/client';
import { runCommand } from '../../../../tests/support/command';
import { PASSWORD } from '../../../../tests/support/kervan';
import { newPlace } from '../../../../tests/support/templates';
import { startKervan } from '../../app';
import { readConfig } from '../../config';

test('create-admin lets back in an admin who has lost both the password and the phone', async () => {
  const { variables, discard } = await newPlace(inject('templates'), 'empty');
  onTestFinished(discard);
  const serving = async (work) => {
    const running = await startKervan(readConfig(variables), {});
    return work(apiClient(running.url), running).finally(running.close);
  };
  const email = 'ada@example.test';

  async function choosePassword(password, then) {
    const { stdout } = await runCommand(['create-admin', email], variables);
    return serving(async (anonymous, running) => {
      expect(
        (await anonymous.refused.post('/auth/login', { email, password: PASSWORD })).code,
      ).toBe('invalid_credentials');
      await anonymous.post('/auth/reset-password', {
        token: /token=(\S+)/.exec(stdout)[1],
        password,
      });
      return then(
        apiClient(running.url, await anonymous.post('/auth/login', { email, password })),
        running.services,
      );
    });
  }

  await choosePassword(PASSWORD, (admin, services) => turnOnTwoStep(services, admin));
  expect(await choosePassword('a-new-password', (admin) => admin.get('/admins'))).toMatchObject({
    total: 1,
    items: [{ email, twoStep: false }],
  });
});
