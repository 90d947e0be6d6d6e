import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** What a route may know of the connection. */
export interface Caller {
  token: string | undefined;
  /**
   * The caller's IP address: the socket's peer, or the forwarded address if the peer is in
   * TRUST_PROXY. For IPv6, it is the /64 network.
   */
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

/**
 * The address of a proxy that forwarded this request and is not in TRUST_PROXY, so that Kervan
 * could not learn the caller's own address.
 */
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

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

/** Someone who works for several agents names one in each request. */
export function namedAgentOf({ headers }: FastifyRequest): string | undefined {
  return headers['kervan-agent']?.toString().toLowerCase();
}

export function callerOf(request: FastifyRequest): Caller {
  const { headers, ip } = request;
  return {
    token: tokenOf(request),
    address: subscriberAt(ip),
    userAgent: headers['user-agent'],
    unnamedProxy: unnamedProxyOf(request),
  };
}
