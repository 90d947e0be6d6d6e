import { randomUUID } from 'node:crypto';
import type { AttachmentInput } from '../../../shared/features/messages/schemas';
import { fixedMessage } from '../../../shared/message';
import type { Context } from '../../platform/context';
import { shownName } from '../../platform/file-name';
import type { ServedFile } from '../../platform/http/files';
import { invalidAt, notFound } from '../../platform/refusal';
import type { MessageRow } from '../../schema/messages';
import { checkMayPost, postMessage } from './post';
import { getMessage } from './queries';

/** By how a file begins, read as Latin-1. Its name and declared type are only the sender's claims. */
const KINDS = [
  { signature: /^%PDF-/, type: 'application/pdf', extensions: ['.pdf'] },
  { signature: /^\x89PNG\r\n/, type: 'image/png', extensions: ['.png'] },
  { signature: /^\xff\xd8\xff/, type: 'image/jpeg', extensions: ['.jpg', '.jpeg'] },
  { signature: /^RIFF.{4}WEBP/s, type: 'image/webp', extensions: ['.webp'] },
];

export const ATTACHMENT_TYPES = KINDS.map(({ type }) => type);

const wrongKind = fixedMessage('attachment_type', {
  en: 'An attachment must be a PDF, PNG, JPEG or WebP file.',
  tr: 'Ek; PDF, PNG, JPEG veya WebP dosyası olmalıdır.',
});

function keyOf(messageId: string): string {
  return `attachments/${messageId}`;
}

export async function postAttachment(
  context: Context,
  organizationId: string,
  { file, type, text }: AttachmentInput,
): Promise<MessageRow> {
  await context.transaction((tx) => checkMayPost(tx, organizationId, type));
  const bytes = Buffer.from(await file.arrayBuffer());
  const kind = KINDS.find(({ signature }) => signature.test(bytes.toString('latin1', 0, 16)));
  if (!kind) throw invalidAt('file', wrongKind);

  // The name ends as the content says, so that a download never opens as something else.
  const given = shownName(file.name) || 'attachment';
  const name = kind.extensions.some((each) => given.toLowerCase().endsWith(each))
    ? given
    : given + kind.extensions[0];
  const data = { text, attachment: { name, type: kind.type, size: bytes.length } };
  const id = randomUUID();
  const { storage } = context.providers;
  await storage.put(keyOf(id), bytes);
  try {
    return await context.transaction((tx) => postMessage(tx, organizationId, { id, type, data }));
  } catch (error) {
    await storage.remove(keyOf(id));
    throw error;
  }
}

export async function readAttachment(context: Context, messageId: string): Promise<ServedFile> {
  const { id, data } = await context.transaction((tx) => getMessage(tx, messageId));
  const bytes = data.attachment && (await context.providers.storage.get(keyOf(id)));
  if (!bytes || !data.attachment) throw notFound();
  return { bytes, type: data.attachment.type, isPublic: false };
}
