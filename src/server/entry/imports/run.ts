import {
  fieldsOf,
  IMPORT_FIELDS,
  IMPORT_PERMISSIONS,
  type ImportKind,
  type Values,
} from '../../../shared/console/imports/kinds';
import {
  conventionOf,
  currencyIn,
  type RawCell,
  readValue,
  timeIn,
} from '../../../shared/console/imports/read-value';
import type {
  ImportCounts,
  ImportOptions,
  ImportQuestion,
} from '../../../shared/console/imports/schemas';
import { isRequired, unknownField } from '../../../shared/field-messages';
import { hasHeading, type HeadingName, headingOf } from '../../../shared/headings';
import type { Language } from '../../../shared/language';
import { defineMessage, type Finding, fixedMessage } from '../../../shared/message';
import { flatMapYielding, yieldingToRequests } from '../../platform/yield-to-requests';
import type { Context } from '../../platform/context';
import { forbidden, invalid } from '../../platform/refusal';
import type { RawRow } from '../../platform/sheets/read-limits';
import { keyText, withoutDuplicates } from './duplicates';
import { grouped, type Importer, type ReadRow, refused, type RowResult } from './importer';
import { agentImporter } from './kinds/agents';
import { binImporter } from './kinds/bins';
import { bookingImporter } from './kinds/bookings';
import { destinationImporter } from './kinds/destinations';
import { mappingImporter } from './kinds/mappings';
import { payoutImporter } from './kinds/payouts';
import { placeImporter } from './kinds/places';
import { productImporter } from './kinds/products';
import { rateImporter } from './kinds/rates';
import { reservationImporter } from './kinds/reservations';
import { subscriberImporter } from './kinds/subscribers';
import type { Table } from './table';

const BATCH = 25;

const moreCells = fixedMessage('more_cells_than_headings', {
  en: 'This row has more cells than there are headings. A value with a separator in it needs quotation marks.',
  tr: 'Bu satırda başlıktan fazla hücre var. Ayırıcı içeren değerler tırnak içine alınmalıdır.',
});

const twoMeanings = defineMessage<{ text: string; about: string }>('ambiguous', {
  en: ({ text, about }) =>
    `“${text}” could mean two things. Say ${about === 'DATE' ? 'whether the day or the month comes first' : 'whether a point or a comma marks decimals'}`,
  tr: ({ text, about }) =>
    `“${text}” iki anlama gelebilir. ${about === 'DATE' ? 'Önce günün mü ayın mı geldiğini' : 'Ondalık işaretinin nokta mı virgül mü olduğunu'} belirtin`,
});
const otherCurrency = fixedMessage('other_currency', {
  en: 'Its sign is not that of the row’s currency',
  tr: 'İşareti, satırın para birimiyle uyuşmuyor',
});
const otherTime = defineMessage<{ time: string }>('other_time', {
  en: ({ time }) => `The date’s cell gives another time, ${time}`,
  tr: ({ time }) => `Tarih hücresinde başka bir saat var: ${time}`,
});
const noColumn = defineMessage<{ field: string }>('column_missing', {
  en: ({ field }) => `No column is matched with “${headingOf(field as HeadingName, 'en')}”.`,
  tr: ({ field }) => `“${headingOf(field as HeadingName, 'tr')}” ile eşleşen bir sütun yok.`,
});

const IMPORTERS: { [Kind in ImportKind]: Importer<Kind> } = {
  bins: binImporter,
  destinations: destinationImporter,
  places: placeImporter,
  products: productImporter,
  rates: rateImporter,
  mappings: mappingImporter,
  bookings: bookingImporter,
  reservations: reservationImporter,
  agents: agentImporter,
  subscribers: subscriberImporter,
  payouts: payoutImporter,
};

export function importerOf<Kind extends ImportKind>(kind: Kind): Importer<Kind> {
  return IMPORTERS[kind];
}

export function checkMayImport({ actor }: Pick<Context, 'actor'>, kind: ImportKind): void {
  if (actor.ability.cannot(...IMPORT_PERMISSIONS[kind])) throw forbidden();
}

export function checkOptions(
  kind: ImportKind,
  headings: string[],
  { columns, fixed, conventions }: ImportOptions,
): void {
  const stranger = Object.keys({ ...columns, ...fixed, ...conventions }).find(
    (name) => !Object.hasOwn(IMPORT_FIELDS[kind], name),
  );
  if (stranger) throw invalid([{ message: unknownField({ field: stranger }) }]);
  const missing = fieldsOf(kind).filter(
    ([name, { required }]) =>
      required && !((columns[name] ?? Infinity) < headings.length) && !fixed[name]?.trim(),
  );
  if (missing.length > 0)
    throw invalid(
      missing.map(([name]) => ({ path: `columns.${name}`, message: noColumn({ field: name }) })),
    );
}

export interface ImportPlan<Kind extends ImportKind> {
  kind: Kind;
  options: ImportOptions;
  batches: ReadRow<Kind>[][];
  /** Refused before anything is looked up. */
  refused: RowResult[];
  questions: ImportQuestion[];
}

