import type { Readable } from 'node:stream';
import { sql, type SQL } from 'drizzle-orm';
import { idParams } from '../../../shared/api';
import { aboutOrganization, findOrganization } from '../../domains/suppliers/organizations/record';
import { userActor, userOf } from '../../platform/actor';
import type { Context, Transaction } from '../../platform/context';
import { Cursor } from '../../platform/db/cursor';
import { prepareDownload } from '../../platform/exports/download';
import type { Keep } from '../../platform/exports/spool';
import { recordHistory } from '../../platform/history';
import { fileRoute, type Route } from '../../platform/http/route';
import { found } from '../../platform/refusal';
import type { Sheet } from '../../platform/sheets/sheet';
import { keepSheet } from '../../platform/sheets/sheet-file';
import { writeXlsx } from '../../platform/sheets/write-xlsx';
import { writeZip } from '../../platform/zip';
import { sheetOfList } from './lists';
import { addFiles, filesOf } from './organization-files';

/** All of an organization's data in one archive. It is read in that organization's scope, so it holds nobody else's. */

const ROWS_AT_ONCE = 250;

/** Working state and logs. The outbox also holds unsent codes and links. */
const LEFT_OUT = [
  'agent_notices',
  'followed_options',
  'idempotency_keys',
  'imports',
  'import_rows',
  'mail_counts',
  'notifications',
  'notification_reads',
  'outbox',
  'partner_requests',
  'product_sales',
  'storage_use',
  'uncounted_changes',
  'webhook_deliveries',
];
const SECRET_COLUMNS = [
  'key_hash',
  'sealed_secret',
  'sealed_secrets',
  'token',
  'token_hash',
  'visitor',
  'network',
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
  ['drawers', '/drawers'],
  ['agent-accounts', '/agent-accounts'],
  ['mappings', '/mappings'],
  ['agents', '/agents'],
  ['promo-codes', '/promo-codes'],
  ['resources', '/resources'],
  ['guest-reviews', '/guest-reviews'],
  ['waiting-lists', '/waiting-entries', { past: 'true' }],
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
  { db }: Transaction,
  organizationId: string,
  { name, hasId }: { name: string; hasId: boolean },
): AsyncGenerator<string> {
  const cursor = new Cursor(ROWS_AT_ONCE);
  for (let more = true; more;) {
    const rows = await cursor.next(
      db,
      db
        .select({
          line: sql<string>`(to_jsonb(own) - ${`{${SECRET_COLUMNS.join()}}`}::text[])::text`,
        })
        .from(sql`${sql.identifier(name)} own`)
        .where(
          sql`${sql.identifier(name === 'organizations' ? 'id' : 'organization_id')} = ${organizationId}`,
        )
        .orderBy(hasId ? sql`id` : sql`1`),
    );
    yield rows.map(({ line }) => `${line}\n`).join('');
    more = rows.length === ROWS_AT_ONCE;
  }
}

/** Reads the sheets and the tables, and gives the function that opens each, by its path in the archive. */
async function keepRecords(
  moment: Context,
  keep: Keep,
  organizationId: string,
  sheetOf: (path: string, query: object) => Sheet,
): Promise<Map<string, () => Readable>> {
  const kept = new Map<string, () => Readable>();
  for (const [file, path, query = {}] of SHEETS) {
    const sheet = await keepSheet(sheetOf(path, query), keep);
    kept.set(`${file}.xlsx`, () => writeXlsx(sheet, moment.language));
  }
  await moment.transaction(async (tx) => {
    for (const table of await tablesOf(tx))
      kept.set(`tables/${table.name}.jsonl`, await keep(linesOf(tx, organizationId, table)));
  });
  return kept;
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
      const bytes = await prepareDownload(context, async (moment, keep) => {
        const records = await keepRecords(moment, keep, row.id, (path, query) => {
          const list = found(lists().filter((each) => each.method === 'GET' && each.path === path));
          return sheetOfList(moment, list, { ...input, query: list.query?.parse(query) });
        });
        const files = await moment.transaction((tx) => filesOf(tx, row.id));
        return () =>
          writeZip(async (add) => {
            for (const [path, open] of records) await add(path, open());
            await addFiles(context, row.id, files, add);
          });
      });
      return { type: 'application/zip', isPublic: false, bytes };
    },
  });
}
