import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { askNameServers } from './outbound';

// A name server on loopback. It never answers for a name with "slow" in it.
const server = createSocket('udp4');
server.on('message', (query, { port, address }) => {
  if (query.includes('slow')) return;
  const question = query.subarray(12, query.indexOf(0, 12) + 5);
  const isV4 = question.readUInt16BE(question.length - 4) === 1;
  const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, Number(isV4), 0, 0, 0, 0];
  const answer = isV4 ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 127, 0, 0, 9] : [];
  server.send(Buffer.from([...header, ...question, ...answer]), port, address);
});
await once(server.bind(0, '127.0.0.1'), 'listening');
afterAll(() => server.close());

test('names whose server hangs do not hold up another name', async () => {
  const resolver = new Resolver({ timeout: 60_000, tries: 1 });
  resolver.setServers([`127.0.0.1:${server.address().port}`]);
  const resolve = askNameServers(resolver);
  const hanging = Array.from({ length: 20 }, (_, index) => resolve(`slow${index}.example.test`));
  expect(await resolve('quick.example.test')).toEqual([{ address: '127.0.0.9', family: 4 }]);
  resolver.cancel();
  expect((await Promise.all(hanging)).flat()).toEqual([]);
});
