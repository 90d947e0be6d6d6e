import accepts from 'accepts';
import type { FastifyRequest } from 'fastify';
import { LANGUAGES, type Language, type Locale } from '../../../shared/language';

/**
 * The caller's most wanted language among those offered, whatever its region. The library is asked only for
 * the order: its own choice would rank the exact `en` above `tr-TR` in `tr-TR, en`.
 */
function preferredAmong<Tag extends string>(
  request: FastifyRequest,
  offered: readonly Tag[],
): Tag | undefined {
  return accepts(request.raw)
    .languages()
    .map((range) => range.toLowerCase().split('-')[0])
    .map((wanted) => offered.find((tag) => tag.toLowerCase() === wanted))
    .find(Boolean);
}

/** The language of the API's messages. */
export function languageOf(request: FastifyRequest): Language {
  return preferredAmong(request, LANGUAGES) ?? 'en';
}

/** The language of content. The first that is offered is the default. */
export function preferredLocale(request: FastifyRequest, offered: Locale[]): Locale {
  return preferredAmong(request, offered) ?? offered[0] ?? 'EN';
}
