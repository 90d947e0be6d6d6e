import { createHash, randomBytes } from 'node:crypto';
import { fixedMessage } from '../../../../shared/message';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are stored hashed. They are random, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export const wrongCode = fixedMessage('wrong_code', {
  en: 'This code is wrong, has expired or has already been used.',
  tr: 'Bu kod hatalı, süresi dolmuş veya daha önce kullanılmış.',
});

export function keyColumns(key: string): { keyHash: string; keyHint: string } {
  return { keyHash: hashToken(key), keyHint: key.slice(-4) };
}
