import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { marketplaceId, privateUrl, readPrivatePath } from '../../domains/messaging/links/links';
import { anonymous } from '../../platform/actor';
import { createContext, type Services } from '../../platform/context';
import { notFound } from '../../platform/refusal';
import { namedLocale, paramOf } from './admit';

/**
 * The link of a guest who booked on no website. It leads on to their page under the marketplace's
 * address, so that a sale at the desk need not look that address up.
 */
export function tripLinkRoute(services: Services): Omit<RouteOptions, 'method'> {
  const reservationIdOf = (request: FastifyRequest): string =>
    readPrivatePath(services, 'trip', paramOf(request, 'name'));

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const locale = namedLocale(request);
    if (!locale) throw notFound();
    const websiteId = await createContext(services, anonymous, 'en').transaction(marketplaceId);
    const address = privateUrl(
      services,
      websiteId,
      locale,
      'reservations',
      reservationIdOf(request),
    );
    return reply.header('cache-control', 'no-store').redirect(address, 303);
  }

  const access = (request: FastifyRequest): Promise<void> =>
    Promise.resolve(request).then((each) => void reservationIdOf(each));
  return { url: '/:locale/trip/:name', config: { access }, handler };
}
