import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import { feedOf } from '../../domains/channels/partners/feed';
import type { Services } from '../../platform/context';
import { asRefusal } from '../../platform/http/problems';
import type { Refusal } from '../../platform/refusal';
import { flatMapYielding } from '../../platform/yield-to-requests';
import { answerCall, asOctoError, type Handler } from './answer';
import { checkAvailability } from './availability';
import { getBooking, listBookings } from './bookings';
import { getCalendar } from './calendar';
import { badRequest, type Call, OctoError } from './call';
import { cancelBooking, confirmBooking, extendBooking, updateBooking } from './change-booking';
import { getOctoProduct, getOctoProducts, getSupplier } from './products';
import { admissionOf, hasPartnerKey, requestOf } from './read-request';
import { reserve } from './reserve';
import { deleteWebhook, listWebhooks, subscribeToNews } from './subscriptions';

export const OCTO_PREFIX = '/octo';

/** The standard's list of ids has none for notifications, which work all the same. */
function listCapabilities(): object {
  return ['octo/pricing', 'octo/content'].map((id) => ({
    id,
    revision: 1,
    required: false,
    dependencies: [],
    docs: null,
  }));
}

function getFeed({ context, connection }: Call): Promise<object> {
  return context.transaction((tx) => feedOf(tx, connection));
}

const CALLS: [HTTPMethods, string, Handler][] = [
  ['GET', '/supplier', getSupplier],
  ['GET', '/capabilities', listCapabilities],
  ['GET', '/products', getOctoProducts],
  ['GET', '/products/:id', getOctoProduct],
  ['POST', '/availability', checkAvailability],
  ['POST', '/availability/calendar', getCalendar],
  ['POST', '/bookings', reserve],
  ['GET', '/bookings', listBookings],
  ['GET', '/bookings/:id', getBooking],
  ['PATCH', '/bookings/:id', updateBooking],
  ['POST', '/bookings/:id/confirm', confirmBooking],
  ['POST', '/bookings/:id/extend', extendBooking],
  ['POST', '/bookings/:id/cancel', cancelBooking],
  ['POST', '/notifications/subscriptions', subscribeToNews],
  ['GET', '/notifications/subscriptions', listWebhooks],
  ['GET', '/notifications/subscriptions/:id', listWebhooks],
  ['DELETE', '/notifications/subscriptions/:id', deleteWebhook],
  ['GET', '/feed', getFeed],
];

function refuseUnknownCall({ method, params }: FastifyRequest): never {
  const path = (params as { '*': string })['*'];
  throw badRequest(`There is no call ${method} /${path.slice(0, 200)}.`);
}

function explain(error: unknown, request: FastifyRequest): OctoError {
  return error instanceof OctoError ? error : asOctoError(asRefusal(error as Refusal, request));
}

const ITEMS_AT_ONCE = 25;

/** A list may be many megabytes of JSON, so other requests get turns while it is written. */
async function jsonOfList(items: unknown[]): Promise<Buffer> {
  const starts = Array.from(
    { length: Math.ceil(items.length / ITEMS_AT_ONCE) },
    (_, index) => index * ITEMS_AT_ONCE,
  );
  const parts = await flatMapYielding(starts, (start) => {
    const json = JSON.stringify(items.slice(start, start + ITEMS_AT_ONCE));
    return [Buffer.from(start > 0 ? ',' : ''), Buffer.from(json).subarray(1, -1)];
  });
  return Buffer.concat([Buffer.from('['), ...parts, Buffer.from(']')]);
}

async function answer(
  request: FastifyRequest,
  reply: FastifyReply,
  handle: Handler,
): Promise<object> {
  const result = await answerCall(admissionOf(request), requestOf(request), handle, (error) =>
    explain(error, request),
  );
  if (!Array.isArray(result)) return result;
  reply.type('application/json; charset=utf-8');
  return jsonOfList(result);
}

/** OCTO has its own keys and its own errors. */
export async function serveOcto(app: FastifyInstance, services: Services): Promise<void> {
  function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
    const { status, code, message, echoed } = explain(error, request);
    if (status === 429) reply.header('retry-after', 60 - services.clock.now().getUTCSeconds());
    return reply.status(status).send({ error: code, errorMessage: message, ...echoed });
  }

  const options = { config: { access: hasPartnerKey(services) }, schema: { hide: true } };
  await app.register(
    (scope, _options, done) => {
      scope.setErrorHandler(sendError);
      // The bytes are read as JSON within the call, so that a malformed body is logged for the supplier.
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, parsed) =>
        parsed(null, bytes),
      );
      for (const [method, url, handle] of CALLS) {
        scope.route({
          ...options,
          method,
          url,
          exposeHeadRoute: false,
          handler: (request, reply) => answer(request, reply, handle),
        });
      }
      scope.route({
        ...options,
        method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
        url: '/*',
        handler: (request, reply) => answer(request, reply, () => refuseUnknownCall(request)),
      });
      done();
    },
    { prefix: OCTO_PREFIX },
  );
}
