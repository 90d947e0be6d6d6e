import { z } from 'zod';
import type { Page } from '../../../shared/api';
import { withOffset } from '../../../shared/dates';
import { RATE_UNIT } from '../../../shared/accounting/exchange-rates/schemas';
import type { ImportKind } from '../../../shared/console/imports/kinds';
import { hasHeading, type HeadingName, headingOf } from '../../../shared/headings';
import { fixedMessage } from '../../../shared/message';
import { inE164, type Phone } from '../../../shared/phone';
import { MOST_CHOSEN_ROWS, SHEET_FORMATS, type SheetFormat } from '../../../shared/sheets';
import { isAgentsPerson } from '../../platform/actor';
import { DRAWER_AMOUNTS } from '../../domains/payments/cash/end-of-day';
import type { Context } from '../../platform/context';
import type { Route } from '../../platform/http/route';
import { allPages } from '../../platform/lists';
import { forbidden, invalidAt } from '../../platform/refusal';
import { type Cell, type Sheet, yesOrNo } from '../../platform/sheets/sheet';
import { exportSheet } from '../../platform/sheets/sheet-file';
import { importerOf } from '../imports/run';
import { sheetOfKind } from '../imports/sheets';
import { RESERVATION_DETAILS, withReservationDetails } from './reservation-details';

/** Every list can be had as a spreadsheet, for its whole filter, by adding `format` to its query. */

const MONEY = [
  'price',
  'agentCollected',
  'agentCommission',
  'amount',
  'total',
  'charged',
  'balance',
  'paid',
  'tax',
  'netSales',
  'revenue',
  'discount',
  ...DRAWER_AMOUNTS,
  'runningBalance',
];

/** How many of a number's stored units make one in a sheet. Percentages are in basis points. */
const UNITS: Record<string, number> = {
  rate: RATE_UNIT,
  commissionRate: 100,
  discountRate: 100,
  cancellationRate: 100,
  answerRate: 100,
  noShowRate: 100,
};

const onlyForSheets = fixedMessage('only_needs_format', {
  en: 'This chooses the rows of a spreadsheet, so it needs a format.',
  tr: 'Bu alan bir tablonun satırlarını seçer; bu yüzden bir biçim de belirtilmelidir.',
});

type Item = Record<string, unknown>;
type Input = Parameters<Route['handle']>[1];

/** The lists whose sheets import again, and what those sheets say besides. */
const IMPORTED: Record<string, (query: Item) => [ImportKind, HeadingName[]?] | false> = {
  '/bins': () => ['bins'],
  '/destinations': () => ['destinations'],
  '/places': () => ['places'],
  '/products': ({ sheet }) => (sheet === 'rates' ? ['rates'] : ['products', ['status']]),
  '/agents': () => ['agents', ['creditLimits']],
  '/mappings': () => ['mappings'],
  '/contacts': ({ isContactUs }) => isContactUs === false && ['subscribers'],
  '/reservations': ({ sheet }) => (sheet === 'bookings' || sheet === 'reservations') && [sheet],
};
const OTHER_SHEETS: Record<string, ImportKind[] | undefined> = {
  '/products': ['rates'],
  '/reservations': ['bookings', 'reservations'],
};

export function cellFor(
  { language, settings }: Pick<Context, 'language' | 'settings'>,
  name: string,
  value: unknown,
): Cell {
  if (value == null) return null;
  if (value instanceof Date)
    return { date: withOffset(value, settings.timeZone).slice(0, 16).replace('T', ' ') };
  if (typeof value === 'boolean') return yesOrNo(value, language);
  if (typeof value === 'number')
    return MONEY.includes(name) ? { money: value } : value / (UNITS[name] ?? 1);
  if (typeof value === 'string') return /date$/i.test(name) ? { date: value } : value;
  if (Array.isArray(value))
    return value.map((each) => cellFor({ language, settings }, '', each) as string).join(', ');
  const { reference, name: called, code, number } = value as Record<string, string | undefined>;
  return reference ?? called ?? code ?? (number && inE164(value as Phone));
}

