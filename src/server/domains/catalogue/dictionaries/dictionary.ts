import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import { textIn, type Translated } from '../../../../shared/content/fields';
import type { NameOnly } from '../../../../shared/catalogue/dictionaries/schemas';
import { LOCALES } from '../../../../shared/language';
import { defineMessage, fixedMessage, type Finding } from '../../../../shared/message';
import type { Subject } from '../../../../shared/permissions';
import type { Transaction } from '../../../platform/context';
import type { HistorySubject } from '../../../platform/history';
import { conflict, invalidAt } from '../../../platform/refusal';
import type { categories } from '../../../schema/categories';
import type { placeCategories, tags } from '../../../schema/dictionaries';

/** The rules that product categories, place categories and tags have in common. */

type EntryTable = typeof categories | typeof placeCategories | typeof tags;

const nameTaken = defineMessage<{ name: string }>('name_taken', {
  en: ({ name }) => `“${name}” already exists.`,
  tr: ({ name }) => `“${name}” zaten var.`,
});

const nameArchived = defineMessage<{ name: string }>('name_archived', {
  en: ({ name }) => `“${name}” already exists, and is archived. Restore it instead.`,
  tr: ({ name }) => `“${name}” zaten var ve arşivde. Yenisini eklemek yerine arşivden çıkarın.`,
});

const noSuchChoice = fixedMessage('no_such_choice', {
  en: 'This does not exist. Please select another.',
  tr: 'Böyle bir kayıt yok. Lütfen başka birini seçin.',
});

const archivedChoice = fixedMessage('archived_choice', {
  en: 'This is archived. Please select another.',
  tr: 'Bu kayıt arşivlenmiş. Lütfen başka birini seçin.',
});

/**
 * Checks the entry that a record refers to. The record may keep its current entry even if that
 * entry is archived.
 */
export async function checkChoice(
  tx: Transaction,
  table: EntryTable,
  { path, id, current }: { path: string; id: string | null; current?: string | null },
): Promise<void> {
  if (!id || id === current) return;
  const [row] = await tx.db.select({ status: table.status }).from(table).where(eq(table.id, id));
  if (row?.status !== 'ACTIVE') throw invalidAt(path, row ? archivedChoice : noSuchChoice);
}

/** Refuses a name that another entry has in the same locale. The caller holds the table's lock. */
export async function checkNames(
  tx: Transaction,
  table: EntryTable,
  { id, content }: Translated<NameOnly> & { id?: string },
  among?: SQL,
): Promise<void> {
  const findings: Finding[] = [];
  for (const locale of LOCALES) {
    const wanted = content[locale]?.name;
    if (!wanted) continue;

    const name = sql<string>`${table.content} -> ${locale}::text ->> 'name'`;
    const similar = await tx.db
      .select({ name, status: table.status })
      .from(table)
      .where(and(sql`fold(${name}) = fold(${wanted})`, id ? ne(table.id, id) : undefined, among));
    // Case does not tell two names apart, but an accent does: kas is a muscle, and Kaş a town.
    const twin = similar.find(
      (row) => row.name.localeCompare(wanted, locale, { sensitivity: 'accent' }) === 0,
    );
    if (!twin) continue;
    const message = (twin.status === 'ACTIVE' ? nameTaken : nameArchived)({ name: twin.name });
    findings.push({ path: `content.${locale}.name`, message });
  }
  if (findings[0]) throw conflict(findings[0].message, findings);
}

type Named = Translated<NameOnly> & { id: string; organizationId?: string | null };

/** Names a record for the history, where the record's name is part of its translated content. */
export function aboutEntry(subject: Subject, row: Named): HistorySubject {
  const name = textIn(row, 'name', row.contentLanguage) ?? '';
  return { subject, id: row.id, name, organizationId: row.organizationId ?? null };
}
