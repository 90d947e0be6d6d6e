import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { admit, type Answer, answerCall } from '../../domains/channels/reselling/calls';
import { checked, mendedJson, takeBodiesAsBytes } from '../../domains/channels/reselling/wire';
import { createContext, type Services } from '../../platform/context';
import { jsonInParts } from '../../platform/http/json-in-parts';
import { asRefusal } from '../../platform/http/problems';
import type { Guard } from '../../platform/http/route';
import type { Refusal } from '../../platform/refusal';
import { amend, book, cancel, getRedemption } from './bookings';
import { getCalendar } from './calendar';
import { checkAvailability } from './check';
import { bookingRejection, cancellationRejection } from './errors';
import { type Call, v1, v2 } from './generations';
import { LOGGED, specialOffersRequest } from './requests';
import { reserve } from './reserve';
import { listTours } from './tour-list';

export const VIATOR_PREFIX = '/viator';

/** No price of Kervan's names a special offer, and Viator drops an offer that the answer leaves out. */
function getSpecialOffers(_reseller: unknown, input: unknown): object {
  checked(specialOffersRequest, input);
  return { specialOffers: [] };
}

const CALLS: Record<string, Call> = {
  'v2/availability/check': v2(checkAvailability),
  'v2/availability/calendar': v2(getCalendar),
  'v2/reserve': v2(reserve),
  'v2/product/special-offers': v2(getSpecialOffers),
  tourlist: v1('TourList', listTours),
  booking: v1('Booking', book, bookingRejection),
  'booking-amendment': v1('BookingAmendment', amend, bookingRejection),
  'booking-cancellation': v1('BookingCancellation', cancel, cancellationRejection),
  redemption: v1('Redemption', getRedemption),
};

/** The supplier's id is in the body, and so may the key be. `answerTo` checks both before anything else. */
const hasCredentialsInBody: Guard = (_request, reply) => {
  reply.header('cache-control', 'no-store');
  return Promise.resolve();
};

export async function serveViator(app: FastifyInstance, services: Services): Promise<void> {
  async function answerTo(request: FastifyRequest, path: string, call: Call): Promise<Answer> {
    const body = mendedJson(request.body);
    const exchange = call.open(body, services.clock.now());
    const explain = (error: unknown): Answer =>
      exchange.explain(asRefusal(error as Refusal, request));
    const key = String(request.headers['x-api-key'] || (exchange.key ?? ''));
    const credentials = { protocol: 'VIATOR', key, supplierId: exchange.supplierId } as const;
    const logged = {
      method: 'POST',
      path,
      read: () => body,
      isLogged: (name: string) => LOGGED.has(name),
    };
    return admit((actor) => createContext(services, actor, 'en'), credentials).then(
      (reseller) => answerCall(reseller, logged, () => exchange.answer(reseller), explain),
      explain,
    );
  }

  async function send(
    reply: FastifyReply,
    { status, body }: Answer,
    { depth }: Call,
  ): Promise<FastifyReply> {
    if (status === 429) reply.header('retry-after', 60 - services.clock.now().getUTCSeconds());
    const json = await jsonInParts(body, depth);
    return reply.status(status).type('application/json; charset=utf-8').send(json);
  }

  await app.register(
    (scope, _options, done) => {
      takeBodiesAsBytes(scope);
      for (const [path, call] of Object.entries(CALLS))
        scope.route({
          method: 'POST',
          url: `/${path}`,
          config: { access: hasCredentialsInBody },
          schema: { hide: true },
          handler: async (request, reply) => send(reply, await answerTo(request, path, call), call),
          // A body that cannot be read names no supplier, so no log has its call.
          errorHandler(error, request, reply) {
            const { explain } = call.open(undefined, services.clock.now());
            const { status, body } = explain(asRefusal(error, request));
            void reply.status(status).send(body);
          },
        });
      done();
    },
    { prefix: VIATOR_PREFIX },
  );
}
