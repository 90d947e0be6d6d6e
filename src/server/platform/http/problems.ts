import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Problem } from '../../../shared/api';
import { defineMessage, fixedMessage } from '../../../shared/message';
import { StorageError } from '../../providers/storage/storage';
import { databaseErrorOf, isUnavailable } from '../db/errors';
import { isDiskFull } from '../full-disk';
import { Refusal, worded } from '../refusal';
import { languageOf } from './language';

const bodyTooLarge = fixedMessage('body_too_large', {
  en: 'The body is larger than the limit of 1 MB.',
  tr: 'İstek gövdesi 1 MB sınırını aşıyor.',
});

const notJson = fixedMessage('unsupported_media_type', {
  en: 'Send the body with Content-Type: application/json.',
  tr: 'İstek gövdesini Content-Type: application/json ile gönderin.',
});

const badRequest = defineMessage<{ cause: string }>('bad_request', {
  en: ({ cause }) => `The request cannot be read: ${cause}`,
  tr: ({ cause }) => `İstek okunamıyor: ${cause}`,
});

const unavailable = fixedMessage('unavailable', {
  en: 'The database is busy or cannot be reached. Please try again in a moment.',
  tr: 'Veritabanı meşgul veya ulaşılamıyor. Lütfen birazdan yeniden deneyin.',
});

const storageFailed = fixedMessage('storage_failed', {
  en: 'The file storage cannot be reached. Please try again in a moment.',
  tr: 'Dosya deposuna ulaşılamıyor. Lütfen birazdan yeniden deneyin.',
});

const diskFull = fixedMessage('disk_full', {
  en: 'The server’s disk is full. Please try again once its operator has made room.',
  tr: 'Sunucunun diski dolu. Lütfen sunucu yöneticisi yer açtıktan sonra yeniden deneyin.',
});

const referenceChanged = fixedMessage('reference_changed', {
  en: 'A related record was changed at the same moment. Please check and try again.',
  tr: 'İlgili bir kayıt aynı anda değiştirildi. Lütfen kontrol edip yeniden deneyin.',
});

const FOREIGN_KEY_VIOLATION = '23503';

const internalError = defineMessage<{ requestId: string }>('internal_error', {
  en: () => 'An error occurred, please try again later',
  tr: () => 'Bir hata oluştu, lütfen daha sonra tekrar deneyin',
});

export const noSuchRoute = defineMessage<{ route: string }>('route_not_found', {
  en: ({ route }) => `There is no route ${route}.`,
  tr: ({ route }) => `${route} diye bir adres yok.`,
});

/** Turns any error into a refusal, and logs the errors that the caller did not cause. */
export function asRefusal(error: FastifyError | Refusal, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;

  const status = error.statusCode ?? 500;
  if (status === 413) return new Refusal(status, bodyTooLarge);
  if (status === 415) return new Refusal(status, notJson);
  if (status < 500) return new Refusal(status, badRequest({ cause: error.message }));

  // Use cases check references first. So this error means that one request deleted a record while
  // another began to use it.
  if (databaseErrorOf(error).code === FOREIGN_KEY_VIOLATION)
    return new Refusal(409, referenceChanged);

  request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  if (isDiskFull(error)) return new Refusal(503, diskFull);
  if (error instanceof StorageError) return new Refusal(503, storageFailed);
  return isUnavailable(error)
    ? new Refusal(503, unavailable)
    : new Refusal(500, internalError({ requestId: request.id }));
}

/** Answers any error as RFC 9457 problem JSON, worded in the caller's language. */
export function sendProblem(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, reason, findings } = asRefusal(error, request);
  const language = languageOf(request);
  const problem: Problem = {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code: reason.code,
    detail: reason.text(language),
    params: reason.params,
    errors: findings.map((finding) => worded(finding, language)),
  };
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 429) reply.header('retry-after', reason.params.seconds);
  // Closing the connection at once would reset a client that is still sending, and that client
  // would never see the error.
  if (status === 413) reply.removeHeader('connection');
  reply
    .status(status)
    .type('application/problem+json; charset=utf-8')
    .header('content-language', language)
    .send(JSON.stringify(problem));
}
