import type { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { defineMessage, fixedMessage, type Message } from '../../../shared/message';
import { Refusal } from '../refusal';
import { yieldToRequests } from '../yield-to-requests';
import { atUploadPace } from './upload-pace';

/** Makes a route take a form with one file, which its body's schema names with `z.file()`. */
export interface Upload {
  maxBytes: number;
  tooLarge: Message;
}

/** What the handler returns in a route that `serves` files. */
export interface ServedFile {
  bytes: Buffer;
  type: string;
  /** Set when anyone with the URL may have the file, and its content never changes. */
  isPublic: boolean;
}

export type StreamedFile = Omit<ServedFile, 'bytes'> & { bytes: Readable };

const notAForm = fixedMessage('unsupported_media_type', {
  en: 'Send the file with Content-Type: multipart/form-data.',
  tr: 'Dosyayı Content-Type: multipart/form-data ile gönderin.',
});

const oneFileOnly = fixedMessage('one_file_only', {
  en: 'Send one file in each request.',
  tr: 'Her istekte tek bir dosya gönderin.',
});

const brokenForm = defineMessage<{ cause: string }>('malformed_form', {
  en: ({ cause }) => `The upload is incomplete or malformed: ${cause}`,
  tr: ({ cause }) => `Yükleme yarım kalmış veya bozuk: ${cause}`,
});

/**
 * When a browser opens a file directly, this policy gives the file its own origin, and stops it
 * from running scripts or fetching anything.
 */
const SANDBOX =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'self'";

async function readForm(request: FastifyRequest, upload: Upload): Promise<unknown> {
  const limits = { fileSize: upload.maxBytes, files: 1, fields: 20, fieldSize: 16_384 };
  const fields = new Map<string, unknown>();
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') fields.set(part.fieldname, part.value);
      else {
        const bytes = await part.toBuffer();
        // The step before and the step after each copy the whole file.
        await yieldToRequests();
        fields.set(part.fieldname, new File([bytes], part.filename ?? ''));
      }
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'FST_REQ_FILE_TOO_LARGE') throw new Refusal(413, upload.tooLarge);
    throw new Refusal(
      400,
      code === 'FST_FILES_LIMIT' ? oneFileOnly : brokenForm({ cause: message }),
    );
  }
  return Object.fromEntries(fields);
}

/** Makes the routes of this scope, and no others, read a form where they would read JSON. */
export async function acceptUpload(scope: FastifyInstance, upload: Upload): Promise<void> {
  await scope.register(multipart);
  scope.addHook('preParsing', (request, _reply, payload, done) => {
    const isForm = /^multipart\/form-data\b/i.test(request.headers['content-type'] ?? '');
    done(isForm ? null : new Refusal(415, notAForm), payload);
  });
  scope.addHook('preValidation', async (request, reply) => {
    request.body = await atUploadPace(request, reply, upload.maxBytes, readForm(request, upload));
  });
}

export function sendFile(
  reply: FastifyReply,
  { bytes, type, isPublic }: ServedFile | StreamedFile,
): FastifyReply {
  return reply
    .type(type)
    .header('content-security-policy', SANDBOX)
    .header('cache-control', isPublic ? 'public, max-age=31536000, immutable' : 'no-store')
    .header('cross-origin-resource-policy', isPublic ? 'cross-origin' : 'same-origin')
    .send(bytes);
}
