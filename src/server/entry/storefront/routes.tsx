import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { Notice } from '../../../storefront/parts';
import { addressOf } from '../../../storefront/site';
import { say } from '../../../storefront/words';
import type { Services } from '../../platform/context';
import { acceptBankForms, acceptForms, bytesOf } from '../../platform/http/forms';
import { asRefusal } from '../../platform/http/problems';
import { notFound, type Refusal } from '../../platform/refusal';
import { frameOf, namedLocale, paramOf, visitOf, visitorsOf } from './admit';
import { ASSETS, FONTS } from './assets';
import { bookingLink } from './booking-link-page';
import { contentPage, destination, event, featured, home } from './browse';
import { confirm, enquiry, subscribe, unsubscribe } from './contacts';
import { currencyIn, rememberCurrency } from './currency';
import { STOREFRONT_PREFIX } from './own-domains';
import { passengersRoute } from './passengers';
import { callback, payment } from './payment';
import { product } from './product';
import { fieldsOf } from './request';
import { reservation, voucher } from './reservation';
import { inSuppliersScope, writingAsOwner } from './scopes';
import { search } from './search';
import { sendAnswer } from './send-answer';
import { sitemapOf } from './sitemap';
import { tripLinkRoute } from './trip-link';
import type { Handler, Visit } from './visit';
import { rememberBrowser } from './visitor';
import { review, reviewByMail } from './write-review';
import { waitingEntryPage } from './waiting-entry';
import { waitingForm } from './waiting-form';
import { serveWidgetLines, widgetPage } from './widget';

interface PageRoute {
  /** Below the language. The handler is given the value of `:name`. */
  path: string;
  handle: Handler;
  /** Opens by a signed link, in any language, and also when the website is offline. */
  isPrivate?: boolean;
  /** Only for a page whose form is throttled by browser. */
  setsCookie?: boolean;
}

const PAGES: PageRoute[] = [
  { path: '', handle: home },
  { path: '/search', handle: search },
  { path: '/destinations/:name', handle: destination },
  { path: '/featured/:name', handle: featured },
  { path: '/events/:name', handle: event },
  { path: '/products/:name', handle: product, setsCookie: true },
  { path: '/waiting-list/:name', handle: waitingForm, setsCookie: true },
  { path: '/widget/:name', handle: widgetPage },
  { path: '/pages/:name', handle: contentPage },
  { path: '/contact', handle: writingAsOwner(enquiry), setsCookie: true },
  { path: '/subscribe', handle: writingAsOwner(subscribe), setsCookie: true },

  {
    path: '/reservations/:name',
    handle: inSuppliersScope('reservations', reservation),
    isPrivate: true,
  },
  { path: '/voucher/:name', handle: inSuppliersScope('reservations', voucher), isPrivate: true },
  { path: '/book/:name', handle: inSuppliersScope('book', bookingLink), isPrivate: true },
  {
    path: '/pay/:name',
    handle: inSuppliersScope('pay', payment),
    isPrivate: true,
    setsCookie: true,
  },
  { path: '/review/:name', handle: inSuppliersScope('review', review), isPrivate: true },
  {
    path: '/review-by-mail/:name',
    handle: inSuppliersScope('review-by-mail', reviewByMail),
    isPrivate: true,
  },
  { path: '/waiting/:name', handle: waitingEntryPage, isPrivate: true },
  { path: '/confirm/:name', handle: writingAsOwner(confirm), isPrivate: true },
  { path: '/unsubscribe/:name', handle: writingAsOwner(unsubscribe), isPrivate: true },
];

const BANK_CALLBACK: PageRoute = {
  path: '/callback/:name',
  handle: inSuppliersScope('callback', callback),
  isPrivate: true,
};

const schema = { hide: true };

function addRoutes(scope: FastifyInstance, route: Omit<RouteOptions, 'method'>): void {
  scope.route({ ...route, schema, method: ['GET', 'HEAD'] });
  // The size of a compressed reply could betray a guest's details to whoever chose the posted text.
  scope.route({ ...route, schema, method: 'POST', compress: false });
}

