import { localTimeAt } from '../../../shared/dates';
import { entryAs } from '../../../shared/operations/manifest/groups';
import {
  type ManifestDeparture,
  type ManifestEntry,
  manifestQuery,
  type ManifestQuery,
} from '../../../shared/operations/manifest/schemas';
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
  'run',
  'runLoad',
  'partyGuests',
  'stopGuests',
  'runGuests',
] as const;

interface Listed {
  entry: ManifestEntry;
  run: string | undefined;
  runLoad: string | null;
  /** Set on the first party of a stop, and of a run. */
  stopGuests: number | null;
  runGuests: number | null;
}

function byRunAndStop({ entries, groups }: ManifestDeparture): Listed[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return groups.flatMap(({ run, guests, stops }) =>
    stops.flatMap((stop) =>
      stop.parties.flatMap(({ id, load, part }, index) => {
        const entry = byId.get(id);
        if (!entry) return [];
        const stopGuests = index === 0 ? stop.guests : null;
        const runGuests = index === 0 && stop === stops[0] ? guests : null;
        return {
          entry: entryAs(entry, { part }),
          run: run?.name,
          runLoad: load,
          stopGuests,
          runGuests,
        };
      }),
    ),
  );
}

/** One row for each guest. A sum is on the first row that it counts, so that its column adds up. */
async function readManifestSheet(context: Context, query: ManifestQuery): Promise<Sheet> {
  const { language } = context;
  const listed = (await context.transaction((tx) => readManifest(tx, query))).flatMap(byRunAndStop);
  // Rows are made as they are written, since making thousands at once would hold up other requests.
  function* rows(): Generator<Cell[]> {
    for (const { entry, run, runLoad, ...sums } of listed) {
      const { guests: party, toCollect, pickUp, pickUpAt } = entry;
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
            [pickUpAt && localTimeAt(pickUpAt, entry.timeZone), pickUp?.place.name]
              .filter(Boolean)
              .join(' ') || null,
          run,
          runLoad,
          partyGuests: index === 0 ? party.length : null,
          stopGuests: index === 0 ? sums.stopGuests : null,
          runGuests: index === 0 ? sums.runGuests : null,
          balance: index === 0 ? toCollect?.amount : null,
          currency: toCollect?.currency,
        };
        return COLUMNS.map((column) => cellFor(context, column, values[column]));
      });
    }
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
