import { headingOf } from '../../../../shared/headings';
import type { Language } from '../../../../shared/language';
import type { FilingDayQuery } from '../../../../shared/operations/uetds/schemas';
import { UETDS_WORDS } from '../../../../shared/operations/uetds/words';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { Cell, Sheet } from '../../../platform/sheets/sheet';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { switchedOff } from './act';
import { readEntries, type RunList } from './lists';
import { activeSettingsOf } from './settings';

const COLUMNS = [
  'run',
  'plate',
  'tripStart',
  'tripEnd',
  'fromProvince',
  'fromDistrict',
  'fromPlace',
  'toProvince',
  'toDistrict',
  'toPlace',
  'fare',
  'onBoardAs',
  'nationality',
  'identityNumber',
  'firstName',
  'lastName',
  'sex',
  'reference',
  'missing',
] as const;

/** Sex is written as the Ministry writes it. */
function rowsOf(
  { trip, route: { from, to, fare }, crew, passengers }: RunList,
  language: Language,
): Cell[][] {
  const words = UETDS_WORDS[language];
  const people = [
    ...crew.map((member) => ({ ...member, reference: null })),
    ...passengers
      .filter(({ isNoShow }) => !isNoShow)
      .map((each) => ({ ...each, role: 'PASSENGER' as const })),
  ];
  return people.map(({ role, known, reference, missing }) => [
    ...[trip.name, trip.plate, { date: trip.start }, { date: trip.end }],
    ...[from, to].flatMap(({ province, district, place }) => [province, district, place]),
    { money: fare },
    words.roles[role],
    ...[known.nationality, known.number, known.firstName, known.lastName],
    known.sex && { MALE: 'E', FEMALE: 'K' }[known.sex],
    reference,
    missing.map((gap) => words.gaps[gap]).join(', '),
  ]);
}

/** A row for each crew member and passenger of a day's rides, with all that would be sent of them. */
export async function readFilingSheet(
  tx: Transaction,
  query: FilingDayQuery & { runId?: string },
): Promise<Sheet> {
  const { date, runId } = query;
  const settings = await activeSettingsOf(tx, await chosenOrganization(tx, query.organizationId));
  if (!settings) throw conflict(switchedOff);
  const entries = await readEntries(tx, settings, runId ? { runId } : { date });
  return {
    name: `U-ETDS ${date}`,
    headings: COLUMNS.map((column) => headingOf(column, tx.language)),
    rows: entries.flatMap((entry) =>
      entry.list && entry.date === date ? rowsOf(entry.list, tx.language) : [],
    ),
  };
}
