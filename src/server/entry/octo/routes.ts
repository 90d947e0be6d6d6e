import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import { feedOf } from '../../domains/channels/partners/feed';
import type { Answer } from '../../domains/channels/reselling/calls';
import type { Services } from '../../platform/context';
import { jsonInParts } from '../../platform/http/json-in-parts';
import { asRefusal } from '../../platform/http/problems';
import type { Refusal } from '../../platform/refusal';
import { answerOcto, answerOf, asOctoError, type Handler } from './answer';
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
  return ['octo/pricing', 'octo/content', 'octo/pickups'].map((id) => ({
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

function explain(error: unknown, request: FastifyRequest): Answer {
  return answerOf(
    error instanceof OctoError ? error : asOctoError(asRefusal(error as Refusal, request)),
  );
}

/** OCTO has its own keys and its own errors. */
export async function serveOcto(app: FastifyInstance, services: Services): Promise<void> {
  async function answer(
    request: FastifyRequest,
    reply: FastifyReply,
    handle: Handler,
  ): Promise<object> {
    const { status, body } = await answerOcto(
      admissionOf(request),
      requestOf(request),
      handle,
      (error) => explain(error, request),
    );
    reply.status(status);
    if (status === 429) reply.header('retry-after', 60 - services.clock.now().getUTCSeconds());
    if (!Array.isArray(body)) return body;
    reply.type('application/json; charset=utf-8');
    return jsonInParts(body, 1);
  }

  function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
    const { status, body } = explain(error, request);
    return reply.status(status).send(body);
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
