import { type Services, systemContext } from '../../platform/context';
import { readFact, writeFact } from '../../platform/installation';
import type { Outbound } from '../../providers/outbound';
import {
  type BankOrder,
  type Merchant,
  nestpayBank,
  type NestpayBank,
  type OrderBook,
} from './nestpay-bank';

/** No name server knows this host. Only the demo answers for it. */
export const DEMO_BANK = 'https://bank.demo.invalid';
export const DEMO_BANK_PATH = '/demo-bank';

export const DEMO_MERCHANTS: Merchant[] = ['DEMO-1', 'DEMO-2', 'DEMO-3'].map((clientId) => ({
  clientId,
  apiUser: 'demo',
  apiPassword: 'demo-api-password',
  storeKey: 'demo-store-key',
}));

/** Its orders are kept with the demo's data, so that a refund works after a restart. */
export function demoBank(services: Services): NestpayBank {
  const { transaction } = systemContext(services);
  const orders: OrderBook = {
    async get(id) {
      const stored = await transaction(({ db }) => readFact(db, `demo bank ${id}`));
      return stored ? (JSON.parse(stored) as BankOrder) : undefined;
    },
    set: (id, order) =>
      transaction(({ db }) => writeFact(db, `demo bank ${id}`, JSON.stringify(order))),
  };
  return nestpayBank(DEMO_MERCHANTS, orders, services.clock);
}

export function withDemoBank(services: Services): Outbound {
  const real = services.providers.outbound;
  const isDemo = (url: string): boolean => url.startsWith(`${DEMO_BANK}/`);
  return {
    allows: async (url, reach) => (isDemo(url) ? reach !== 'PUBLIC' : real.allows(url, reach)),
    async post(url, reach, request) {
      if (!isDemo(url)) return real.post(url, reach, request);
      return {
        status: 200,
        bytes: Buffer.from(
          await demoBank(services).answer(new URLSearchParams(request.body).get('DATA') ?? ''),
        ),
      };
    },
    forBrowser: (url) => (isDemo(url) ? services.settings.publicUrl + DEMO_BANK_PATH : url),
  };
}
