import { createHash } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import { checkedKey, StorageError, type Storage } from './storage';

export interface S3Settings {
  /** The bucket's address, with the bucket in the host or in the path, and perhaps a folder. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

const TIMEOUT_MS = 30_000;

const PERMISSIONS = {
  PUT: 's3:PutObject',
  // Without s3:ListBucket, S3 answers 403 for a missing key, to hide which keys exist.
  GET: 's3:GetObject and, to learn that a file is missing, s3:ListBucket',
  DELETE: 's3:DeleteObject',
};

export function s3Storage({ url, ...credentials }: S3Settings): Storage {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 2 });

  /** Gives the reply's body, or null where the bucket has no such key. */
  async function call(
    method: keyof typeof PERMISSIONS,
    key: string,
    bytes?: Buffer,
  ): Promise<Buffer | null> {
    const address = `${url}/${checkedKey(key)}`;
    // With the hash under the signature, the service refuses a body that changed on the way.
    const hash = createHash('sha256').update(bytes ?? '');
    const { response, body } = await client
      .fetch(address, {
        method,
        body: bytes && new Uint8Array(bytes),
        headers: { 'x-amz-content-sha256': hash.digest('hex') },
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      })
      .then(async (reply) => ({ response: reply, body: Buffer.from(await reply.arrayBuffer()) }))
      .catch((error: Error) => {
        const { code = error.message } = (error.cause ?? {}) as NodeJS.ErrnoException;
        throw new StorageError(`${new URL(url).host} cannot be reached: ${code}`);
      });
    if (response.ok) return body;

    const code = /<Code>(\w+)<\/Code>/.exec(body.toString())?.[1];
    if (code === 'NoSuchKey' && method !== 'PUT') return null;
    const hint = code === 'AccessDenied' ? `. The access key needs ${PERMISSIONS[method]}.` : '';
    throw new StorageError(`S3 answered ${response.status} ${code ?? response.statusText}${hint}`);
  }

  return {
    description: `S3 ${url}`,
    put: async (key, bytes) => void (await call('PUT', key, bytes)),
    get: (key) => call('GET', key),
    remove: async (key) => void (await call('DELETE', key)),
  };
}
