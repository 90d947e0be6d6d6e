import { localTimeAt } from '../../../shared/dates';
import { manifestQuery, type ManifestQuery } from '../../../shared/operations/manifest/schemas';
import { GUEST_TYPE_NAMES } from '../../../shared/offer/products/enums';
import { headingOf } from '../../../shared/headings';
import { sheetQuery } from '../../../shared/sheets';
import { readManifest } from '../../domains/operations/manifest/queries';
import type { Context } from '../../platform/context';
import { fileRoute } from '../../platform/http/route';
import type { Cell, Sheet } from '../../platform/sheets/sheet';
import { exportSheet, SHEET_TYPES } from '../../platform/sheets/sheet-file';
import { cellFor } from './lists';

const COLUMNS = [
  'date',
  'time',
  'product',
  'package',
  'reference',
  'name',
  'phone',
  'locale',
  'pickUp',
  'hotel',
  'flight',
  'guest',
  'guestType',
  'birthDate',
  'nationality',
  'passport',
  'needsIdCheck',
  'attendance',
  'balanceOpen',
  'balance',
  'currency',
  'note',
  'hasTestPayments',
  'guestHeight',
  'guestWeight',
  'room',
  'agent',
  'agentTicket',
] as const;

/** One row for each guest. What a party has left to pay is on its first. */
async function readManifestSheet(context: Context, query: ManifestQuery): Promise<Sheet> {
  const { language } = context;
  const entries = (await context.transaction((tx) => readManifest(tx, query))).flatMap(
    (departure) => departure.entries,
  );
  // Rows are made as they are written, since making thousands at once would hold up other requests.
  function* rows(): Generator<Cell[]> {
    for (const { guests: party, toCollect, pickUp, ...entry } of entries)
      yield* party.map(({ name, type, ...guest }, index) => {
        const values = {
          ...entry,
          ...guest,
          guest: name,
          agent: entry.agentName,
          guestHeight: guest.height,
          guestWeight: guest.weight,
          guestType: GUEST_TYPE_NAMES[language][type],
          pickUp:
            pickUp &&
            [pickUp.at && localTimeAt(pickUp.at, entry.timeZone), pickUp.place.name]
              .filter(Boolean)
              .join(' '),
          balance: index === 0 ? toCollect?.amount : null,
          currency: toCollect?.currency,
        };
        return COLUMNS.map((column) => cellFor(context, column, values[column]));
      });
  }
  return {
    name: query.date,
    headings: COLUMNS.map((column) => headingOf(column, language)),
    rows: rows(),
  };
}

export const manifestSheetRoute = fileRoute({
  method: 'GET',
  path: '/manifest/export',
  summary: 'Download a day’s manifest as a spreadsheet',
  access: ['read', 'Manifest'],
  query: manifestQuery.extend(sheetQuery.shape),
  serves: SHEET_TYPES,
  handle: (context, { query }) =>
    exportSheet(context, query.format, (moment) => readManifestSheet(moment, query)),
});
