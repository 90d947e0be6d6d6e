import { inArray, sql } from 'drizzle-orm';
import { binFields, type BinFields } from '../../../../shared/payments/bins/schemas';
import type { Values } from '../../../../shared/console/imports/kinds';
import { fold } from '../../../../shared/text';
import { bankCodeOfIssuer } from '../../../domains/payments/banks/turkish-banks';
import {
  addBins,
  createBin,
  overlapping,
  rangeOverlaps,
  updateBin,
} from '../../../domains/payments/bins/edit-bin';
import { rangeName } from '../../../domains/payments/bins/queries';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { findingsIn } from '../../../platform/refusal';
import { lockTable } from '../../../platform/trees';
import { flatMapYielding, yieldingToRequests } from '../../../platform/yield-to-requests';
import { type BinRow, bins } from '../../../schema/cards';
import { changesBy } from '../changes';
import {
  type Applied,
  applyRow,
  byRules,
  differs,
  type Importer,
  overlaid,
  type ReadRow,
  refused,
  type RowResult,
} from '../importer';
import { idOf, optionsOf, textFor } from '../look-up';

/** Card ranges come by the hundred thousand, so the new ones are added a batch at a time. */

type Row = ReadRow<'bins'>;

/** A program that holds a column with empty cells as decimals writes 991099 as `991099.0`. */
const digitsIn = (cell: string): string => cell.replace(/\s|[.,]0$/g, '');

const lastOf = ({ values }: Row): string => values.prefixEnd ?? values.prefix;

const isRange = ({ prefix, prefixEnd = prefix }: Values<'bins'>): boolean =>
  /^\d{6,8}$/.test(prefix) && prefixEnd.length === prefix.length && /^\d+$/.test(prefixEnd);

/** Lists often say "prepaid" and "business" only in the name of the card product. */
async function inputOf(
  tx: Transaction,
  { cardProduct = '', bank, ...cells }: Values<'bins'>,
  stored?: BinRow,
): Promise<BinFields> {
  const named = await idOf(tx, 'bank', 'bank', bank, stored?.bankId);
  const code = !stored && !named && cells.issuer ? bankCodeOfIssuer(cells.issuer) : undefined;
  const { id, version, createdAt, updatedAt, ...before } = stored ?? ({} as Partial<BinRow>);
  const input = byRules(
    binFields,
    overlaid(before, {
      ...cells,
      bankId:
        named ?? (code && (await optionsOf(tx, 'bank')).find((each) => each.code === code)?.id),
      type: /prepaid|on odemeli/.test(fold(cardProduct)) ? 'PREPAID' : cells.type,
      commercial:
        cells.commercial ??
        (cardProduct
          ? /business|commercial|corporate|purchasing|b2b|ticari/.test(fold(cardProduct))
          : undefined),
    }),
  );
  return { ...input, prefixEnd: input.prefixEnd === input.prefix ? null : input.prefixEnd };
}

/** The blocks, by their first four digits, that a range reaches into. */
function blocksOf(first: string, last: string): string[] {
  const [from, to] = [Number(first.slice(0, 4)), Number(last.slice(0, 4))];
  return Array.from(
    { length: to - from + 1 || 0 },
    (_, index) => `${first.length} ${from + index}`,
  );
}

/** Rows of one file never overlap, so a row matters to another only by the digits that it frees. */
async function update(tx: Transaction, before: BinRow, input: BinFields): Promise<Applied> {
  const changes = await changesBy(
    tx,
    'bins',
    () => binImporter.exportRows(tx, [before.id]),
    () => updateBin(tx, before.id, { ...input, version: before.version }),
  );
  const [was, is] = [before.prefixEnd ?? before.prefix, input.prefixEnd ?? input.prefix];
  return { outcome: 'UPDATED', changes, wrote: is < was ? blocksOf(is, was) : [] };
}

export const binImporter: Importer<'bins'> = {
  keyOf: ({ prefix }) => [digitsIn(prefix)],
  readsOf: ({ values: { prefix } }) => blocksOf(prefix, prefix),
  batchSize: 500,
  example: { prefix: '999001', bank: '0064', scheme: 'VISA', type: 'CREDIT', commercial: false },

  async arrange(rows, refuse) {
    const yieldIfDue = yieldingToRequests();
    const ranges: { row: Row; order: number }[] = [];
    const others: Row[] = [];
    for (const row of rows) {
      await yieldIfDue();
      const { values } = row;
      // In place, because a copy of every row takes megabytes.
      Object.assign(values, {
        prefix: digitsIn(values.prefix),
        prefixEnd: values.prefixEnd && digitsIn(values.prefixEnd),
      });
      if (isRange(values))
        ranges.push({ row, order: values.prefix.length * 1e8 + Number(values.prefix) });
      else others.push(row);
    }
    let kept: Row | undefined;
    const apart = await flatMapYielding(
      ranges.sort((a, b) => a.order - b.order),
      ({ row }) => {
        const { prefix } = row.values;
        if (kept?.values.prefix.length === prefix.length && prefix <= lastOf(kept)) {
          refuse(row, {
            path: 'prefix',
            message: rangeOverlaps({ range: rangeName({ prefixEnd: null, ...kept.values }) }),
          });
          return [];
        }
        kept = row;
        return [row];
      },
    );
    return apart.concat(others);
  },

  async apply(tx, rows, { isPreview }) {
    await lockTable(tx, bins);
    const prefixOf = ({ values }: Row): string => values.prefix;
    const stored = new Map(
      (
        await tx.db
          .select()
          .from(bins)
          .where(sql`${bins.prefix} = any (${sql.param(rows.map(prefixOf))}::text[])`)
      ).map((row) => [row.prefix, row]),
    );
    const results: RowResult[] = [];
    const fresh: { row: Row; input: BinFields }[] = [];
    for (const row of rows) {
      const before = stored.get(prefixOf(row));
      const input = await inputOf(tx, row.values, before).catch(findingsIn);
      if (Array.isArray(input)) results.push(refused(row, input));
      else if (!before) fresh.push({ row, input });
      else if (!differs(input, before))
        results.push({ number: row.number, outcome: 'UNCHANGED', faults: [] });
      else results.push(await applyRow(tx, row, () => update(tx, before, input)));
    }
    const inputs = fresh.map(({ input }) => input);
    const taken = await overlapping(tx, inputs);
    if (!isPreview)
      await addBins(
        tx,
        inputs.filter(({ prefix }) => !taken.has(prefix)),
      );
    for (const { row, input } of fresh) {
      // A range that overlaps another goes through `createBin`, whose refusal names the other
      // range.
      if (!taken.has(input.prefix))
        results.push({ number: row.number, outcome: 'CREATED', faults: [] });
      else
        results.push(
          await applyRow(tx, row, () => createBin(tx, input).then(() => ({ outcome: 'CREATED' }))),
        );
    }
    return results;
  },

  async exportRows(tx, ids) {
    const rows = [];
    for (const row of await tx.db
      .select()
      .from(bins)
      .where(inArray(bins.id, ids))
      .orderBy(inOrderOf(bins.id, ids)))
      rows.push({ ...row, bank: await textFor(tx, 'bank', row.bankId) });
    return rows;
  },
};
