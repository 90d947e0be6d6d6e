import { isIP } from 'node:net';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LOCALES } from '../../../shared/language';
import { renderPage } from '../../../storefront/frame';
import { Notice } from '../../../storefront/parts';
import { addressOf, type Site } from '../../../storefront/site';
import { say } from '../../../storefront/words';
import { ownHosts } from '../../domains/messaging/links/links';
import { anonymous, systemActor } from '../../platform/actor';
import { type Context, createContext, type Services } from '../../platform/context';
import { callerOf } from '../../platform/http/caller';
import { sendFile } from '../../platform/http/files';
import { asRefusal } from '../../platform/http/problems';
import { allowFormsAnywhere } from '../../platform/http/server';
import { notFound, type Refusal } from '../../platform/refusal';
import { ASSETS } from './assets';
import { bookingLink } from './booking-link-page';
import { contentPage, destination, event, featured, home, search } from './browse';
import { confirm, enquiry, subscribe, unsubscribe } from './contacts';
import { callback, payment } from './payment';
import { product } from './product';
import { fieldsIn, localeIn, preferredLocale, readBody } from './request';
import { reservation, voucher } from './reservation';
import { inSuppliersScope, writingAsOwner } from './scopes';
import { sitemapOf } from './sitemap';
import {
  type Answer,
  findByDomain,
  findByKey,
  type FoundSite,
  type Handler,
  readSite,
  type Visit,
} from './visit';
import { browserOf, rememberBrowser } from './visitor';

/** By the path below the language. A `*` stands for one more part. */
const PUBLIC_PAGES = new Map<string, Handler>([
  ['', home],
  ['search', search],
  ['destinations/*', destination],
  ['featured/*', featured],
  ['events/*', event],
  ['products/*', product],
  ['pages/*', contentPage],
  ['contact', writingAsOwner(enquiry)],
  ['subscribe', writingAsOwner(subscribe)],
]);

/** These open by a signed link, in any language, and also when the site is offline. */
const PRIVATE_PAGES = new Map<string, Handler>([
  ['reservations/*', inSuppliersScope('reservations', reservation)],
  ['voucher/*', inSuppliersScope('reservations', voucher)],
  ['book/*', inSuppliersScope('book', bookingLink)],
  ['pay/*', inSuppliersScope('pay', payment)],
  ['callback/*', inSuppliersScope('callback', callback)],
  ['confirm/*', writingAsOwner(confirm)],
  ['unsubscribe/*', writingAsOwner(unsubscribe)],
]);

/** The pages whose forms are throttled by browser. No other page sets a cookie. */
const SETS_COOKIE = ['products/*', 'pay/*', 'contact', 'subscribe'];

const NO_SITE: Omit<Site, 'locale' | 'base'> = {
  name: 'Kervan',
  color: '#0b6b6b',
  logo: null,
  licenseNumber: null,
  locales: [],
  url: '',
  pages: [],
  mode: 'OFFLINE',
};

export function sendAnswer(
  reply: FastifyReply,
  site: Site,
  path: string,
  answer: Answer,
): FastifyReply {
  if ('file' in answer) return sendFile(reply, answer.file);
  reply.header('cache-control', 'no-store');
  if ('redirect' in answer) return reply.redirect(answer.redirect, 303);
  if ('text' in answer)
    return reply
      .status(answer.status ?? 200)
      .type('text/plain')
      .send(answer.text);
  if (answer.leaves) allowFormsAnywhere(reply);
  const assets = { 'site.css': ASSETS['site.css'].hash, 'site.js': ASSETS['site.js'].hash };
  return reply
    .status(answer.status ?? 200)
    .type('text/html; charset=utf-8')
    .send(renderPage({ ...site, ...answer.site }, { page: answer, path, assets }));
}

