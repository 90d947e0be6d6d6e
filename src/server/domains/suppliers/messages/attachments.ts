import type { AttachmentInput } from '../../../../shared/suppliers/messages/schemas';
import type { Context } from '../../../platform/context';
import type { ServedFile } from '../../../platform/http/files';
import type { MessageRow } from '../../../schema/messages';
import { readPrivateFile, storePrivateFile } from '../private-files/private-files';
import { checkMayPost, postMessage } from './post';
import { getMessage } from './queries';

export async function postAttachment(
  context: Context,
  organizationId: string,
  { file, type, text }: AttachmentInput,
): Promise<MessageRow> {
  await context.transaction((tx) => checkMayPost(tx, organizationId, type));
  return storePrivateFile(context, file, (tx, id, attachment) =>
    postMessage(tx, organizationId, { id, type, data: { text, attachment } }),
  );
}

export async function readAttachment(context: Context, messageId: string): Promise<ServedFile> {
  const { id, data } = await context.transaction((tx) => getMessage(tx, messageId));
  return readPrivateFile(context, id, data.attachment);
}
