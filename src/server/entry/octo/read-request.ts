import type { FastifyRequest } from 'fastify';
import { LOCALES } from '../../../shared/language';
import type { Admission } from '../../domains/channels/reselling/calls';
import { createContext, type Services } from '../../platform/context';
import { callerOf } from '../../platform/http/caller';
import { readJson } from '../../platform/http/input';
import { preferredLocale } from '../../platform/http/language';
import type { Guard } from '../../platform/http/route';
import { admitByKey, type OctoRequest } from './answer';
import { CAPABILITIES } from './call';

const admissions = new WeakMap<FastifyRequest, Admission>();

/** The access rule of OCTO's routes: the key of an active partner's connection. */
export function hasPartnerKey(services: Services): Guard {
  return async (request, reply) => {
    const { capabilities, locale } = requestOf(request);
    // Refusals have these headers too.
    reply.header('cache-control', 'no-store').header('octo-capabilities', capabilities.join(', '));
    if (capabilities.includes('octo/content'))
      reply
        .header('content-language', locale.toLowerCase())
        .header('available-languages', LOCALES.join(', ').toLowerCase());
    const { token } = callerOf(request);
    admissions.set(
      request,
      await admitByKey((actor) => createContext(services, actor, 'en'), token),
    );
  };
}

export function admissionOf(request: FastifyRequest): Admission {
  const admission = admissions.get(request);
  if (!admission) throw new Error('An OCTO route must have hasPartnerKey() as its access rule');
  return admission;
}

export function requestOf(request: FastifyRequest): OctoRequest {
  const { method, headers, originalUrl, params, query, body } = request;
  const asked = String(headers['octo-capabilities'] ?? '')
    .split(',')
    .map((each) => each.trim());
  return {
    method,
    path: decodeURIComponent(/\/octo\/([^?#]*)/.exec(originalUrl)?.[1] ?? ''),
    parameter: (params as { id?: string }).id ?? '',
    capabilities: CAPABILITIES.filter((each) => asked.includes(each)),
    locale: preferredLocale(request, ['EN', ...LOCALES]),
    read: () => (method === 'GET' ? query : body && readJson(body as Buffer)),
  };
}
