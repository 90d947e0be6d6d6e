import { createHash, timingSafeEqual } from 'node:crypto';
import type { Secrets } from './secrets';

const SIGNATURE_LENGTH = 27;

/** Adds a signature to a value, so that it can be put in a URL and trusted when it comes back. */
export function signed(secrets: Secrets, purpose: string, value: string): string {
  return `${value}.${secrets.sign(purpose, value).slice(0, SIGNATURE_LENGTH)}`;
}

export function isSameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** Gives the value in a token from `signed`, or nothing if the signature is wrong. */
export function unsigned(secrets: Secrets, purpose: string, token: string): string | undefined {
  const value = token.slice(0, -SIGNATURE_LENGTH - 1);
  return isSameSecret(token, signed(secrets, purpose, value)) ? value : undefined;
}
