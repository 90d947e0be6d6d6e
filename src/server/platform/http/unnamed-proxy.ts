import { eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import ipaddr from 'ipaddr.js';
import { after, DAY, HOUR } from '../../../shared/dates';
import { installation } from '../../schema/platform';
import { type Services, systemContext, type Transaction } from '../context';
import { readFact, writeFact } from '../installation';
import { unnamedProxyOf } from './caller';

/** Behind a proxy that TRUST_PROXY does not name, all callers share one address and its limits. */

const FACT = 'unnamed proxy';

/**
 * The address of an untrusted proxy that forwarded a request in the last day. Needs the
 * unrestricted scope.
 */
export async function lastUnnamedProxy({ db, now }: Transaction): Promise<string | undefined> {
  const [address, seenAt] = (await readFact(db, FACT))?.split(' ') ?? [];
  return seenAt && after(new Date(seenAt), DAY) > now ? address : undefined;
}

/**
 * Notes such a proxy, at most once an hour. Only a private address is noted: anyone can send forwarded
 * headers, and admins must not be advised to trust a stranger's address.
 */
export function watchForUnnamedProxy(app: FastifyInstance, services: Services): void {
  const { clock } = services;
  let quietUntil = new Date(0);
  app.addHook('onRequest', async (request) => {
    const address = unnamedProxyOf(request);
    if (!address || clock.now() < quietUntil) return;
    if (ipaddr.process(address).range() === 'unicast') return;
    quietUntil = after(clock.now(), HOUR);
    await systemContext(services)
      .transaction(({ db, now }) => writeFact(db, FACT, `${address} ${now.toISOString()}`))
      .catch((err: unknown) => request.log.warn({ err }, 'An unnamed proxy could not be noted'));
  });
}

/**
 * Called at start-up, because the operator may have corrected TRUST_PROXY since the proxy was
 * noted.
 */
export async function forgetUnnamedProxy({ db }: Transaction): Promise<void> {
  await db.delete(installation).where(eq(installation.key, FACT));
}
