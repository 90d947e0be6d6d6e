import { expect, test } from 'vitest';
import { differencesIn } from '../../../tests/support/check';
import { setFiling, URGUP } from '../../../tests/support/uetds';
import { UETDS_PASSWORD } from '../../../tests/support/uetds-server';
import { useKervan } from '../../../tests/support/use-kervan';
import { useUetds } from '../../../tests/support/use-uetds';
import { unzip } from '../../../tests/support/zip';

const ministry = await useUetds();
const kervan = await useKervan({ demo: true, settings: ministry.settings });
const [{ organizationId }] = await kervan.sql(
  `select organization_id as "organizationId" from users where email = 'supplier@demo.test'`,
);
const supplier = { ...kervan.as('supplier@demo.test'), organizationId };

test('the demo files by hand, and calls no Ministry even with credentials', async () => {
  const { mode, filings } = await supplier.get('/filings', { date: '2027-04-05' });
  expect([mode, filings.map(({ state }) => state)]).toEqual([
    'SHEET',
    expect.arrayContaining(['BY_HAND']),
  ]);

  const { version } = await setFiling(supplier, { mode, userName: '1', password: UETDS_PASSWORD });
  const path = `/organizations/${organizationId}/uetds-settings`;
  const refusals = [
    await supplier.refused.put(path, { ...URGUP, mode: 'LIVE', userName: '1', version }),
    await supplier.refused.post(`${path}/test`, { service: 'TEST' }),
  ];
  expect(refusals.map(({ code }) => code)).toEqual(['not_in_demo', 'not_in_demo']);
  expect(ministry.calls).toEqual([]);
});

test('the organization’s export has the guests’ details, and not the password', async () => {
  const files = await unzip(await supplier.get(`/organizations/${organizationId}/export`));
  expect(String(files['tables/passenger_details.jsonl'])).toContain('DEMO101');
  expect(JSON.parse(files['tables/filing_settings.jsonl'])).not.toHaveProperty('sealed_secret');
});

test('the check finds passengers that are counted with no trip on file', async () => {
  await kervan.sql('update filings set passengers = 3');
  expect(await differencesIn(kervan)).toEqual([
    expect.stringMatching(/counts 3 passengers on file, and has no trip there/),
  ]);
});
