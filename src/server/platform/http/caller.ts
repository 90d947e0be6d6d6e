import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** What a route may know of the connection. */
export interface Caller {
  token: string | undefined;
  /** The socket's peer, unless that is one of TRUST_PROXY. For IPv6, its /64 network. */
  address: string;
  userAgent: string | undefined;
}

/** One IPv6 subscriber has a whole /64, and could take a new address for every guess. */
function subscriberAt(text: string): string {
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address.toString()}/64`).toString()}/64`;
}

export function callerOf({ headers, ip }: FastifyRequest): Caller {
  return {
    token: /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1],
    address: subscriberAt(ip),
    userAgent: headers['user-agent'],
  };
}
