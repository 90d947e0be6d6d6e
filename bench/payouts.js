// Closes a month for 500 suppliers, lists them and makes their run, on a database of its own.
import assert from 'node:assert/strict';
import { startKervan } from '../src/server/app';
import { readConfig } from '../src/server/config';
import { addMonths, monthOf } from '../src/shared/dates';
import { apiClient } from '../tests/support/client';
import { driverOf } from '../tests/support/kervan';
import { add500Payees, PAYING_ACCOUNT } from '../tests/support/payouts';
import { addAdmin, addSupplier } from '../tests/support/people';
import { day } from './load.js';
import { timedSteps } from './measure.js';

const SALES_EACH = 100;
const scope = { month: monthOf(addMonths(day(0), -1)), currency: 'EUR' };

/** Fills an empty database, and gives an admin's token. Each supplier has a package charge due. */
export async function loadPayees(variables) {
  const running = await startKervan(readConfig(variables), {});
  try {
    const kervan = driverOf(running.url, running.services);
    const admin = await addAdmin(kervan);
    const supplier = await addSupplier(kervan, admin);
    const plan = { name: 'Growth', type: 'PRIMARY', price: 4900, period: 'MONTHLY' };
    const { id: packageId } = await admin.post('/saas-packages', { ...plan, currency: 'EUR' });
    await admin.post(`/organizations/${supplier.organizationId}/subscriptions`, { packageId });
    await admin.post('/paying-accounts', PAYING_ACCOUNT);
    await add500Payees(kervan, supplier, scope.month, SALES_EACH);
    await kervan.settled();
    await kervan.sql('vacuum analyze');
    return await admin.token();
  } finally {
    await running.close();
  }
}

export async function payMonth(server, token) {
  const admin = apiClient(server.url, { token });
  const { results, measure } = timedSteps(server);

  const { closed } = await measure('Close the month', async () => {
    const { month } = scope;
    const { items: expectedSums } = await admin.get('/statements/due', { month });
    return admin.post('/statements/close', { month, expectedSums });
  });
  const { ready } = await measure('Count who is paid and who is left out', () =>
    admin.get('/payout-runs/preview', scope),
  );
  const { items } = await measure('List all 500', () =>
    admin.get('/payout-runs/candidates', { ...scope, pageSize: 500 }),
  );
  const { rows, total } = await measure('Make the run', () =>
    admin.post('/payout-runs', { ...scope, expected: ready }),
  );
  assert.deepEqual([closed, items.length, rows, total], [500, 500, 480, 196_248_000 * SALES_EACH]);
  return results;
}
