import { and, eq, sql } from 'drizzle-orm';
import { readImage } from '../../domains/catalogue/media/files';
import { readPrivateFile } from '../../domains/suppliers/private-files/private-files';
import type { Context, Transaction } from '../../platform/context';
import type { ServedFile } from '../../platform/http/files';
import { Refusal } from '../../platform/refusal';
import type { AddFile } from '../../platform/zip';
import { documents } from '../../schema/documents';
import { media } from '../../schema/media';
import { messages } from '../../schema/messages';

/** The documents and images in an organization's archive. */

interface ArchivedFile {
  path: string;
  read: (context: Context) => Promise<ServedFile>;
}

export async function filesOf(
  { db }: Transaction,
  organizationId: string,
): Promise<ArchivedFile[]> {
  const papers = await db
    .select({ fileId: documents.fileId, file: documents.file })
    .from(documents)
    .where(eq(documents.organizationId, organizationId));
  const withAttachment = await db
    .select({ fileId: messages.id, data: messages.data })
    .from(messages)
    .where(
      and(
        eq(messages.organizationId, organizationId),
        sql`${messages.data} -> 'attachment' is not null`,
      ),
    );
  const pictures = await db
    .selectDistinct({ fileId: media.fileId, format: media.format })
    .from(media)
    .where(eq(media.organizationId, organizationId));

  const attached = withAttachment.flatMap(({ fileId, data }) =>
    data.attachment ? { fileId, file: data.attachment } : [],
  );
  return [
    ...[...papers, ...attached].map(({ fileId, file }): ArchivedFile => ({
      path: `documents/${fileId}-${file.name.replace(/[^\p{L}\d.]+/gu, '-')}`,
      read: (context) => readPrivateFile(context, fileId, file),
    })),
    ...pictures.flatMap(({ fileId, format }): ArchivedFile[] =>
      fileId
        ? [
            {
              path: `images/${fileId}.${format}`,
              read: (context) => readImage(context, fileId, 'full'),
            },
          ]
        : [],
    ),
  ];
}

/** A file that was deleted since the archive's moment is named in a list. Any other that cannot be read fails the archive. */
export async function addFiles(
  context: Context,
  organizationId: string,
  files: ArchivedFile[],
  add: AddFile,
): Promise<void> {
  const deleted: string[] = [];
  for (const { path, read } of files) {
    const file = await read(context).catch(async (error: unknown) => {
      if (!(error instanceof Refusal && error.status === 404)) throw error;
      const current = await context.transaction((tx) => filesOf(tx, organizationId));
      if (current.some((each) => each.path === path))
        throw new Error(`The storage lacks the file ${path}`, { cause: error });
    });
    if (file) await add(path, [file.bytes], { compress: false });
    else deleted.push(`${path}\n`);
  }
  if (deleted.length > 0) await add('deleted-during-download.txt', deleted);
}
