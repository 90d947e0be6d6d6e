import { randomBytes } from 'node:crypto';
import { parseCookie, type SerializeOptions, stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY } from '../../../shared/dates';
import type { Settings } from '../../platform/context';

/** Many guests share a hotel's address, so browsers are told apart by a cookie that holds a random id. */

const COOKIE = 'kervan-visitor';

export interface Browser {
  id: string;
  /** It sent no cookie, so its id was made for this request. */
  isNew: boolean;
}

export function browserOf({ headers }: FastifyRequest): Browser {
  const sent = parseCookie(headers.cookie ?? '')[COOKIE] ?? '';
  return /^[\w-]{22}$/.test(sent)
    ? { id: sent, isNew: false }
    : { id: randomBytes(16).toString('base64url'), isNew: true };
}

/** `base` is empty on an own domain. Elsewhere a cookie is kept from the portal and the API. */
export function cookieScope({ publicUrl }: Settings, base: string): SerializeOptions {
  return {
    path: base ? '/s' : '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: publicUrl.startsWith('https:'),
  };
}

export function rememberBrowser(
  reply: FastifyReply,
  { id }: Browser,
  settings: Settings,
  base: string,
): void {
  reply.header(
    'set-cookie',
    stringifySetCookie({
      name: COOKIE,
      value: id,
      maxAge: DAY / 1000,
      ...cookieScope(settings, base),
    }),
  );
}
