import { randomUUID } from 'node:crypto';
import compress from '@fastify/compress';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import {
  fastify,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  LogController,
} from 'fastify';
import { z } from 'zod';
import type { RuntimeSettings } from '../../../shared/runtime';
import type { Services } from '../context';
import { dropUnusedConnectionsOnClose } from './closing';
import { BODY_LIMIT, readInputStrictly } from './input';
import { writeLongListsInParts } from './long-lists';
import { serveMetrics } from './metrics';
import { type Authenticate, enforceAccess, mountRoutes } from './mount';
import { describeApi } from './openapi';
import { servePortal } from './portal';
import { sendProblem } from './problems';
import { replySerializer } from './replies';
import { type Reroute, rerouteBy, wasRerouted, withoutSpareSlashes } from './reroute';
import type { Route } from './route';
import { watchForUnnamedProxy } from './unnamed-proxy';

interface ServerOptions {
  services: Services;
  log: FastifyBaseLogger;
  routes: Record<string, Route[]>;
  authenticate: Authenticate;
  runtimeSettings: () => RuntimeSettings;
  trustedProxies?: string[];
  metricsToken?: string;
  /** Asked of every request, before any access rule. */
  reroute?: Reroute;
  /** Under these prefixes, doubled and trailing slashes are ignored. */
  lenientPrefixes?: string[];
}

const NOT_FRAMED = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'self'",
  'x-frame-options': 'SAMEORIGIN',
};

/** The token sits in browser storage, so no page on this origin may run anyone else's script. */
function contentSecurityPolicy({
  apiBaseUrl,
  mapTiles,
}: RuntimeSettings): Record<string, string[]> {
  const api = apiBaseUrl ? [new URL(apiBaseUrl).origin] : [];
  const tiles = mapTiles ? [new URL(mapTiles.url.replace('{s}', '*')).origin] : [];
  return {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:', 'blob:', ...api, ...tiles],
    connectSrc: ["'self'", ...api],
    // A PDF document is shown in the browser's own viewer.
    frameSrc: ["'self'", 'blob:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'self'"],
  };
}

/** The server of the API and the portal. A route that is added to it later needs an access rule too. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { services, log, routes, authenticate, runtimeSettings, lenientPrefixes = [] } = options;
  const app = fastify({
    loggerInstance: log,
    // Fastify's own request lines hold the query string, and a search may be a person's name.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    bodyLimit: BODY_LIMIT,
    trustProxy: options.trustedProxies ?? false,
    requestTimeout: 120_000,
    routerOptions: { maxParamLength: 16_384 },
    rewriteUrl: ({ url = '/' }) => withoutSpareSlashes(url, lenientPrefixes),
    // Fastify runs no hook for these errors, so helmet's headers are missing and are set here.
    frameworkErrors: (error, request, reply) =>
      sendProblem(error, request, reply.headers(NOT_FRAMED)),
  });
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  app.addHook('onResponse', (request, reply, done) => {
    if (wasRerouted(request)) return done();
    const { method, routeOptions } = request;
    const ms = Math.round(reply.elapsedTime);
    request.log.info({ method, route: routeOptions.url, status: reply.statusCode, ms }, 'request');
    done();
  });
  app.setErrorHandler(sendProblem);
  app.setSerializerCompiler(replySerializer);
  writeLongListsInParts(app);
  readInputStrictly(app);
  dropUnusedConnectionsOnClose(app);

  const { apiBaseUrl } = runtimeSettings();
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: contentSecurityPolicy(runtimeSettings()),
    },
  });
  if (apiBaseUrl) {
    await app.register(cors, {
      origin: (origin, allow) =>
        allow(null, origin === new URL(services.settings.publicUrl).origin),
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      maxAge: 3600,
    });
  }
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });

  if (options.metricsToken) serveMetrics(app, services, options.metricsToken);
  watchForUnnamedProxy(app, services);
  if (options.reroute) rerouteBy(app, options.reroute);
  enforceAccess(app, services, authenticate);
  await describeApi(app);
  app.get(
    '/api/health',
    {
      config: { access: 'public' },
      schema: {
        tags: ['Service'],
        summary: 'Answers 200 while the database answers',
        security: [],
        response: { 200: z.object({ status: z.literal('ok') }) },
      },
    },
    async () => {
      await services.engine.connect(({ script }) => script('select 1'));
      return { status: 'ok' };
    },
  );
  await mountRoutes(app, services, routes);
  await servePortal(app, runtimeSettings);
  return app;
}

/** For a page that hands the browser to a bank. The rest of its policy stays. */
export function allowFormsAnywhere(reply: FastifyReply): void {
  const policy = String(reply.getHeader('content-security-policy'));
  reply.header(
    'content-security-policy',
    policy.replace(/form-action [^;]*/, 'form-action https: http:'),
  );
}

/** For the widget, which is the only page that other sites may frame. The rest of its policy stays. */
export function allowFramingBy(reply: FastifyReply, origins: string[]): void {
  const policy = String(reply.getHeader('content-security-policy'));
  const ancestors = ["frame-ancestors 'self'", ...origins].join(' ');
  // This header cannot name another origin.
  reply.removeHeader('x-frame-options');
  reply.header('content-security-policy', policy.replace(/frame-ancestors [^;]*/, ancestors));
}
