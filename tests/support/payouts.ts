import { composeIBAN } from 'ibantools';
import { editOrganization } from './second-thoughts';

/** A valid IBAN of a bank that does not exist. */
export function ibanOf(number) {
  return composeIBAN({ countryCode: 'TR', bban: `999990${String(number).padStart(16, '0')}` });
}

export const PAYING_ACCOUNT = {
  currency: 'EUR',
  legalTitle: 'Örnek Pazar Yeri A.Ş.',
  iban: ibanOf(0),
  swift: 'TESTTRIS',
};

let count = 1_000_000;

/** What an admin enters counts as approved. */
export function giveIban(admin, { organizationId }, iban = ibanOf(++count), more = {}) {
  return editOrganization({ ...admin, organizationId }, { iban, ...more });
}

export function adjust(admin, { organizationId }, amount, more = {}) {
  const fields = { organizationId, currency: 'EUR', amount, reason: 'Agreed by phone', ...more };
  return admin.post('/statements/adjustments', fields);
}

export async function rowsOfRun(admin, { id }, query = {}) {
  return (await admin.get(`/payout-runs/${id}/payouts`, { pageSize: 500, ...query })).items;
}

/** The months and currencies of the ledger whose reconciliation leaves a difference. */
export async function unreconciled({ sql }, client) {
  const scopes = await sql('select distinct month, currency from ledger_lines');
  const found = [];
  for (const scope of scopes) {
    const { difference } = await client.get('/reconciliation', scope);
    if (difference !== 0) found.push({ ...scope, difference });
  }
  return found;
}

/** Copies the rows of `table` that `where` picks, once for each payee. */
async function copyRows({ sql }, table, where, changes, values) {
  const [{ columns }] = await sql(
    `select string_agg(quote_ident(attname), ', ') as columns from pg_attribute
      where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = '' and attidentity = ''`,
    [table],
  );
  await sql(
    `insert into ${table} (${columns}) select ${columns} from (
      select (jsonb_populate_record(original, ${changes})).*
      from ${table} original, jsonb_array_elements($2::text::jsonb) payee where ${where}
    ) copies`,
    values,
  );
}

/**
 * 500 copies of a supplier and its SaaS package, each with an open statement in euros. The platform
 * has collected `sales` sales of n × €20 for the nth, and keeps 15%. Numbers 481 to 492 have no IBAN,
 * and the last 8 have refunds in place of sales. The ledger's lines name no reservation.
 */
export async function add500Payees(kervan, { organizationId }, month, sales = 1) {
  const payees = Array.from({ length: 500 }, (_, index) => index + 1).map((number) => ({
    id: crypto.randomUUID(),
    name: `Supplier ${String(number).padStart(3, '0')}`,
    legal_title: `Göreme Işık & Çağrı ${number} Ltd. Şti.`,
    iban: number > 480 && number <= 492 ? null : ibanOf(number),
    price: number * (number > 492 ? -2000 : 2000),
  }));
  const json = JSON.stringify(payees);
  await copyRows(kervan, 'organizations', 'id = $1', 'payee', [organizationId, json]);
  await copyRows(
    kervan,
    'subscriptions',
    'organization_id = $1',
    `jsonb_build_object('id', gen_random_uuid(), 'organization_id', payee -> 'id', 'periods_charged', 0)`,
    [organizationId, json],
  );
  const listed = 'jsonb_to_recordset($1::text::jsonb) payees (id uuid, price bigint)';
  await kervan.sql(
    `insert into ledger_lines (entry_id, organization_id, event, account, amount, currency, month, note, at)
      select md5(id::text || sale)::uuid, id, 'PAYMENT', account, price * share / 100, 'EUR', $2::text, $2::text || '-01 Sale', now()
      from ${listed}, generate_series(1, $3::int) sale,
        (values ('PLATFORM_CASH', 100), ('COMMISSION', -15), ('SUPPLIER_EARNINGS', -85)) shares (account, share)`,
    [json, month, sales],
  );
  await kervan.sql(
    `insert into statements (organization_id, currency, month) select id, 'EUR', $2 from ${listed}`,
    [json, month],
  );
}
