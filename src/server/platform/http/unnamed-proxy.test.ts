import { expect, test } from 'vitest';
import { addAdmin } from '../../../../tests/support/people';
import { useKervan } from '../../../../tests/support/use-kervan';
import { DAY } from '../../../shared/dates';

const unnamed = await useKervan();
const named = await useKervan({ settings: { TRUST_PROXY: '127.0.0.1' } });

function visit({ anonymous }, headers) {
  return anonymous.send('GET', '/countries', { headers });
}

async function proxyOn(admin, headers?) {
  return (await admin.send('GET', '/launch', { headers })).body.warnings.unnamedProxy;
}

test('the launch page names a proxy that forwarded a request in the last day', async () => {
  const admin = await addAdmin(unnamed);
  expect(await proxyOn(admin)).toBeNull();
  await visit(unnamed, { 'x-forwarded-for': '93.184.215.14' });
  expect(await proxyOn(admin)).toBe('127.0.0.1');
  unnamed.clock.advance(DAY);
  expect(await proxyOn(admin)).toBeNull();
  await visit(unnamed, { forwarded: 'for=93.184.215.14' });
  expect(await proxyOn(admin)).toBe('127.0.0.1');
});

test('a named proxy is no cause for a warning, and a stranger cannot pose as a second one', async () => {
  const admin = await addAdmin(named);
  await visit(named, { 'x-forwarded-for': '93.184.215.14' });
  await visit(named, { 'x-forwarded-for': '10.0.0.1, 93.184.215.14' });
  expect(await proxyOn(admin, { 'x-forwarded-for': '93.184.215.15' })).toBeNull();
  // The admin's own request shows a public proxy in front of the named one.
  expect(await proxyOn(admin, { 'x-forwarded-for': '93.184.215.15, 93.184.215.20' })).toBe(
    '93.184.215.20',
  );
});
