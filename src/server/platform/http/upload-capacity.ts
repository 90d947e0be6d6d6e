import { finished } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { defineMessage } from '../../../shared/message';
import { createContext, type Services } from '../context';
import { Capacity, RETRY_SECONDS } from '../workers/capacity';
import { APPLICANTS, partyOf } from '../workers/party';
import { announcedBytes } from './upload-pace';

const MEGABYTE = 1024 * 1024;
const MEGABYTES_EACH = 64;
/** One file of the largest size that any route takes, since all applicants share one group's room. */
const MEGABYTES_EACH_APPLICANT = 25;

const tooManyUploads = defineMessage<{ megabytes: number; seconds: number }>('too_many_uploads', {
  en: ({ megabytes }) =>
    `Your uploads under way would pass the limit of ${megabytes} MB. Send this file when they are done.`,
  tr: ({ megabytes }) =>
    `Süren yüklemeleriniz ${megabytes} MB sınırını aşıyor. Bu dosyayı onlar bitince gönderin.`,
});

const applicantsLimit = {
  most: MEGABYTES_EACH_APPLICANT * MEGABYTE,
  isFull: tooManyUploads({ megabytes: MEGABYTES_EACH_APPLICANT, seconds: RETRY_SECONDS }),
};

const capacity = new Capacity(
  { member: MEGABYTES_EACH * MEGABYTE, group: 96 * MEGABYTE, all: 192 * MEGABYTE },
  tooManyUploads({ megabytes: MEGABYTES_EACH, seconds: RETRY_SECONDS }),
);

/** An upload stays in memory until it is answered, so its size is reserved before it is read. */
export function limitUploadsUnderWay(
  scope: FastifyInstance,
  services: Services,
  maxBytes: number,
): void {
  const holdings = new WeakMap<FastifyRequest, () => void>();

  scope.addHook('preValidation', async (request, reply) => {
    const party = await partyOf(createContext(services, request.actor, 'en'));
    const own = party.group === APPLICANTS ? applicantsLimit : undefined;
    const free = capacity.take(party, announcedBytes(request, maxBytes), own);
    holdings.set(request, free);
    // Kervan processes a file that has fully arrived even if its sender disconnects, so that file
    // still counts against the limit.
    finished(reply.raw, () => {
      if (!request.body) free();
    });
  });
  scope.addHook('onSend', (request, _reply, payload, done) => {
    holdings.get(request)?.();
    done(null, payload);
  });
}
