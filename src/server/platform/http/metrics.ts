import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { fixedMessage } from '../../../shared/message';
import { type Services, systemContext } from '../context';
import { inspectJobs } from '../jobs/inspect';
import { Refusal } from '../refusal';
import { callerOf } from './caller';
import { wasRerouted } from './reroute';

const wrongToken = fixedMessage('unauthenticated', {
  en: 'Send METRICS_TOKEN as a bearer token.',
  tr: 'METRICS_TOKEN değerini bearer belirteci olarak gönderin.',
});

const digestOf = (text = ''): Buffer => createHash('sha256').update(text).digest();

/** For Prometheus. A label is a route's pattern or a job's name, and never anything that a caller sent. */
export function serveMetrics(app: FastifyInstance, services: Services, token: string): void {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Histogram({
    name: 'kervan_request_duration_seconds',
    help: 'Time to answer, by route and status',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.1, 0.25, 1, 5],
    registers,
  });
  const jobs = new Gauge({
    name: 'kervan_jobs',
    help: 'Jobs of all processes, by state',
    labelNames: ['queue', 'state'],
    registers,
  });
  const database = new Gauge({
    name: 'kervan_database_up',
    help: '1 while the database answers',
    registers,
  });

  app.addHook('onResponse', (request, reply, done) => {
    if (wasRerouted(request)) return done();
    const { method, routeOptions } = request;
    requests.observe(
      { method, route: routeOptions.url ?? 'other', status: reply.statusCode },
      reply.elapsedTime / 1000,
    );
    done();
  });

  app.get(
    '/metrics',
    { config: { access: 'public' }, schema: { hide: true } },
    async (request, reply) => {
      if (!timingSafeEqual(digestOf(callerOf(request).token), digestOf(token)))
        throw new Refusal(401, wrongToken);
      const report = await systemContext(services)
        .transaction(inspectJobs)
        .catch(() => undefined);
      database.set(report ? 1 : 0);
      jobs.reset();
      for (const { name, ...counts } of report?.queues ?? [])
        for (const [state, count] of Object.entries(counts))
          jobs.set({ queue: name, state }, count);
      return reply
        .type(registry.contentType)
        .header('cache-control', 'no-store')
        .send(await registry.metrics());
    },
  );
}
