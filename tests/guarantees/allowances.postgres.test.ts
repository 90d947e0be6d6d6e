import { afterAll, expect, onTestFinished, test } from 'vitest';
import { jobs } from '../../src/server/features';
import { apiClient } from '../support/client';
import { serveApart } from '../support/command';
import { startMailServer } from '../support/mail-server';
import { addAdmin, addSupplier } from '../support/people';
import { siteOf } from '../support/storefront';
import { useKervan } from '../support/use-kervan';

// The second process reads the real clock, so the platform is put where it is now about noon.
const hoursAhead = 12 - new Date().getUTCHours();
const TIME_ZONE = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;
const mailServer = await startMailServer();
afterAll(mailServer.close);
const kervan = await useKervan({ settings: { TIME_ZONE, ...mailServer.settings } });

test('two processes share one allowance, and send each bulk message once', async () => {
  kervan.clock.set(Date.now());
  const other = await serveApart(kervan.variables);
  onTestFinished(() => other.stop());
  const here = await addSupplier(kervan, await addAdmin(kervan));
  const there = apiClient(other.url, { token: here.token });
  const { id: websiteId } = await here.post('/websites', siteOf());
  const subscribe = (client, number) =>
    client.send('POST', '/contacts', {
      body: { websiteId, isContactUs: false, email: `reader${number}@example.test`, locale: 'EN' },
    });
  await subscribe(here, 'first');
  await kervan.sql(`update mail_counts set count = 1990 where allowance = 'bulk'`);

  const replies = await Promise.all(
    Array.from({ length: 24 }, (_, number) => subscribe(number % 2 ? here : there, number)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([
    ...Array(10).fill(201),
    ...Array(14).fill(429),
  ]);

  // This process's clock has stood still, so what the other one queued was not yet due here.
  kervan.clock.set(Date.now());
  await kervan.runJob(jobs.find(({ name }) => name === 'deliver-bulk'));
  await kervan.settled();
  const readers = (await here.get('/contacts', { pageSize: 50 })).items.map(({ email }) => email);
  expect(readers).toHaveLength(11);
  expect(
    mailServer.received
      .flatMap(({ to }) => to)
      .filter((to) => to.startsWith('reader'))
      .sort(),
  ).toEqual(readers.sort());
});
