import { and, eq } from 'drizzle-orm';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { ministryErrorText } from '../../../../shared/operations/uetds/ministry-errors';
import {
  type Filing,
  type FilingDay,
  type FilingDayQuery,
  type RouteInput,
  filesAutomatically,
} from '../../../../shared/operations/uetds/schemas';
import { owned } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { type Happening, recordHistory } from '../../../platform/history';
import { checkVersion, conflict, conflictAt, found } from '../../../platform/refusal';
import { MinistryFailure } from '../../../providers/uetds/ministry';
import { type FilingRow, filings, type FilingSettingsRow } from '../../../schema/uetds';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { findRun } from '../runs/queries';
import { type Entry, lockFiling, readEntries } from './lists';
import { activeSettingsOf, connect, FILE_RUNS } from './settings';
import { aboutFiling, actionsOf, filingOf } from './state';

/** What staff see of a day's filings, and what they can do about one. */

export const switchedOff = fixedMessage('uetds_off', {
  en: 'U-ETDS is switched off for this organization.',
  tr: 'Bu kuruluş için U-ETDS kapalı.',
});
const notNow = fixedMessage('filing_state', {
  en: 'This run’s filing does not allow that as it stands now. Look at it again.',
  tr: 'Bu seferin bildirimi şu anki durumunda buna izin vermiyor. Bildirime yeniden bakın.',
});
const listChanged = fixedMessage('list_changed', {
  en: 'The list has changed since you opened it. Download it again.',
  tr: 'Siz açtıktan sonra liste değişti. Listeyi yeniden indirin.',
});
const anothersTrip = fixedMessage('another_trip', {
  en: 'That reference belongs to another trip. Kervan takes over only a trip that it sent for this run.',
  tr: 'Bu referans başka bir sefere ait. Kervan yalnızca bu sefer için kendi gönderdiği kaydı devralır.',
});
const notConfirmed = defineMessage<{ answer: string }>('trip_not_confirmed', {
  en: ({ answer }) =>
    `The Ministry did not confirm this reference: ${ministryErrorText(answer, 'en')}`,
  tr: ({ answer }) => `Bakanlık bu referansı doğrulamadı: ${ministryErrorText(answer, 'tr')}`,
});

export async function readFilingDay(tx: Transaction, query: FilingDayQuery): Promise<FilingDay> {
  const settings = await activeSettingsOf(tx, await chosenOrganization(tx, query.organizationId));
  if (!settings) return { mode: 'OFF', filings: [] };
  const entries = await readEntries(tx, settings, { date: query.date });
  const { mode } = settings;
  return {
    mode,
    filings: entries
      .filter(
        ({ date, list, row }) =>
          date === query.date && (list || row?.reference || row?.unanswered || row?.isByHand),
      )
      .map((entry) => filingOf(entry, mode, tx.now)),
  };
}

interface Opened {
  settings: FilingSettingsRow;
  entry: Entry;
  row: FilingRow;
}

/** Locks a run's filing, if the action is open on it. The run itself may have been removed. */
async function open(
  tx: Transaction,
  runId: string,
  action: Filing['actions'][number],
): Promise<Opened> {
  const [recorded] = await tx.db
    .select()
    .from(filings)
    .where(and(eq(filings.runId, runId), owned(tx, filings.organizationId)));
  const { organizationId } = recorded ?? (await findRun(tx, runId));
  const settings = await activeSettingsOf(tx, organizationId);
  if (!settings) throw conflict(switchedOff);
  const entry = found(await readEntries(tx, settings, { runId }));
  const row = await lockFiling(tx, settings, entry);
  if (!actionsOf({ ...entry, row }, settings.mode, tx.now).includes(action)) throw conflict(notNow);
  return { settings, entry, row };
}

async function change(
  tx: Transaction,
  { settings, row }: Opened,
  changes: Partial<FilingRow>,
  happening?: Happening,
): Promise<void> {
  await tx.db.update(filings).set(changes).where(eq(filings.id, row.id));
  if (happening) await recordHistory(tx, aboutFiling(row), happening);
  if (filesAutomatically(settings.mode)) await tx.enqueue(FILE_RUNS, null);
}

/** Compares the run with what the Ministry has, and sends any difference. */
export async function sendAgain(tx: Transaction, runId: string): Promise<void> {
  await change(tx, await open(tx, runId, 'send'), { retryAt: tx.now });
}

export async function setRoute(
  tx: Transaction,
  runId: string,
  { version, ...route }: RouteInput,
): Promise<void> {
  const opened = await open(tx, runId, 'route');
  checkVersion(opened.row, { version });
  // The places are left out of the history, since a guest may have typed their own address.
  const snapshot = ({ from, to, fare }: typeof route): Happening['after'] => ({
    districts: `${from.province}/${from.district} – ${to.province}/${to.district}`,
    places: [from.place, to.place],
    fare: { amount: fare, currency: 'TRY' },
  });
  const before = snapshot(opened.entry.list?.route ?? route);
  const happening = { action: 'update', before, after: snapshot(route), personal: ['places'] };
  await change(tx, opened, { route, version: version + 1 }, happening);
}

export async function markByHand(
  tx: Transaction,
  runId: string,
  fingerprint: string | null,
): Promise<void> {
  const opened = await open(tx, runId, fingerprint ? 'byHand' : 'notByHand');
  if (fingerprint && fingerprint !== opened.entry.digest) throw conflict(listChanged);
  const isByHand = fingerprint !== null;
  const filedAt = isByHand ? tx.now : null;
  const changes = {
    isByHand,
    filedAt,
    digest: fingerprint,
    refusals: [],
    failure: null,
    retryAt: null,
  };
  await change(tx, opened, changes, { action: isByHand ? 'by_hand' : 'not_by_hand' });
}

/** A person has looked for the unanswered trip at the Ministry: `reference` is what they found. */
export async function answerUnsure(
  context: Context,
  runId: string,
  reference: string | null,
): Promise<void> {
  if (reference) {
    const { settings, row } = await context.transaction((tx) => open(tx, runId, 'answer'));
    const { ministry, shown } = connect(context, settings, row.service);
    const { ownNumber } = await ministry.readTrip(reference).catch((error: unknown) => {
      if (!(error instanceof MinistryFailure)) throw error;
      throw conflictAt('reference', notConfirmed({ answer: shown(error.message) }));
    });
    if (ownNumber !== runId) throw conflictAt('reference', anothersTrip);
  }
  await context.transaction(async (tx) => {
    // A look-up that is under way loses its claim, and stores nothing over the answer.
    const released = { attempt: null, busyUntil: null, retryAt: tx.now };
    await change(
      tx,
      await open(tx, runId, 'answer'),
      { ...released, reference, unanswered: null, needsPerson: false },
      { action: reference ? 'found' : 'not_found', after: { reference } },
    );
  });
}
