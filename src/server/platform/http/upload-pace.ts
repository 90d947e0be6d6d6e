import type { FastifyReply, FastifyRequest } from 'fastify';
import { fixedMessage } from '../../../shared/message';
import { Refusal } from '../refusal';

const CHECK_EVERY_MS = 10_000;

/** Half the pace at which a file arrives within the two minutes that any request is given. */
const LEAST_SHARE_PER_CHECK = 1 / 24;

const tooSlow = fixedMessage('upload_too_slow', {
  en: 'The upload stopped, or was too slow to finish in two minutes. Check your connection and send the file again, or send a smaller one.',
  tr: 'Yükleme durdu veya iki dakikada bitemeyecek kadar yavaştı. Bağlantınızı denetleyip dosyayı yeniden gönderin veya daha küçük bir dosya gönderin.',
});

/** An upload that does not state its length counts as the largest that its route takes. */
export function announcedBytes({ headers }: FastifyRequest, maxBytes: number): number {
  return Math.min(Number(headers['content-length'] ?? maxBytes), maxBytes);
}

/**
 * Waits for `reading`, and refuses an upload that stalls or trickles meanwhile, because the memory
 * that is reserved for it is kept from other uploads.
 */
export async function atUploadPace<Body>(
  request: FastifyRequest,
  reply: FastifyReply,
  maxBytes: number,
  reading: Promise<Body>,
): Promise<Body> {
  const { socket } = request.raw;
  const least = announcedBytes(request, maxBytes) * LEAST_SHARE_PER_CHECK;
  let readBefore = socket.bytesRead;
  let timer: NodeJS.Timeout | undefined;
  const fellBehind = new Promise<never>((_resolve, reject) => {
    timer = setInterval(() => {
      const arrived = socket.bytesRead - readBefore;
      readBefore = socket.bytesRead;
      if (request.raw.complete || arrived >= least) return;
      // Closing the connection stops the reading, and lets go of what has arrived.
      reply.header('connection', 'close');
      reject(new Refusal(408, tooSlow));
    }, CHECK_EVERY_MS);
  });
  try {
    return await Promise.race([reading, fellBehind]);
  } finally {
    clearInterval(timer);
  }
}