/** A list's columns are those of its reply that have a heading, so that a sheet says no more than the list does. */
function columnsOf({ reply }: Route): HeadingName[] {
  const { items } = (reply as unknown as z.ZodObject<{ items: z.ZodArray<z.ZodObject> }>).shape;
  return Object.keys(items.element.shape).filter(hasHeading);
}

/** A drawer has a row for each of its currencies. */
function byCurrency(drawer: Item): Item[] {
  const sums = drawer.sums as Item[];
  return sums.length > 0 ? sums.map((sum) => ({ ...drawer, ...sum })) : [drawer];
}

/** Reads no further than the last of the chosen rows. */
async function* chosenFrom(pages: AsyncIterable<Item[]>, ids: string[]): AsyncGenerator<Item[]> {
  const missing = new Set(ids);
  for await (const items of pages) {
    const chosen = items.filter(({ id }) => missing.delete(String(id)));
    if (chosen.length > 0) yield chosen;
    if (missing.size === 0) return;
  }
}

/** `context` is an export's, in which every page is read by the same transaction. */
export function sheetOfList(context: Context, list: Route, input: Input): Sheet {
  const [kind, more] = IMPORTED[list.path]?.(input.query as Item) || [];
  if (kind === 'rates' && context.actor.ability.cannot('read', 'PriceContract')) throw forbidden();
  // The sheets that import again have the supplier's own columns.
  if (kind && isAgentsPerson(context.actor)) throw forbidden();
  const every = allPages(
    async (paging) =>
      (await list.handle(context, {
        ...input,
        query: { ...(input.query as Item), ...paging },
      })) as Page<Item>,
  );
  const { only } = input.query as { only?: string };
  const pages = only ? chosenFrom(every, only.split(',')) : every;
  const hasDetails = list.path === '/reservations';
  const isDrawers = list.path === '/drawers';
  async function* records(): AsyncGenerator<Item> {
    for await (const items of pages) {
      const ids = items.map(({ id }) => String(id));
      if (kind) yield* await context.transaction((tx) => importerOf(kind).exportRows(tx, ids));
      else if (hasDetails)
        yield* await context.transaction((tx) => withReservationDetails(tx, items));
      else yield* isDrawers ? items.flatMap(byCurrency) : items;
    }
  }
  if (kind) return sheetOfKind(kind, context.language, records(), more);

  const columns = [...columnsOf(list), ...(hasDetails ? RESERVATION_DETAILS : [])];
  if (isDrawers) columns.push('currency', ...DRAWER_AMOUNTS);
  async function* rows(): AsyncGenerator<Cell[]> {
    for await (const item of records())
      yield columns.map((name) => cellFor(context, name, item[name]));
  }
  return {
    name: list.path.split('/').at(-1) ?? '',
    headings: columns.map((name) => headingOf(name, context.language)),
    rows: rows(),
  };
}

function withSheet(list: Route): Route {
  const { query, method, path } = list;
  if (
    method !== 'GET' ||
    !(query instanceof z.ZodObject && 'pageSize' in query.shape && 'sort' in query.shape)
  )
    return list;
  const other = OTHER_SHEETS[path];
  return {
    ...list,
    query: query.safeExtend({
      format: z
        .enum(SHEET_FORMATS)
        .optional()
        .describe('In place of a page of JSON: every match, as a spreadsheet'),
      only: z
        .string()
        .regex(new RegExp(`^[\\da-f-]{1,36}(,[\\da-f-]{1,36}){0,${MOST_CHOSEN_ROWS - 1}}$`))
        .optional()
        .describe(
          `With \`format\`: only the matches with these ids, up to ${MOST_CHOSEN_ROWS}, joined by commas`,
        ),
      ...(other && {
        sheet: z
          .literal(other)
          .optional()
          .describe('With `format`: these, in the columns of their import'),
      }),
    }),
    async asFile(context, input) {
      const { format, only } = input.query as { format?: SheetFormat; only?: string };
      if (only && !format) throw invalidAt('only', onlyForSheets);
      return format && exportSheet(context, format, (moment) => sheetOfList(moment, list, input));
    },
  };
}

export function withSheets(routes: Record<string, Route[]>): Record<string, Route[]> {
  return Object.fromEntries(
    Object.entries(routes).map(([tag, tagged]) => [tag, tagged.map(withSheet)]),
  );
}
