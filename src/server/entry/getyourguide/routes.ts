import type { FastifyInstance, FastifyRequest, HTTPMethods } from 'fastify';
import { fixedMessage } from '../../../shared/message';
import {
  type Admission,
  admit,
  type Answer,
  answerCall,
} from '../../domains/channels/reselling/calls';
import { mendedJson, takeBodiesAsBytes } from '../../domains/channels/reselling/wire';
import { createContext, type Services } from '../../platform/context';
import { jsonInParts } from '../../platform/http/json-in-parts';
import { asRefusal } from '../../platform/http/problems';
import type { Guard } from '../../platform/http/route';
import type { Refusal } from '../../platform/refusal';
import { getAddons } from './addons';
import { getAvailabilities } from './availability';
import { book, cancel, cancelReservation, reserve } from './bookings';
import {
  answerOf,
  asProtocolError,
  type Codes,
  OF_BOOK,
  OF_CANCEL,
  OF_PRODUCT,
  OF_RELEASE,
  OF_RESERVE,
  ProtocolError,
} from './errors';
import { notify } from './notify';
import { getPricingCategories, getProduct, listProducts } from './products';
import { type Call, LOGGED } from './requests';

export const GETYOURGUIDE_PREFIX = '/getyourguide';

/** Gives the reply's `data`. */
type Handler = (call: Call) => Promise<object>;

const unknownCall = fixedMessage('unknown_call', {
  en: 'There is no call with this method and path.',
  tr: 'Bu yöntem ve adreste bir çağrı yok.',
});
const noCredentials = fixedMessage('no_credentials', {
  en: 'Send the user name and password by HTTP Basic authentication.',
  tr: 'Kullanıcı adını ve parolayı HTTP Basic kimlik doğrulamasıyla gönderin.',
});

function refuseUnknownCall(): never {
  throw new ProtocolError('VALIDATION_FAILURE', unknownCall);
}

const CALLS: [HTTPMethods | HTTPMethods[], string, Handler, Codes?][] = [
  ['GET', '/1/get-availabilities', getAvailabilities, OF_PRODUCT],
  ['POST', '/1/reserve', reserve, OF_RESERVE],
  ['POST', '/1/cancel-reservation', cancelReservation, OF_RELEASE],
  ['POST', '/1/book', book, OF_BOOK],
  ['POST', '/1/cancel-booking', cancel, OF_CANCEL],
  ['POST', '/1/notify', notify],
  ['GET', '/1/suppliers/:id/products', listProducts],
  ['GET', '/1/products/:id', getProduct, OF_PRODUCT],
  ['GET', '/1/products/:id/pricing-categories', getPricingCategories, OF_PRODUCT],
  ['GET', '/1/products/:id/addons', getAddons, OF_PRODUCT],
  [['GET', 'POST', 'PUT', 'PATCH', 'DELETE'], '/*', refuseUnknownCall],
];

const admissions = new WeakMap<FastifyRequest, Admission>();

/** The access rule of these routes: the user name and password of an active partner's connection. */
function hasCredentials(services: Services): Guard {
  return async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const encoded = /^Basic +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    const [, username, key] =
      /^([^:]+):(.+)$/s.exec(Buffer.from(encoded, 'base64').toString()) ?? [];
    if (!username || !key) throw new ProtocolError('AUTHORIZATION_FAILURE', noCredentials);
    const credentials = { protocol: 'GETYOURGUIDE', username, key } as const;
    admissions.set(
      request,
      await admit((actor) => createContext(services, actor, 'en'), credentials),
    );
  };
}

function explain(error: unknown, request: FastifyRequest, codes: Codes = {}): Answer {
  return answerOf(
    error instanceof ProtocolError
      ? error
      : asProtocolError(asRefusal(error as Refusal, request), codes),
  );
}

function answer(request: FastifyRequest, handle: Handler, codes?: Codes): Promise<Answer> {
  const { method, originalUrl, params, query, body } = request;
  const reseller = admissions.get(request);
  if (!reseller)
    throw new Error('A route of GetYourGuide’s must have hasCredentials() as its rule');
  return answerCall(
    reseller,
    {
      method,
      path: decodeURIComponent(/\/getyourguide\/+([^?#]*)/.exec(originalUrl)?.[1] ?? ''),
      read: () => (method === 'GET' ? query : mendedJson(body)),
      isLogged: (name) => LOGGED.has(name),
    },
    async (input) => ({
      data: await handle({ reseller, input, id: (params as { id?: string }).id ?? '' }),
    }),
    (error) => explain(error, request, codes),
  );
}

export async function serveGetYourGuide(app: FastifyInstance, services: Services): Promise<void> {
  const options = { config: { access: hasCredentials(services) }, schema: { hide: true } };
  await app.register(
    (scope, _options, done) => {
      scope.setErrorHandler((error, request, reply) => {
        const { status, body } = explain(error, request);
        return reply.status(status).send(body);
      });
      takeBodiesAsBytes(scope);
      for (const [method, url, handle, codes] of CALLS)
        scope.route({
          ...options,
          method,
          url,
          exposeHeadRoute: false,
          async handler(request, reply) {
            const { status, body } = await answer(request, handle, codes);
            reply.status(status).type('application/json; charset=utf-8');
            return jsonInParts(body, 3);
          },
        });
      done();
    },
    { prefix: GETYOURGUIDE_PREFIX },
  );
}
