import type { FastifyInstance } from 'fastify';
import { id } from '../../../shared/fields';
import { addressOf } from '../../../storefront/site';
import { renderWidget } from '../../../storefront/widget';
import { widgetOf } from '../../domains/channels/widgets/line';
import { siteUrl } from '../../domains/messaging/links/links';
import { anonymous } from '../../platform/actor';
import { createContext, type Services } from '../../platform/context';
import { notFound, Refusal } from '../../platform/refusal';
import { namedLocale, paramOf } from './admit';
import { ASSETS, WIDGET_LOADER } from './assets';
import { bookableProduct } from './product';
import { fieldsOf } from './request';
import { type Handler, idIn } from './visit';

/**
 * The only page that another site may frame. It needs no cookie and changes nothing: its form is
 * posted to the product's page, in a tab of its own.
 */
export const widgetPage: Handler = async (visit, name) => {
  const productId = idIn(name);
  const widget = await visit.context.lookUp((alone) => widgetOf(alone, productId));
  if (visit.form || widget?.website.id !== visit.website.id) throw notFound();
  const product = await bookableProduct(visit, productId).catch((error: unknown) => {
    if (error instanceof Refusal && error.status === 404) return undefined;
    throw error;
  });
  return {
    framedBy: widget.origins,
    html: renderWidget(visit.site, { path: `/widget/${productId}`, product, assets: ASSETS }),
  };
};

/** The two addresses in a pasted line. They stay the same whichever website sells. */
export function serveWidgetLines(app: FastifyInstance, services: Services): void {
  const options = { schema: { hide: true }, config: { access: 'public' as const } };
  app.get('/widget.js', options, (_request, reply) =>
    reply
      .type(WIDGET_LOADER.type)
      .header('cache-control', 'public, max-age=3600')
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(WIDGET_LOADER.text),
  );

  // The script asks for the calendar. Whoever follows the link itself gets the product's page.
  app.get('/widget/:locale/:name', options, async (request, reply) => {
    const locale = namedLocale(request);
    const productId = id.safeParse(paramOf(request, 'name')).data;
    const context = createContext(services, anonymous, 'en');
    const widget = productId && (await context.lookUp((alone) => widgetOf(alone, productId)));
    if (!locale || !widget) throw notFound();
    const page = fieldsOf(request.query).framed ? 'widget' : 'products';
    const site = { base: siteUrl(context, widget.website), locale };
    return reply
      .header('cache-control', 'no-store')
      .redirect(addressOf(site, `/${page}/${productId}`), 303);
  });
}
