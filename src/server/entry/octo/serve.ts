import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LOCALES } from '../../../shared/language';
import { createContext, type Services } from '../../platform/context';
import { callerOf } from '../../platform/http/caller';
import { readJson } from '../../platform/http/input';
import { asRefusal } from '../../platform/http/problems';
import type { Refusal } from '../../platform/refusal';
import { preferredLocale } from '../storefront/request';
import { answerCall, asOctoError, type OctoRequest } from './answer';
import { CAPABILITIES, OctoError } from './call';

function requestOf(request: FastifyRequest): OctoRequest {
  const asked = String(request.headers['octo-capabilities'] ?? '')
    .split(',')
    .map((each) => each.trim());
  return {
    key: callerOf(request).token,
    method: request.method,
    path: (request.params as Record<string, string>)['*'] ?? '',
    capabilities: CAPABILITIES.filter((each) => asked.includes(each)),
    locale: preferredLocale(request, ['EN', ...LOCALES]),
    read: () =>
      request.method === 'GET' ? request.query : request.body && readJson(request.body as Buffer),
  };
}

/** OCTO has its own keys and its own errors, so it reads its requests itself. */
export async function serveOcto(app: FastifyInstance, services: Services): Promise<void> {
  await app.register((scope, _options, done) => {
    const explain = (error: unknown, request: FastifyRequest): OctoError =>
      error instanceof OctoError ? error : asOctoError(asRefusal(error as Refusal, request));
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, parsed) =>
      parsed(null, bytes),
    );
    scope.setErrorHandler((error, request, reply) => {
      const { status, code, message, echoed } = explain(error, request);
      if (status === 429) reply.header('retry-after', 60 - services.clock.now().getUTCSeconds());
      return reply.status(status).send({ error: code, errorMessage: message, ...echoed });
    });
    scope.route({
      method: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      url: '/octo/*',
      config: { access: 'public' },
      schema: { hide: true },
      handler(request, reply) {
        const octo = requestOf(request);
        reply
          .header('cache-control', 'no-store')
          .header('octo-capabilities', octo.capabilities.join(', '));
        if (octo.capabilities.includes('octo/content'))
          reply
            .header('content-language', octo.locale.toLowerCase())
            .header('available-languages', LOCALES.join(', ').toLowerCase());
        return answerCall(
          (actor) => createContext(services, actor, 'en'),
          octo,
          (error) => explain(error, request),
        );
      },
    });
    done();
  });
}