async function inBatches<Kind extends ImportKind>(
  { groupOf, batchSize = BATCH }: Importer<Kind>,
  rows: ReadRow<Kind>[],
): Promise<ReadRow<Kind>[][]> {
  if (!groupOf)
    return Array.from({ length: Math.ceil(rows.length / batchSize) }, (_, index) =>
      rows.slice(index * batchSize, (index + 1) * batchSize),
    );
  const keys = await flatMapYielding(rows, (row) => [keyText(groupOf(row.named))]);
  let turn = 0;
  const groups = grouped(rows, () => keys[turn++]);
  const batches: ReadRow<Kind>[][] = [];
  for (const group of groups.values()) {
    const last = batches.at(-1);
    if (last && last.length + group.length <= batchSize) last.push(...group);
    else batches.push(group);
  }
  return batches;
}

/** Reads every cell, and puts the rows that can be tried into batches. */
export async function planImport<Kind extends ImportKind>(
  context: Context,
  kind: Kind,
  { headings, rows }: Table,
  options: ImportOptions,
): Promise<ImportPlan<Kind>> {
  checkOptions(kind, headings, options);
  const importer = importerOf(kind);
  const fields = await flatMapYielding(fieldsOf(kind), ([name, field]) => {
    const cellIn = ({ cells }: RawRow): RawCell => {
      const cell = cells[options.columns[name] ?? -1] ?? '';
      return cell === '' ? (options.fixed[name]?.trim() ?? '') : cell;
    };
    return [
      {
        name,
        field,
        cellIn,
        convention:
          options.conventions[name] ?? (field.type && conventionOf(field, rows.map(cellIn))),
      },
    ];
  });

  const plan: ImportPlan<Kind> = { kind, options, batches: [], refused: [], questions: [] };

  const read: Omit<ReadRow<Kind>, 'named'>[] = [];
  const yieldIfDue = yieldingToRequests();
  for (const row of rows) {
    await yieldIfDue();
    const cells: Record<string, unknown> = {};
    const faults: Finding[] = row.cells.length > headings.length ? [{ message: moreCells }] : [];
    for (const { name: path, field, cellIn, convention } of fields) {
      const cell = cellIn(row);
      const reading =
        cell === '' ? field.required && { fault: isRequired } : readValue(field, cell, convention);
      if (!reading) continue;
      if ('value' in reading) cells[path] = reading.value;
      else if ('fault' in reading) faults.push({ path, message: reading.fault });
      else {
        const about = field.type === 'date' ? 'DATE' : 'NUMBER';
        faults.push({ path, message: twoMeanings({ text: String(cell), about }) });
        if (!plan.questions.some((each) => each.field === path))
          plan.questions.push({ field: path, about, example: String(cell), row: row.number });
      }
    }
    for (const { name: path, field, cellIn } of fields) {
      const signed = field.type === 'money' && currencyIn(String(cellIn(row)));
      if (signed && (cells.currency ??= signed) !== signed)
        faults.push({ path, message: otherCurrency });
      // A travel date's cell may hold the time too.
      const time = path === 'date' && timeIn(cellIn(row));
      if (time && (cells.time ??= time) !== time)
        faults.push({ path: 'time', message: otherTime({ time }) });
    }

    if (faults.length > 0) plan.refused.push(refused(row, faults));
    else read.push({ number: row.number, values: cells as Values<Kind> });
  }

  const refuse = (row: { number: number }, fault: Finding): void =>
    void plan.refused.push(refused(row, [fault]));
  const distinct = await withoutDuplicates(context, kind, importer, read, refuse);
  const arranged = (await importer.arrange?.(distinct, refuse)) ?? distinct;
  return { ...plan, batches: await inBatches(importer, arranged) };
}

/** For a form's field, the name of the column that fills it. */
const COLUMN_OF: Record<string, string> = {
  position: 'latitude',
  content: 'name',
  contact: 'name',
  phoneNumber: 'phone',
  tagIds: 'tags',
  amount: 'price',
  fromTime: 'startTime',
  toTime: 'endTime',
  priceOverride: 'price',
  total: 'price',
  pickUpPlace: 'pickUp',
  ticket: 'agentTicket',
  deposit: 'agentCollected',
};

export function reasonsOf(kind: ImportKind, { faults }: RowResult, language: Language): string[] {
  return faults.map(({ path = '', message }) => {
    const parts = path
      .split('.')
      .map((part) => part.replace(/(?<!secondary)Id$/, ''))
      .reverse();
    const column = parts
      .map((part) => (part in IMPORT_FIELDS[kind] ? part : (COLUMN_OF[part] ?? part)))
      .find(hasHeading);
    return [column && headingOf(column, language), message.text(language)]
      .filter(Boolean)
      .join(': ');
  });
}

export function countOutcomes(
  results: RowResult[],
  before: ImportCounts = { created: 0, updated: 0, unchanged: 0, refused: 0 },
): ImportCounts {
  const counts = { ...before };
  for (const { outcome } of results) counts[outcome.toLowerCase() as keyof ImportCounts]++;
  return counts;
}
