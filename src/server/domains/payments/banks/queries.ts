import { and, eq, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Bank, BankQuery } from '../../../../shared/payments/banks/schemas';
import { pleaseSelect } from '../../../../shared/field-messages';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching } from '../../../platform/lists';
import { found, invalidAt } from '../../../platform/refusal';
import { banks } from '../../../schema/cards';

export function listBanks(tx: Transaction, query: BankQuery): Promise<Page<Bank>> {
  const searched = sql`fold(concat_ws(' ', ${banks.name}, ${banks.code}, ${banks.swift}, ${banks.programme}))`;
  const rows = tx.db
    .select()
    .from(banks)
    .where(and(matching(searched, query.q), filter(banks.active, query.active)));
  return listPage(tx, rows, {
    query,
    sorts: {
      name: alphabetical(banks.name),
      code: banks.code,
      programme: alphabetical(banks.programme),
    },
    id: banks.id,
    nullsLast: true,
  });
}

export async function getBank(tx: Transaction, id: string): Promise<Bank> {
  return found(await tx.db.select().from(banks).where(eq(banks.id, id)));
}

/** The name of the bank that a form has chosen, if it has. */
export async function chosenBank(tx: Transaction, id: string | null): Promise<string | null> {
  if (!id) return null;
  const [row] = await tx.db.select({ name: banks.name }).from(banks).where(eq(banks.id, id));
  if (!row) throw invalidAt('bankId', pleaseSelect);
  return row.name;
}
