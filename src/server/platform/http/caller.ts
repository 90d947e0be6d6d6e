import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** What a route may know of the connection. */
export interface Caller {
  token: string | undefined;
  /** The socket's peer, unless that is one of TRUST_PROXY. For IPv6, its /64 network. */
  address: string;
  userAgent: string | undefined;
  unnamedProxy: string | undefined;
}

/** One IPv6 subscriber has a whole /64, and could take a new address for every guess. */
function subscriberAt(text: string): string {
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address.toString()}/64`).toString()}/64`;
}

/** The address of a proxy that forwarded the request, if Kervan could not learn the caller's from it. */
export function unnamedProxyOf(request: FastifyRequest): string | undefined {
  const { headers } = request;
  const forwardedFor = headers['x-forwarded-for'];
  if (!forwardedFor && !headers.forwarded && !headers['x-real-ip']) return undefined;
  const hops = forwardedFor ? String(forwardedFor).split(',').length : 1;
  const believed = (request.ips?.length ?? 1) - 1;
  return hops > believed && ipaddr.isValid(request.ip)
    ? ipaddr.process(request.ip).toString()
    : undefined;
}

export function callerOf(request: FastifyRequest): Caller {
  const { headers, ip } = request;
  return {
    token: /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1],
    address: subscriberAt(ip),
    userAgent: headers['user-agent'],
    unnamedProxy: unnamedProxyOf(request),
  };
}
