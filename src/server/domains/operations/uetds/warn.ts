import { eq } from 'drizzle-orm';
import { after, HOUR } from '../../../../shared/dates';
import { formatInstant } from '../../../../shared/format';
import { defineMessage } from '../../../../shared/message';
import { groupedBy } from '../../../../shared/grouped-by';
import { FILING_ZONE, type FilingMode } from '../../../../shared/operations/uetds/schemas';
import type { Job, Transaction } from '../../../platform/context';
import { filings, type FilingSettingsRow } from '../../../schema/uetds';
import { notify } from '../../messaging/notifications/notify';
import { tellStaff } from '../../messaging/templates/send';
import { type Entry, lockFiling, readEntries } from './lists';
import { forEachCarrier } from './settings';
import { dueAtOf, isOver, isSettled, stateOf } from './state';

/** The first comes in the evening before a dawn trip, while staff are still awake. */
const HOURS_BEFORE_DUE = [6, 1];
const MOST_NAMED = 5;

const needsAttention = defineMessage<{ runs: string; dueAt: string }>('filing_due', {
  en: ({ runs, dueAt }) =>
    `The U-ETDS filing of ${runs} needs attention. It is due by ${formatInstant(new Date(dueAt), 'en', FILING_ZONE)}.`,
  tr: ({ runs, dueAt }) =>
    `${runs} için U-ETDS bildirimi ilgi bekliyor. Son bildirim zamanı: ${formatInstant(new Date(dueAt), 'tr', FILING_ZONE)}.`,
});

/** Each reason that there is to warn of the run. Staff hear of each once. */
function reasonsFor(entry: Entry, mode: FilingMode, now: Date): string[] {
  const state = stateOf(entry, mode, now);
  // The test service files nothing in law, so a supplier that has stayed on it is warned too.
  const isDone = isSettled(state) && !(mode === 'TEST' && state === 'FILED');
  if (isOver(entry, now) || isDone || state === 'SENDING') return [];
  if (!entry.list) return state === 'NOT_FILED' ? [] : ['cancellation'];
  const dueAt = dueAtOf(entry);
  const near = HOURS_BEFORE_DUE.filter(
    (hours) => after(dueAt, -hours * HOUR) <= now && now < entry.startsAt,
  );
  return [
    ...near.map((hours) => `${hours} before ${dueAt.toISOString()}`),
    ...(['UNSURE', 'REFUSED', 'CHANGED_SINCE'].includes(state) ? [state] : []),
  ];
}

async function warnCarrier(tx: Transaction, settings: FilingSettingsRow): Promise<void> {
  const news: Entry[] = [];
  for (const entry of await readEntries(tx, settings, 'followed')) {
    const reasons = reasonsFor(entry, settings.mode, tx.now);
    const untold = (told: string[] = []): string[] =>
      reasons.filter((each) => !told.includes(each));
    if (untold(entry.row?.warnings).length === 0) continue;
    const { id, warnings } = await lockFiling(tx, settings, entry);
    // Another process may have got here first.
    if (untold(warnings).length === 0) continue;
    await tx.db
      .update(filings)
      .set({ warnings: [...warnings, ...untold(warnings)] })
      .where(eq(filings.id, id));
    news.push(entry);
  }

  const { organizationId } = settings;
  for (const [date, entries] of groupedBy(news, (entry) => entry.date)) {
    const names = entries.slice(0, MOST_NAMED).map(({ name }) => name);
    const more = entries.length - names.length;
    const runs = names.join(', ') + (more > 0 ? ` +${more}` : '');
    const dueAt = new Date(Math.min(...entries.map((entry) => dueAtOf(entry).getTime())));
    const link = `/uetds?date=${date}`;
    await notify(tx, needsAttention({ runs, dueAt: dueAt.toISOString() }), {
      audience: 'ORGANIZATION',
      organizationId,
      subject: 'Filing',
      link,
    });
    await tellStaff(
      tx,
      { organizationId, roles: ['MANAGER', 'OPERATIONS'] },
      'filing_due',
      (locale) => ({
        runs,
        deadline: formatInstant(dueAt, locale, FILING_ZONE),
        link: tx.settings.publicUrl + link,
      }),
    );
  }
}

/** Apart from the filing job, so that a Ministry that hangs does not hold the warning up. */
export const warnOfFilings: Job<null> = {
  name: 'warn-of-filings',
  schedule: '* * * * *',
  run: (context) => forEachCarrier(context, warnCarrier),
};
