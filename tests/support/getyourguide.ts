import { apiClient } from './client';

let count = 0;

export function basic({ username, password }) {
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

/** The data of a reserve call: two adults on 14 May at 06:00, unless `fields` say otherwise. */
export function gygOrder({ packageId }, fields = {}) {
  return {
    productId: packageId,
    dateTime: '2027-05-14T06:00:00+03:00',
    gygBookingReference: `GYG${100_000 + ++count}`,
    bookingItems: [{ category: 'ADULT', count: 2 }],
    ...fields,
  };
}

/** What a book call adds to its reserve call. */
export const GYG_GUEST = {
  currency: 'EUR',
  travelers: [
    {
      firstName: 'Lena',
      lastName: 'Vogt',
      email: 'lena@example.test',
      phoneNumber: '+4915112345678',
    },
  ],
  comment: '\n',
};

/** GetYourGuide's client. A call gives the reply's `data`, or the whole of an error. */
export function getYourGuideOf(kervan, credentials) {
  const client = apiClient(kervan.url);
  async function send(method, path, sent = {}) {
    const { status, body } = await client.send(method, path, {
      headers: { authorization: basic(credentials) },
      prefix: '/getyourguide/1',
      ...sent,
    });
    if (status !== 200) throw new Error(`${method} ${path} gave ${status}, where all is HTTP 200`);
    return body.data ?? body;
  }
  const get = (path) => send('GET', path);
  const post = (call, data) => send('POST', `/${call}/`, { body: { data } });

  function availabilities({ packageId }, from = '2027-05-14', to = from) {
    const query = new URLSearchParams({
      productId: packageId,
      fromDateTime: `${from}T00:00:00+03:00`,
      toDateTime: `${to}T23:59:59+03:00`,
    });
    return get(`/get-availabilities/?${query}`);
  }
  /** Reserves and books. Gives the reply, with the references that later calls take. */
  async function book(order, details = {}) {
    const held = await post('reserve', order);
    if (held.errorCode) return held;
    const sent = { ...order, ...held, ...GYG_GUEST, ...details };
    return { ...sent, ...(await post('book', sent)) };
  }
  return { send, get, post, availabilities, book };
}
