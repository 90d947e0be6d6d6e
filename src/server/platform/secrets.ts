import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

/**
 * Encrypts and signs with SECRET_KEY. Each purpose has its own key, which is derived from
 * SECRET_KEY.
 */
export interface Secrets {
  encrypt: (purpose: string, plain: string) => string;
  decrypt: (purpose: string, sealed: string) => string;
  sign: (purpose: string, value: string) => string;
  /**
   * Set when Kervan generated the key itself. A backup must then include the key, or it could not
   * be restored.
   */
  generatedKey?: string;
}

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function createSecrets(secretKey: string): Secrets {
  const keyFor = (use: string): Buffer =>
    Buffer.from(hkdfSync('sha256', secretKey, 'kervan', use, 32));

  return {
    encrypt(purpose, plain) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, keyFor(`encrypt ${purpose}`), nonce);
      const body = Buffer.concat([cipher.update(plain, 'utf8'), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
    },
    decrypt(purpose, sealed) {
      const bytes = Buffer.from(sealed, 'base64url');
      const bodyStart = NONCE_BYTES + TAG_BYTES;
      const decipher = createDecipheriv(
        CIPHER,
        keyFor(`encrypt ${purpose}`),
        bytes.subarray(0, NONCE_BYTES),
      );
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, bodyStart));
      return Buffer.concat([
        decipher.update(bytes.subarray(bodyStart)),
        decipher.final(),
      ]).toString();
    },
    sign: (purpose, value) =>
      createHmac('sha256', keyFor(`sign ${purpose}`))
        .update(value)
        .digest('base64url'),
  };
}
