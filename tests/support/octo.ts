import { apiClient } from './client';
import * as octo from '@octocloud/types';

let count = 0;
export const EVERYTHING = { 'octo-capabilities': 'octo/pricing, octo/content, octo/notifications' };

export function addPartner(admin, fields?) {
  return admin.post('/partners', { name: `Reseller ${++count}`, code: `R${count}`, ...fields });
}

export async function connectPartner(admin, supplier, fields?) {
  return supplier.post('/connections', {
    partnerId: (await addPartner(admin)).id,
    commissionRate: 2000,
    ...fields,
  });
}

const SCHEMAS = [
  [/^GET \/supplier/, octo.zSupplier],
  [/^GET \/capabilities/, octo.zCapability],
  [/^GET \/products/, octo.zProduct],
  [/calendar/, octo.zAvailabilityCalendar],
  [/^POST \/availability/, octo.zAvailability],
  [/ \/bookings/, octo.zBooking],
];

/**
 * The published schema wants one start time even of a product with opening hours, where the standard's
 * reference implementation wants none. Kervan follows the latter, so that one finding is expected.
 */
function faultsIn(schema, reply) {
  const isAllDay = (reply.product ?? reply).availabilityType === 'OPENING_HOURS';
  return (schema.safeParse(reply).error?.issues ?? []).filter(
    ({ path, code }) =>
      !(isAllDay && code === 'too_small' && path.at(-1) === 'availabilityLocalStartTimes'),
  );
}

/** A reseller's client. Every reply is checked against the standard's own schemas. */
export function resellerOf(kervan, key, headers = EVERYTHING) {
  const client = apiClient(kervan.url, { token: key });
  async function send(method, path, body?) {
    const reply = await client.send(method, path, { body, headers, prefix: '/octo' });
    const schema =
      reply.status === 200
        ? SCHEMAS.find(([pattern]) => pattern.test(`${method} ${path}`))?.[1]
        : octo.zBaseError;
    const faults = schema ? [reply.body].flat().flatMap((each) => faultsIn(schema, each)) : [];
    if (faults.length > 0)
      throw new Error(`${method} ${path} does not follow OCTO: ${JSON.stringify(faults)}`);
    return reply;
  }
  async function call(method, path, body?) {
    const reply = await send(method, path, body);
    if (reply.status !== 200)
      throw new Error(`${method} ${path} gave ${JSON.stringify(reply.body)}`);
    return reply.body;
  }
  /** The body of a hold: `types` are the units. */
  async function order({ id: productId }, localDate = '2027-05-14', types = ['ADULT', 'ADULT']) {
    const [{ id: optionId, units }] = (await call('GET', `/products/${productId}`)).options;
    const [{ id: availabilityId }] = await call('POST', '/availability', {
      productId,
      optionId,
      localDate,
    });
    return {
      productId,
      optionId,
      availabilityId,
      unitItems: types.map((type) => ({ unitId: units.find((unit) => unit.type === type).id })),
    };
  }
  async function book(...about) {
    const { uuid } = await call('POST', '/bookings', await order(...about));
    return call('POST', `/bookings/${uuid}/confirm`, { contact: { fullName: 'Noor Haddad' } });
  }
  return { send, call, order, book };
}
