import { Readable } from 'node:stream';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { idParams } from '../../../shared/api';
import { readImage } from '../../features/media/files';
import { aboutOrganization, findOrganization } from '../../features/organizations/record';
import { readPrivateFile } from '../../features/private-files/private-files';
import { userActor, userOf } from '../../platform/actor';
import type { Context, Transaction } from '../../platform/context';
import { recordHistory } from '../../platform/history';
import { fileRoute, type Route } from '../../platform/http/route';
import { found } from '../../platform/refusal';
import { writeXlsx } from '../../platform/sheets/write-xlsx';
import { type ZipEntry, zipOf } from '../../platform/zip';
import { documents } from '../../schema/documents';
import { media } from '../../schema/media';
import { messages } from '../../schema/messages';
import { sheetOfList } from './lists';

/** All of an organization's data in one archive. It is read in that organization's scope, so it holds nobody else's. */

const PAGE = 1000;

/** Working state and logs. The outbox also holds unsent codes and links. */
const LEFT_OUT = [
  'idempotency_keys',
  'imports',
  'import_rows',
  'notifications',
  'notification_reads',
  'outbox',
  'partner_requests',
  'webhook_deliveries',
];
const SECRET_COLUMNS = [
  'key_hash',
  'sealed_secret',
  'sealed_secrets',
  'token',
  'visitor',
  'partner_request_hash',
  'search_text',
  'sort_name',
];

const SHEETS: [file: string, list: string, query?: object][] = [
  ['products', '/products'],
  ['rates', '/products', { sheet: 'rates' }],
  ['places', '/places', { visibility: 'PRIVATE' }],
  ['reservations', '/reservations'],
  ['transactions', '/transactions'],
  ['statements', '/statements'],
  ['mappings', '/mappings'],
  ['enquiries', '/contacts', { isContactUs: 'true' }],
  ['subscribers', '/contacts', { isContactUs: 'false' }],
  ['staff', '/staff'],
];

/** A table that is added later is in the archive without anyone remembering it. */
function tablesOf({ db }: Transaction): Promise<{ name: string; hasId: boolean }[]> {
  const has = (column: string): SQL<boolean> =>
    sql`exists (select from pg_attribute where attrelid = pg_class.oid and attname = ${column})`;
  return db
    .select({ name: sql<string>`relname::text`, hasId: has('id') })
    .from(sql`pg_class`)
    .where(
      sql`relnamespace = 'public'::regnamespace and relkind = 'r' and has_table_privilege(oid, 'select') and (relname = 'organizations' or ${has('organization_id')}) and relname not in ${LEFT_OUT}`,
    )
    .orderBy(sql`relname`);
}

async function* linesOf(
  context: Context,
  organizationId: string,
  { name, hasId }: { name: string; hasId: boolean },
): AsyncGenerator<string> {
  const isOwn = sql`${sql.identifier(name === 'organizations' ? 'id' : 'organization_id')} = ${organizationId}`;
  for (let last: string | undefined, more = true; more;) {
    const rows = await context.transaction(({ db }) =>
      db
        .select({
          line: sql<string>`(to_jsonb(own) - ${`{${SECRET_COLUMNS.join()}}`}::text[])::text`,
          key: sql<string>`to_jsonb(own) ->> 'id'`,
        })
        .from(sql`${sql.identifier(name)} own`)
        .where(and(isOwn, last === undefined ? undefined : sql`id > ${last}`))
        .orderBy(hasId ? sql`id` : sql`1`)
        .limit(hasId ? PAGE : Number.MAX_SAFE_INTEGER),
    );
    yield rows.map(({ line }) => `${line}\n`).join('');
    last = rows.at(-1)?.key;
    more = hasId && rows.length === PAGE;
  }
}

function opened(load: () => Promise<Buffer | Readable>): () => Readable {
  async function* chunks(): AsyncGenerator<Buffer> {
    const content = await load();
    yield* content instanceof Readable ? content : [content];
  }
  return () => Readable.from(chunks());
}

async function filesOf(context: Context, organizationId: string): Promise<ZipEntry[]> {
  const { papers, attached, pictures } = await context.transaction(async ({ db }) => ({
    papers: await db
      .select({ fileId: documents.fileId, file: documents.file })
      .from(documents)
      .where(eq(documents.organizationId, organizationId)),
    attached: await db
      .select({ fileId: messages.id, data: messages.data })
      .from(messages)
      .where(eq(messages.organizationId, organizationId)),
    pictures: await db
      .selectDistinct({ fileId: media.fileId, format: media.format })
      .from(media)
      .where(eq(media.organizationId, organizationId)),
  }));
  const privates = [
    ...papers,
    ...attached.flatMap(({ fileId, data }) =>
      data.attachment ? { fileId, file: data.attachment } : [],
    ),
  ];
  return [
    ...privates.map(({ fileId, file }): ZipEntry => [
      `documents/${fileId}-${file.name.replace(/[^\p{L}\d.]+/gu, '-')}`,
      opened(async () => (await readPrivateFile(context, fileId, file)).bytes),
    ]),
    ...pictures.flatMap(({ fileId, format }): ZipEntry[] =>
      fileId
        ? [
            [
              `images/${fileId}.${format}`,
              opened(async () => (await readImage(context, fileId, 'full')).bytes),
            ],
          ]
        : [],
    ),
  ];
}

export function organizationDataRoute(lists: () => Route[]): Route {
  return fileRoute({
    method: 'GET',
    path: '/organizations/:id/export',
    summary:
      'Download all of an organization’s data: spreadsheets, every table as JSON lines, documents and images',
    access: ['read', 'OrganizationData'],
    params: idParams,
    serves: ['application/zip'],
    async handle(asked, input) {
      const row = await asked.transaction(async (tx) => {
        const organization = await findOrganization(tx, input.params.id);
        await recordHistory(tx, aboutOrganization(organization), { action: 'export' });
        return organization;
      });
      const context = asked.as(
        userActor(userOf(asked), { role: 'client', organizationId: row.id, staffRole: 'MANAGER' }),
        asked.language,
      );
      const sheets = SHEETS.map(([file, path, query = {}]): ZipEntry => {
        const list = found(lists().filter((each) => each.method === 'GET' && each.path === path));
        return [
          `${file}.xlsx`,
          opened(async () =>
            writeXlsx(
              await sheetOfList(context, list, { ...input, query: list.query?.parse(query) }),
            ),
          ),
        ];
      });
      const tables = (await context.transaction(tablesOf)).map((table): ZipEntry => [
        `tables/${table.name}.jsonl`,
        () => Readable.from(linesOf(context, row.id, table)),
      ]);
      return {
        type: 'application/zip',
        isPublic: false,
        bytes: zipOf([...sheets, ...tables, ...(await filesOf(context, row.id))]),
      };
    },
  });
}
