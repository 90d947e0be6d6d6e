import { eq } from 'drizzle-orm';
import type { Locale } from '../../shared/language';
import { markByHand, readFilingDay } from '../domains/operations/uetds/act';
import { askAgain } from '../domains/operations/uetds/ask-guests';
import { giveDetails } from '../domains/operations/uetds/details';
import { saveSettings } from '../domains/operations/uetds/settings';
import { readRuns } from '../domains/operations/runs/queries';
import { found } from '../platform/refusal';
import { runs } from '../schema/runs';
import { type Cast, organizationOf } from './organizations';
import type { Stage } from './stage';

const NEVSEHIR = { province: 50, district: 1543 };
const FIRST_NAMES = ['Maya', 'Adam', 'Nora', 'Leo', 'Ada'];

/** Nobody is Turkish, since any identity number that passes the check could be a real person's. */
const NATIONALITIES: Record<Locale, string> = { TR: 'AZ', EN: 'GB', RU: 'RU', DE: 'DE', PL: 'PL' };

/** The supplier files by hand. Today's first bus is filed, and one party of another has been asked for its details. */
export function seedFilings(stage: Stage, { supplier }: Cast): Promise<void> {
  return stage.as(supplier, stage.at(-1, '19:00')).transaction(async (tx) => {
    const settings = {
      mode: 'SHEET',
      userName: null,
      password: null,
      fare: 0,
      version: 1,
    } as const;
    await saveSettings(tx, organizationOf(supplier), { ...settings, ...NEVSEHIR });
    const date = stage.day(0);
    const rides = (await readRuns(tx, eq(runs.date, date))).filter(
      ({ row }) => row.kind === 'RIDE',
    );
    const parties = rides.flatMap(({ stops }) => stops.flatMap((stop) => stop.parties));

    for (const [number, { id, locale }] of parties.slice(0, -1).entries())
      await giveDetails(tx, id, (party) =>
        party.map((guest, index) => ({
          id: guest.id,
          firstName: FIRST_NAMES[index % FIRST_NAMES.length] ?? '',
          lastName: 'Demo',
          sex: index % 2 === 0 ? 'FEMALE' : 'MALE',
          nationality: NATIONALITIES[locale],
          number: `DEMO${number + 1}0${index + 1}`,
        })),
      );
    await askAgain(tx, found(parties.slice(-1)).id);
    const { filings } = await readFilingDay(tx, { date });
    const first = found(filings.filter(({ runId }) => runId === rides[0]?.row.id));
    await markByHand(tx, first.runId, first.fingerprint);
  });
}
