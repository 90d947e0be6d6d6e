import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { ownHosts } from '../../domains/messaging/links/links';
import { anonymous } from '../../platform/actor';
import { createContext, type Services } from '../../platform/context';
import type { Reroute } from '../../platform/http/reroute';
import { findByDomain, type FoundSite } from './visit';

export const STOREFRONT_PREFIX = '/s';

/** All that an own domain serves besides its storefront. */
const ALSO_ON_DOMAINS = ['/api/v1/images/:id/:size', '/api/health'];

const sitesByRequest = new WeakMap<IncomingMessage, FoundSite | 'WAITING'>();

/**
 * Sends a request for a website's own domain to the storefront's routes. Those answer every address under
 * their prefix, so the portal and the API are out of the domain's reach.
 */
export function rerouteOwnDomains(services: Services): Reroute {
  return async (request) => {
    const host = request.hostname.toLowerCase().replace(/\.$/, '');
    const couldBeASite =
      host.includes('.') && !isIP(host) && !ownHosts(services.settings).includes(host);
    if (!couldBeASite || ALSO_ON_DOMAINS.includes(request.routeOptions.url ?? '')) return undefined;

    const context = createContext(services, anonymous, 'en');
    const site = await context.lookUp((alone) => findByDomain(alone, host));
    if (!site) return undefined;
    sitesByRequest.set(request.raw, site);
    // The key is a placeholder. No address can claim an own domain: only the entry above does.
    return `${STOREFRONT_PREFIX}/-/${request.url}`;
  };
}

/** The website on whose own domain the request came, if it came on one. */
export function siteOfDomain({ raw }: FastifyRequest): FoundSite | 'WAITING' | undefined {
  return sitesByRequest.get(raw);
}
