import type { FastifyRequest } from 'fastify';
import { LOCALES, type Locale } from '../../../shared/language';
import type { Site } from '../../../storefront/site';
import { anonymous, systemActor } from '../../platform/actor';
import { createContext, type Services } from '../../platform/context';
import { callerOf } from '../../platform/http/caller';
import { preferredLocale } from '../../platform/http/language';
import type { Guard } from '../../platform/http/route';
import { notFound } from '../../platform/refusal';
import { pickedCurrency } from './currency';
import { siteOfDomain, STOREFRONT_PREFIX } from './own-domains';
import { fieldsOf, localeIn } from './request';
import { NO_SITE } from './send-answer';
import { findByKey, type FoundSite, readSite, type Visit } from './visit';
import { browserOf } from './visitor';

/** The access rules of the storefront's routes. They find the website, and begin the visit. */

const visits = new WeakMap<FastifyRequest, Visit>();

/** Fastify has decoded the parameter. No slug, id or token needs escaping, so only other text changes here. */
export function paramOf({ params }: FastifyRequest, name: 'key' | 'locale' | 'name'): string {
  return encodeURIComponent((params as Record<string, string | undefined>)[name] ?? '');
}

/** The language that the address names, which the website may not have. */
export function namedLocale(request: FastifyRequest): Locale | undefined {
  // A request that matched no route has all of its path in `*`.
  const { locale, '*': path } = request.params as Record<string, string | undefined>;
  return localeIn(locale ?? path?.split('/')[0]);
}

function baseOf(request: FastifyRequest): string {
  return siteOfDomain(request) ? '' : `${STOREFRONT_PREFIX}/${paramOf(request, 'key')}`;
}

async function findSite(
  services: Services,
  request: FastifyRequest,
): Promise<FoundSite | undefined> {
  const own = siteOfDomain(request);
  if (own) return own === 'WAITING' ? undefined : own;
  const context = createContext(services, anonymous, 'en');
  const { secrets } = context;
  return context.lookUp((alone) => findByKey({ ...alone, secrets }, paramOf(request, 'key')));
}

/**
 * Lets anyone into a website that is live, or previewed by a valid token. A private page is also served
 * while the website is offline, and in any language: its handler checks the signed link.
 */
export function visitorsOf(services: Services, { isPrivate = false } = {}): Guard {
  return async (request) => {
    const named = namedLocale(request);
    const isUnderOtherWord = !named && paramOf(request, 'locale') !== '';
    const found = await findSite(services, request);
    if (!found || (found.mode === 'OFFLINE' && (!isPrivate || isUnderOtherWord))) throw notFound();

    const scope = { kind: 'public', site: found } as const;
    const context = createContext(services, { ...anonymous, scope }, 'en');
    const shown = await context.reading((tx) =>
      readSite(
        tx,
        found,
        baseOf(request),
        (offered) =>
          named && (isPrivate || offered.includes(named))
            ? named
            : preferredLocale(request, offered),
        pickedCurrency(request),
      ),
    );
    visits.set(request, {
      ...shown,
      previewed: found.preview?.productId,
      context,
      siteContext: context,
      contextOf: (organizationId) =>
        createContext(services, systemActor({ kind: 'organization', organizationId }), 'en'),
      query: fieldsOf(request.query),
      browser: browserOf(request),
      address: callerOf(request).address,
    });
    // Refused only now, so that the refusal is drawn in the website's frame.
    if (isUnderOtherWord || (found.mode === 'PREVIEW' && request.method === 'POST'))
      throw notFound();
  };
}

export function visitOf(request: FastifyRequest): Visit {
  const visit = visits.get(request);
  if (!visit) throw new Error('A storefront’s route must have visitorsOf() as its access rule');
  return visit;
}

/** The frame of an error page: the website's, if the visit got as far as finding one. */
export function frameOf(request: FastifyRequest): Site {
  return (
    visits.get(request)?.site ?? {
      ...NO_SITE,
      base: baseOf(request),
      locale: namedLocale(request) ?? preferredLocale(request, ['EN', ...LOCALES]),
    }
  );
}