/** `rest` is the path below `base`, with its query. */
async function serve(
  services: Services,
  { request, reply }: { request: FastifyRequest; reply: FastifyReply },
  { base, rest, find }: { base: string; rest: string; find: () => Promise<FoundSite | undefined> },
): Promise<FastifyReply> {
  const [address = '', ...searchParts] = rest.split('?');
  const parts = address.split('/').filter(Boolean);
  const file = parts.join('/');
  if (file === 'site.css' || file === 'site.js')
    return reply
      .type(ASSETS[file].type)
      .header('cache-control', 'public, max-age=31536000, immutable')
      .send(ASSETS[file].text);

  const named = localeIn(parts[0]);
  const [section = '', parameter = '', ...beyond] = parts.slice(named ? 1 : 0);
  const key = [section, parameter && '*', ...beyond].filter(Boolean).join('/');
  const path = [section, parameter].map((part) => part && `/${part}`).join('');
  let site: Site = {
    ...NO_SITE,
    base,
    locale: named ?? preferredLocale(request, ['EN', ...LOCALES]),
  };

  try {
    const foundSite = await find();
    const isPrivate = PRIVATE_PAGES.has(key);
    if (!foundSite || (foundSite.mode === 'OFFLINE' && !isPrivate)) throw notFound();
    const contextOf = (organizationId: string): Context =>
      createContext(services, systemActor({ kind: 'organization', organizationId }), 'en');
    const scope = { kind: 'public', site: foundSite } as const;
    const context = createContext(services, { ...anonymous, scope }, 'en');
    const shown = await context.transaction((tx) =>
      readSite(tx, foundSite, base, (offered) =>
        named && (isPrivate || offered.includes(named)) ? named : preferredLocale(request, offered),
      ),
    );
    site = shown.site;
    const { locale } = site;

    const query = fieldsIn(searchParts.join('?'));
    const visit: Visit = {
      ...shown,
      previewed: foundSite.preview?.productId,
      context,
      siteContext: context,
      contextOf,
      query,
      browser: browserOf(request),
      address: callerOf(request).address,
    };
    if (file === 'sitemap.xml' && site.mode === 'LIVE')
      return await reply.type('application/xml; charset=utf-8').send(await sitemapOf(visit));
    if (file === 'robots.txt')
      return await reply
        .type('text/plain')
        .send(`User-agent: *\nDisallow:\nSitemap: ${site.url}/sitemap.xml\n`);

    const handler = PUBLIC_PAGES.get(key) ?? PRIVATE_PAGES.get(key);
    const isPost = request.method === 'POST';
    if (!handler || !(isPost ? site.mode !== 'PREVIEW' : ['GET', 'HEAD'].includes(request.method)))
      throw notFound();
    const isAtHome = isPrivate || !base.startsWith('/s/_');
    if (locale !== named || !isAtHome)
      return await sendAnswer(reply, site, path, {
        redirect: addressOf({ base: isAtHome ? base : site.url, locale }, path, query),
      });
    if (SETS_COOKIE.includes(key)) rememberBrowser(reply, visit.browser, services.settings, base);
    const body = isPost ? await readBody(request) : undefined;
    const form = body && fieldsIn(body.toString());
    return await sendAnswer(reply, site, path, await handler({ ...visit, body, form }, parameter));
  } catch (error) {
    const { status } = asRefusal(error as Refusal, request);
    // The rest of the body is not read, so the connection cannot carry another request.
    if (status === 413) reply.header('connection', 'close');
    const title = say(site.locale, status === 404 ? 'notFound' : 'failed');
    return sendAnswer(reply, site, '', {
      status,
      title,
      isPrivate: true,
      body: <Notice title={title} />,
    });
  }
}

/** All that an own domain serves besides its storefront. */
const ALSO_ON_DOMAINS = ['/api/v1/images/:id/:size', '/api/health'];

/** Serves the storefronts: under `/s/`, and alone on each approved domain. */
export function serveStorefronts(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', async (request, reply) => {
    const lookUp = createContext(services, anonymous, 'en').transaction;
    const host = request.hostname.toLowerCase().replace(/\.$/, '');
    const couldBeASite =
      host.includes('.') && !isIP(host) && !ownHosts(services.settings).includes(host);
    if (couldBeASite && !ALSO_ON_DOMAINS.includes(request.routeOptions.url ?? '')) {
      const own = await lookUp((tx) => findByDomain(tx, host));
      if (own)
        return serve(
          services,
          { request, reply },
          {
            base: '',
            rest: request.url,
            find: () => Promise.resolve(own === 'WAITING' ? undefined : own),
          },
        );
    }

    const [base, key = ''] = /^\/s\/([\w.~-]+)/.exec(request.url) ?? [];
    if (base)
      return serve(
        services,
        { request, reply },
        {
          base,
          rest: request.url.slice(base.length),
          find: () => lookUp((tx) => findByKey(tx, key)),
        },
      );
    return undefined;
  });
}
