import type { LookupAddress } from 'node:dns';
import { lookup, Resolver } from 'node:dns/promises';
import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Calls to addresses that users type in: gateways and webhooks. */

/**
 * PUBLIC allows only HTTPS on the open internet. USERS is the same, unless the operator allows
 * private addresses.
 */
export type Reach = 'PUBLIC' | 'USERS' | 'ANY';
export type Resolve = (host: string) => Promise<LookupAddress[]>;

export interface WireRequest {
  headers: Record<string, string>;
  body: string;
}

export type WireReply =
  | { status: number; bytes: Buffer }
  | { error: string; mayHaveArrived: boolean };

export interface Outbound {
  /**
   * A host name that does not resolve is allowed here, because `post` checks it again on every
   * call.
   */
  allows: (url: string, reach: Reach) => Promise<boolean>;
  /** Connects only to an address that it has checked, follows no redirect, and never throws. */
  post: (url: string, reach: Reach, request: WireRequest) => Promise<WireReply>;
  /** The address at which a browser reaches this URL. */
  forBrowser: (url: string) => string;
}

const TIMEOUT_MS = 20_000;
const MOST_BYTES = 1024 * 1024;

function isPublic({ address }: LookupAddress): boolean {
  return ipaddr.process(address).range() === 'unicast';
}

function send(
  url: URL,
  addresses: LookupAddress[],
  { headers, body }: WireRequest,
): Promise<WireReply> {
  return new Promise((resolve) => {
    let mayHaveArrived = false;
    const isSecure = url.protocol === 'https:';
    const fail = ({ code, message }: NodeJS.ErrnoException): void =>
      resolve({ error: code === 'ABORT_ERR' ? 'ETIMEDOUT' : (code ?? message), mayHaveArrived });
    const request = (isSecure ? https : http).request(url, {
      method: 'POST',
      headers,
      // Each call opens its own connection, so a failure before it opens means that nothing was
      // sent.
      agent: false,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      lookup: (_host, { all }, give) =>
        all ? give(null, addresses) : give(null, addresses[0]?.address ?? '', addresses[0]?.family),
    });
    request.on('socket', (socket) =>
      socket.once(isSecure ? 'secureConnect' : 'connect', () => (mayHaveArrived = true)),
    );
    request.on('error', fail);
    request.on('response', (response) => {
      const chunks: Buffer[] = [];
      let size = 0;
      response.on('data', (chunk: Buffer) => {
        if ((size += chunk.length) > MOST_BYTES)
          request.destroy(new Error('The reply is too large'));
        else chunks.push(chunk);
      });
      response.on('error', fail);
      response.on('end', () =>
        resolve({ status: response.statusCode ?? 0, bytes: Buffer.concat(chunks) }),
      );
    });
    request.end(body);
  });
}

/**
 * Asks the name servers directly. The system's own look-up takes one of a few threads until it is
 * answered, so a name whose server hangs would hold up every other name, the database's too.
 */
export function askNameServers(resolver = new Resolver({ timeout: 3000, tries: 2 })): Resolve {
  return async (host) => {
    const [v4, v6] = await Promise.all([
      resolver.resolve4(host).catch(() => []),
      resolver.resolve6(host).catch(() => []),
    ]);
    return [...v4, ...v6].map((address) => ({ address, family: isIP(address) }));
  };
}

/** `resolve`, if given, replaces both the name servers and the system's look-up. */
export function createOutbound(allowsPrivate: boolean, resolve?: Resolve): Outbound {
  const mayBePrivate = (reach: Reach): boolean =>
    reach === 'ANY' || (reach === 'USERS' && allowsPrivate);
  const resolvePublic = resolve ?? askNameServers();
  // A private name may be known only to the system, as in its hosts file.
  const resolveAny: Resolve = resolve ?? ((host) => lookup(host, { all: true }));

  async function addressesOf({ hostname }: URL, reach: Reach): Promise<LookupAddress[]> {
    const address = hostname.replace(/^\[|\]$/g, '');
    if (isIP(address)) return [{ address, family: isIP(address) }];
    if (/(^|\.)localhost\.?$/.test(address)) return [{ address: '127.0.0.1', family: 4 }];
    return (mayBePrivate(reach) ? resolveAny : resolvePublic)(address).catch(() => []);
  }
  const permits = (url: URL, addresses: LookupAddress[], reach: Reach): boolean =>
    mayBePrivate(reach) || (url.protocol === 'https:' && addresses.every(isPublic));

  return {
    allows: async (url, reach) =>
      permits(new URL(url), await addressesOf(new URL(url), reach), reach),
    async post(address, reach, request) {
      const url = new URL(address);
      const addresses = await addressesOf(url, reach);
      if (addresses.length === 0) return { error: 'ENOTFOUND', mayHaveArrived: false };
      if (!permits(url, addresses, reach))
        return { error: 'The address is not public HTTPS', mayHaveArrived: false };
      return send(url, addresses, request);
    },
    forBrowser: (url) => url,
  };
}
