import formbody from '@fastify/formbody';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import { fixedMessage } from '../../../shared/message';
import { Refusal } from '../refusal';

const FORM_LIMIT = 100_000;

const formTooLarge = fixedMessage('body_too_large', {
  en: 'The form is larger than the limit of 100 kB.',
  tr: 'Form 100 kB sınırını aşıyor.',
});

/**
 * Makes the routes of this scope read a browser's form. A body of another type reads as a form without
 * fields, because mail programs send their one-click unsubscription as multipart.
 */
export async function acceptForms(scope: FastifyInstance): Promise<void> {
  scope.removeAllContentTypeParsers();
  await scope.register(formbody, { bodyLimit: FORM_LIMIT });
  scope.addContentTypeParser(
    '*',
    { parseAs: 'buffer', bodyLimit: FORM_LIMIT },
    (_request, _bytes, done) => done(null, {}),
  );
}

/**
 * Makes the routes of this scope keep a body's bytes, whatever type it declares. `@fastify/formbody` reads
 * every form as UTF-8, which would spoil a bank's signed fields in ISO-8859-9.
 */
export function acceptBankForms(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser(
    '*',
    { parseAs: 'buffer', bodyLimit: FORM_LIMIT },
    (_request, bytes, done) => done(null, bytes),
  );
  // The error goes on to the handler of the enclosing scope.
  scope.setErrorHandler((error) => {
    throw error instanceof errorCodes.FST_ERR_CTP_BODY_TOO_LARGE
      ? new Refusal(413, formTooLarge)
      : error;
  });
}

/** The body's bytes, for a route under `acceptBankForms`. */
export function bytesOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
