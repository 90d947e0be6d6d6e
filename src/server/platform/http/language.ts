import type { FastifyRequest } from 'fastify';
import { LANGUAGES, type Language } from '../../../shared/language';

/** The first of Kervan's languages that Accept-Language names; clients list them by preference. */
export function languageOf(request: FastifyRequest): Language {
  const asked = (request.headers['accept-language'] ?? '')
    .split(',')
    .map((range) => range.trim().toLowerCase().split(/[-;]/)[0]);
  return asked.find((tag): tag is Language => LANGUAGES.some((known) => known === tag)) ?? 'en';
}
