import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  customType,
  date,
  index,
  integer,
  pgTable,
  text,
  uuid,
} from 'drizzle-orm/pg-core';

const bitString = customType<{ data: string }>({ dataType: () => 'bit varying' });

/**
 * Which entries of the history have a term, as one bit for each entry. A row covers the entries of
 * one UTC day in one block of 4,096 ids.
 */
export const historyTerms = pgTable(
  'history_terms',
  {
    /** A word of three characters or more. Or else one or two characters of a word, a subject, or '' for all entries. */
    term: text().notNull(),
    isWord: boolean().notNull(),
    day: date().notNull(),
    block: integer().notNull(),
    /** How many of the block's first bits are left out, because they are 0. The last are left out too. */
    skipped: integer().notNull(),
    bits: bitString().notNull(),
  },
  ({ term, isWord, day, block }) => [
    index('history_terms_blocks').on(block, day),
    index('history_terms_words')
      .using('gin', sql`(triples_of(${term}) collate "C")`)
      .where(sql`${isWord}`),
    index('history_terms_others')
      .on(term, day)
      .where(sql`not ${isWord}`),
  ],
).enableRLS();

/** What `history_terms` does not show yet: a new entry, or a product that was renamed or deleted. */
export const historyChanges = pgTable('history_changes', {
  entryId: bigint({ mode: 'number' }),
  productId: uuid(),
}).enableRLS();
