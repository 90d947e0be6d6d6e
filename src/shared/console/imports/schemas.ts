import { z } from 'zod';
import { listFields } from '../../api';
import { IMPORT_KINDS } from './kinds';
import * as field from '../../fields';

export const MAX_IMPORT_BYTES = 25 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 100_000;

export const IMPORT_STATUSES = [
  'MATCHING',
  'PREVIEWING',
  'PREVIEWED',
  'IMPORTING',
  'DONE',
  'FAILED',
] as const;
export const ROW_OUTCOMES = ['CREATED', 'UPDATED', 'UNCHANGED', 'REFUSED'] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];

/** The decimal mark of a column of numbers, or the order of a column of dates. */
export const CONVENTIONS = ['POINT', 'COMMA', 'DAY_FIRST', 'MONTH_FIRST'] as const;
export type Convention = (typeof CONVENTIONS)[number];

export const importKindParams = z.strictObject({ kind: z.enum(IMPORT_KINDS) });
export const importUpload = z.strictObject({ kind: z.enum(IMPORT_KINDS), file: z.file() });

const byField = <Value extends z.ZodType>(value: Value) =>
  z.record(z.string().max(40), value).default({});
export const importOptions = z.strictObject({
  columns: byField(z.int().min(0).max(1000)).describe('By field, its column, counted from 0'),
  fixed: byField(z.string().max(200)).describe('By field, a value for the rows that have none'),
  conventions: byField(z.enum(CONVENTIONS)).describe('By field, the answer to its question'),
  changeTerms: z
    .boolean()
    .optional()
    .describe(
      'For rates: rows may change the end date, tax rate, priority and channel of a stored contract',
    ),
});
export type ImportOptions = z.output<typeof importOptions>;

const question = z.object({
  field: z.string(),
  about: z.enum(['NUMBER', 'DATE']),
  example: z.string(),
  row: z.int(),
});
export type ImportQuestion = z.output<typeof question>;

const counts = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  refused: z.int(),
});
export type ImportCounts = z.output<typeof counts>;

export const importQuery = z.strictObject(listFields(['createdAt'], '-createdAt'));
export const importItem = z
  .object({
    id: field.id,
    kind: z.enum(IMPORT_KINDS),
    fileName: z.string(),
    status: z.enum(IMPORT_STATUSES),
    rows: z.int(),
    counts,
    createdAt: field.instant,
  })
  .meta({ id: 'ImportItem' });
export const importRun = importItem
  .extend({
    mailLimited: z
      .int()
      .describe('Of the refused rows, how many only lacked room in the day’s mail allowance'),
    headings: z.array(z.string()),
    samples: z.array(z.string()).describe('Of each column, its first value'),
    options: z.object({
      columns: z.record(z.string(), z.int()),
      fixed: z.record(z.string(), z.string()),
      conventions: z.record(z.string(), z.enum(CONVENTIONS)),
      changeTerms: z.boolean().optional(),
    }),
    questions: z
      .array(question)
      .describe(
        'Columns with a value that could mean two things. Until one is answered, such rows are refused.',
      ),
  })
  .meta({ id: 'Import' });

const rowChange = z.object({
  field: z.string(),
  before: z.string().nullable(),
  after: z.string().nullable(),
});
export type RowChange = z.output<typeof rowChange>;

export const importRowQuery = z.strictObject({
  ...listFields(['row'], 'row'),
  outcome: z.enum(ROW_OUTCOMES).optional(),
});
export const importRow = z
  .object({
    id: z.int(),
    row: z.int().describe('As the spreadsheet numbers it'),
    detail: z.string(),
    outcome: z.enum(ROW_OUTCOMES).nullable(),
    errors: z.array(z.string()),
    changes: z
      .array(rowChange)
      .describe('Where the row differs from the stored record, worded in the import’s language'),
  })
  .meta({ id: 'ImportRow' });