/** Each page has a route with the language, and one without, which redirects. */
function servePage(
  scope: FastifyInstance,
  services: Services,
  { path, handle, isPrivate, setsCookie }: PageRoute,
  posted: (request: FastifyRequest) => Pick<Visit, 'form' | 'body'>,
): void {
  const pathOf = (request: FastifyRequest): string =>
    path.replace(':name', paramOf(request, 'name'));

  /** A public page has one address: under the website's slug or domain, in one of its languages. */
  async function redirectIfElsewhere(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const { site, query, browser } = visitOf(request);
    const isAtHome = isPrivate || !site.base.startsWith(`${STOREFRONT_PREFIX}/_`);
    if (!isAtHome || site.locale !== namedLocale(request)) {
      const base = isAtHome ? site.base : site.url;
      const redirect = addressOf({ base, locale: site.locale }, pathOf(request), query);
      await sendAnswer(reply, site, '', { redirect });
    } else if (setsCookie) rememberBrowser(reply, browser, services.settings, site.base);
  }

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const visit = { ...visitOf(request), ...(request.method === 'POST' && posted(request)) };
    const answer = await handle(visit, paramOf(request, 'name'));
    rememberCurrency(reply, currencyIn(visit.query.currency), services.settings, visit.site.base);
    return sendAnswer(reply, visit.site, pathOf(request), answer);
  }

  for (const url of [`/:locale${path}`, path]) {
    const access = visitorsOf(services, { isPrivate });
    addRoutes(scope, { url, config: { access }, onRequest: redirectIfElsewhere, handler });
  }
}

function serveFiles(scope: FastifyInstance, services: Services): void {
  for (const [name, { type, text }] of Object.entries(ASSETS)) {
    scope.get(`/${name}`, { schema, config: { access: 'public' } }, (_request, reply) =>
      reply.type(type).header('cache-control', 'public, max-age=31536000, immutable').send(text),
    );
  }
  for (const [name, bytes] of FONTS) {
    scope.get(`/${name}`, { schema, config: { access: 'public' } }, (_request, reply) =>
      reply.type('font/woff2').header('cache-control', 'public, max-age=2592000').send(bytes),
    );
  }

  const options = { schema, config: { access: visitorsOf(services) } };
  scope.get('/sitemap.xml', options, async (request, reply) => {
    const visit = visitOf(request);
    if (visit.site.mode !== 'LIVE') throw notFound();
    const sitemap = await sitemapOf(visit);
    return reply.type('application/xml; charset=utf-8').send(sitemap);
  });
  scope.get('/robots.txt', options, (request, reply) =>
    reply
      .type('text/plain')
      .send(`User-agent: *\nDisallow:\nSitemap: ${visitOf(request).site.url}/sitemap.xml\n`),
  );
}

/** Any other address under the prefix gets the website's own "not found" page, and never the portal. */
function refuseTheRest(scope: FastifyInstance, services: Services): void {
  const access = visitorsOf(services);
  const refuse = (): never => {
    throw notFound();
  };
  // Without this route, the portal's `/*` would take a GET. The handler below takes the other methods.
  addRoutes(scope, { url: '/:locale/*', config: { access }, handler: refuse });
  scope.setNotFoundHandler(async (request, reply) => {
    await access(request, reply);
    refuse();
  });
}

function sendErrorPage(error: Refusal, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { status } = asRefusal(error, request);
  const site = frameOf(request);
  const title = say(site.locale, status === 404 ? 'notFound' : 'failed');
  return sendAnswer(reply, site, '', {
    status,
    title,
    isPrivate: true,
    body: <Notice title={title} />,
  });
}

/** Serves every storefront under `/s/`. The requests of own domains are rerouted here. */
export async function serveStorefronts(app: FastifyInstance, services: Services): Promise<void> {
  serveWidgetLines(app, services);
  await app.register(
    async (scope) => {
      scope.setErrorHandler(sendErrorPage);
      await acceptForms(scope);
      for (const page of PAGES)
        servePage(scope, services, page, ({ body }) => ({ form: fieldsOf(body) }));
      await scope.register((forBanks, _options, done) => {
        acceptBankForms(forBanks);
        servePage(forBanks, services, BANK_CALLBACK, (request) => ({ body: bytesOf(request) }));
        done();
      });
      addRoutes(scope, passengersRoute(services));
      addRoutes(scope, tripLinkRoute(services));
      serveFiles(scope, services);
      refuseTheRest(scope, services);
    },
    { prefix: `${STOREFRONT_PREFIX}/:key` },
  );
}
