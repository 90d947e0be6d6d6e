import { afterAll, expect, test } from 'vitest';
import { addTerminal, WITH_CARDS } from '../../../../../tests/support/cards';
import { startNestpay } from '../../../../../tests/support/nestpay-server';
import { addAdmin } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const gateway = await startNestpay(kervan.clock);
afterAll(gateway.close);

async function terminalState() {
  const { setup } = await admin.get('/launch');
  const { route } = await admin.post('/vpos-configs/try-card', { digits: '411111', amount: 100 });
  return { isStepDone: setup.find(({ step }) => step === 'terminal').done, takesCards: !!route };
}

test('the terminal step is done exactly when the platform can take real money by card', async () => {
  await addTerminal(admin, gateway, { name: 'Trial', mode: 'TEST' });
  expect(await terminalState()).toEqual({ isStepDone: false, takesCards: false });
  kervan.services.settings.isDemo = true;
  expect(await terminalState()).toEqual({ isStepDone: false, takesCards: true });
  kervan.services.settings.isDemo = false;

  await addTerminal(admin, gateway);
  expect(await terminalState()).toEqual({ isStepDone: true, takesCards: true });

  const [{ id, ...bank }] = (await admin.get('/banks', { q: '0064' })).items;
  await admin.put(`/banks/${id}`, { ...bank, active: false });
  expect(await terminalState()).toEqual({ isStepDone: false, takesCards: false });
});
