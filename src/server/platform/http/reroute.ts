import type { IncomingMessage } from 'node:http';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** Gives the address whose route is to serve a request, or nothing if the request's own is right. */
export type Reroute = (request: FastifyRequest) => Promise<string | undefined>;

/** For each request that was routed twice, what Fastify made of it the first time. */
const firstPasses = new WeakMap<IncomingMessage, FastifyRequest>();

/**
 * Fastify's `rewriteUrl` cannot wait for the database, and neither it nor a route constraint is told the host
 * that a trusted proxy forwarded. So this decides in a hook, and hands the unread request back to the router.
 */
export function rerouteBy(app: FastifyInstance, reroute: Reroute): void {
  app.addHook('onRequest', async (request, reply) => {
    const { raw } = request;
    const url = firstPasses.has(raw) ? undefined : await reroute(request);
    if (url === undefined) return;
    firstPasses.set(raw, request);
    reply.hijack();
    raw.url = url;
    app.routing(raw, reply.raw);
  });
}

/** Both passes reach `onResponse`, and only the second is to be logged and counted. */
export function wasRerouted(request: FastifyRequest): boolean {
  return firstPasses.get(request.raw) === request;
}

/** For `rewriteUrl`. Fastify can ignore doubled and trailing slashes only on all routes or on none. */
export function withoutSpareSlashes(url: string, prefixes: string[]): string {
  const prefix = prefixes.find((each) => url.startsWith(`${each}/`));
  if (!prefix) return url;
  return url.replace(/^[^?]*/, (path) => {
    const parts = path.slice(prefix.length).split('/').filter(Boolean);
    return `${prefix}/${parts.join('/')}`;
  });
}
