import { createHash, timingSafeEqual } from 'node:crypto';
import type { Secrets } from './secrets';

const SIGNATURE_LENGTH = 27;

/** A value that can travel in an address, and be trusted when it comes back. */
export function signed(secrets: Secrets, purpose: string, value: string): string {
  return `${value}.${secrets.sign(purpose, value).slice(0, SIGNATURE_LENGTH)}`;
}

export function isSameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** The value, if the token is Kervan's own. */
export function unsigned(secrets: Secrets, purpose: string, token: string): string | undefined {
  const value = token.slice(0, -SIGNATURE_LENGTH - 1);
  return isSameSecret(token, signed(secrets, purpose, value)) ? value : undefined;
}
