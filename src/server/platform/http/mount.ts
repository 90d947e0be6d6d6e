import type { FastifyInstance, FastifySchema } from 'fastify';
import { z } from 'zod';
import { problem } from '../../../shared/api';
import { fixedMessage } from '../../../shared/message';
import { anonymous, type Actor, isAgentsPerson, type UserActor } from '../actor';
import { createContext, type Context, type Services } from '../context';
import { forbidden, Refusal } from '../refusal';
import { callerOf, namedAgentOf, tokenOf } from './caller';
import { acceptUpload, sendFile, type ServedFile } from './files';
import { languageOf } from './language';
import type { Access, Guard, Route } from './route';
import { limitUploadsUnderWay } from './upload-capacity';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access | Guard;
    openToAgents?: true;
    beforeTwoStep?: true;
  }
  interface FastifyRequest {
    actor: Actor;
  }
}

export type Authenticate = (
  context: Context,
  token: string,
  agentId?: string,
) => Promise<UserActor | undefined>;

const notSignedIn = fixedMessage('unauthenticated', {
  en: 'Please sign in: there is no token, or it has expired.',
  tr: 'Lütfen giriş yapın: oturum açılmamış veya süresi dolmuş.',
});

const worksForNoAgent = fixedMessage('no_agent', {
  en: 'You cannot sell for this supplier at the moment. Ask the supplier, or choose another.',
  tr: 'Şu anda bu tedarikçi için satış yapamazsınız. Tedarikçiye danışın veya başka birini seçin.',
});

const setUpTwoStep = fixedMessage('two_step_required', {
  en: 'Two-step sign-in is required of your account. Set it up first.',
  tr: 'Hesabınız için iki adımlı giriş zorunlu. Önce iki adımlı girişi kurun.',
});

function checkAdmits(
  actor: UserActor,
  access: Exclude<Access, 'public'>,
  openToAgents = false,
): void {
  if (isAgentsPerson(actor) ? access !== 'agent' && !openToAgents : access === 'agent')
    throw forbidden();
  if (access === 'signedIn') {
    if (actor.isKey) throw forbidden();
    return;
  }
  if (actor.scope.kind === 'agent' && !actor.scope.agent) throw new Refusal(403, worksForNoAgent);
  if (access !== 'agent' && actor.ability.cannot(...access)) throw forbidden();
}

const noQuery = z.strictObject({});

/** Makes a route without an access rule fail at start-up, and enforces the rule of every other. */
export function enforceAccess(
  app: FastifyInstance,
  services: Services,
  authenticate: Authenticate,
): void {
  app.decorateRequest('actor');

  app.addHook('onReady', () => {
    const unruled = declared.filter(({ config }) => !config?.access);
    if (unruled.length > 0) {
      throw new Error(`No access rule on ${unruled.map(({ url }) => url).join(', ')}`);
    }
  });
  const declared: { url: string; config?: { access?: Access | Guard } }[] = [];
  app.addHook('onRoute', (options) => void declared.push(options));

  app.addHook('onRequest', async (request, reply) => {
    request.actor = anonymous;
    const { access, openToAgents, beforeTwoStep } = request.routeOptions.config;
    if (request.is404 || access === 'public') return;
    if (typeof access === 'function') return access(request, reply);

    const token = tokenOf(request);
    const actor =
      token &&
      (await authenticate(createContext(services, anonymous, 'en'), token, namedAgentOf(request)));
    if (!actor) throw new Refusal(401, notSignedIn);
    if (!access) throw forbidden();
    if (actor.owesTwoStep && !beforeTwoStep) throw new Refusal(403, setUpTwoStep);
    checkAdmits(actor, access, openToAgents);
    request.actor = actor;
  });
}

/** For the routes that a library adds, which cannot be given a rule one by one. */
export function declarePublic(scope: FastifyInstance): void {
  scope.addHook('onRoute', (options) => {
    options.config = Object.assign(options.config ?? {}, { access: 'public' as const });
  });
}

function describeAccess({ access, openToAgents }: Route): string {
  if (access === 'public') return 'Open to anyone.';
  if (access === 'agent')
    return 'For an agent’s people. Someone who works for several agents names one by its id, in the header `Kervan-Agent`.';
  if (access === 'signedIn')
    return `Open to ${openToAgents ? 'any signed-in user' : 'admins and staff'}, and to no API key.`;
  const forAgents = openToAgents ? ' An agent’s people get only that agent’s records.' : '';
  return `Needs the permission to ${access.join(' ')}.${forAgents}`;
}

function fileOf(types: string[]): object {
  return {
    description: 'The file',
    content: Object.fromEntries(types.map((type) => [type, { schema: z.file() }])),
  };
}

function schemaOf(route: Route, tag: string, status: number): FastifySchema {
  const { summary, access, params, query, body, headers, reply } = route;
  return {
    tags: [tag],
    summary,
    description: describeAccess(route),
    security: access === 'public' ? [] : [{ bearer: [] }],
    querystring: query ?? noQuery,
    ...(params && { params }),
    ...(body && { body }),
    ...(headers && { headers }),
    ...(route.upload && { consumes: ['multipart/form-data'] }),
    response: {
      [status]: route.serves ? fileOf(route.serves) : (reply ?? z.undefined().describe('Done')),
      default: {
        description: 'A refusal or a failure',
        content: { 'application/problem+json': { schema: problem } },
      },
    },
  };
}

function mountRoute(app: FastifyInstance, services: Services, tag: string, route: Route): void {
  const status = route.status ?? (route.reply || route.serves ? 200 : 204);
  const { access, openToAgents, beforeTwoStep } = route;
  app.route({
    method: route.method,
    url: `/api/v1${route.path}`,
    config: { access, openToAgents, beforeTwoStep },
    schema: schemaOf(route, tag, status),
    handler: async (request, reply) => {
      const { actor, params, query, body, headers } = request;
      const context = createContext(services, actor, languageOf(request));
      const input = { params, query, body, headers, caller: callerOf(request) };
      const file = await route.asFile?.(context, input);
      if (file) return sendFile(reply, file);
      const result = await route.handle(context, input);
      if (route.serves) return sendFile(reply, result as ServedFile);
      return reply
        .status(status)
        .header('cache-control', 'no-store')
        .send(route.reply ? result : undefined);
    },
  });
}

export async function mountRoutes(
  app: FastifyInstance,
  services: Services,
  routesByTag: Record<string, Route[]>,
): Promise<void> {
  for (const [tag, routes] of Object.entries(routesByTag)) {
    for (const route of routes) {
      const { upload } = route;
      if (!upload) {
        mountRoute(app, services, tag, route);
        continue;
      }
      await app.register(async (scope) => {
        limitUploadsUnderWay(scope, services, upload.maxBytes);
        await acceptUpload(scope, upload);
        mountRoute(scope, services, tag, route);
      });
    }
  }
}
