import { liveAddress } from './live-wire.js';
import { MERCHANT, startNestpay } from './nestpay-server';
import { visitorOf } from './storefront';

/** For an installation whose suppliers' test terminals are on loopback, and whose guests each have an address. */
export const WITH_CARDS = {
  settings: {
    TRUST_PROXY: '127.0.0.1',
    ALLOW_PRIVATE_ADDRESSES: 'true',
    // For a Kervan in a process of its own.
    NODE_OPTIONS: `--import=${new URL('live-wire.js', import.meta.url)}`,
  },
};

export async function terminalOf(client, server, fields = {}) {
  const url = fields.mode === 'TEST' ? server.url : liveAddress(server.url);
  const [bank] = (await client.get('/banks', { q: fields.bank ?? '0064' })).items;
  const { bank: code, ...rest } = fields;
  return {
    name: 'Main POS',
    gateway: 'NESTPAY',
    bankId: bank.id,
    mode: 'LIVE',
    currencies: ['TRY', 'EUR'],
    pageUrl: `${url}/fim/est3Dgate`,
    apiUrl: `${url}/fim/api`,
    ...MERCHANT,
    ...rest,
  };
}

export async function addTerminal(client, bank, fields?) {
  return client.post('/vpos-configs', await terminalOf(client, bank, fields));
}

const unescaped = (html) => html.replaceAll('&amp;', '&');

/** Presses "Pay by card", and gives the form that the browser would take to the bank. */
export async function startPaying(page, instalments = 1, currency = '[A-Z]{3}') {
  const [option] = new RegExp(`(?<=value=")${instalments}_${currency}_\\d+`).exec(page.html);
  const handover = await page.submit('pay', { option });
  const inputs = handover.html.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
  return {
    ...handover,
    request: Object.fromEntries([...inputs].map(([, name, value]) => [name, unescaped(value)])),
  };
}

export async function openPaymentLink(kervan, client, id) {
  const { url } = await client.post(`/reservations/${id}/payment-link`, { send: false });
  return visitorOf(kervan).open(url.replace(/\/\w\w\/pay\//, '/en/pay/'));
}

export function returnFromBank(kervan, { url, fields }) {
  return visitorOf(kervan).post(url, fields);
}

/** Pays all that is left, by the payment link and the bank's page. Gives the bank's order. */
export async function payOnline(kervan, bank, client, id) {
  const { request } = await startPaying(await openPaymentLink(kervan, client, id));
  await returnFromBank(kervan, await bank.decide(request, true));
  return () => bank.orders.get(request.oid);
}

export async function cardsOf(client, id) {
  return (await client.get(`/reservations/${id}/card-transactions`)).items;
}

/** A bank for one test file, on which the platform has its terminal. */
export async function addPlatformBank(kervan, admin, fields?) {
  const bank = await startNestpay(kervan.clock);
  return Object.assign(bank, { terminal: await addTerminal(admin, bank, fields) });
}
