import { CREW_PAGE } from '../../../../shared/crew';
import { DAY } from '../../../../shared/dates';
import {
  DELIVERED_WITHIN,
  MOST_GUESTS_AT_ONCE,
  MOST_MARKS_AT_ONCE,
} from '../../../../shared/operations/crew/limits';
import { api, ApiError, bodyOf, type Schemas } from '../../../api/client';
import { readStored, storageKey } from '../../../api/storage';
import { languagePreference } from '../../../kit/language';
import { onPreferenceChange } from '../../../kit/preferences';
import { endSession } from '../../../kit/session';
import {
  currentDevice,
  keep,
  keepAccount,
  type Kept,
  loadAccount,
  now,
  type Pass,
  show,
  type Waiting,
  withReports,
} from './device';

const SYNC_EVERY_MS = 20_000;

type Reply = Schemas['CrewSync'];

function waitingFor({ holderId }: Pass): Waiting[] {
  return currentDevice().waiting.filter((each) => each.holderId === holderId);
}

function nextBatch(pass: Pass): Waiting[] {
  let guests = 0;
  return waitingFor(pass)
    .slice(0, MOST_MARKS_AT_ONCE)
    .filter(({ mark }) => (guests += mark?.guests.length ?? 0) <= MOST_GUESTS_AT_ONCE);
}

/** The token goes by hand, since the portal's answer to a 401 would leave this page. */
function send({ token }: Pass, isLink: boolean, batch: Waiting[]): Promise<Reply> {
  const body = {
    deviceId: currentDevice().deviceId,
    marks: batch.flatMap(({ mark }) => mark ?? []),
    unknownScans: batch.flatMap(({ scan }) => scan ?? []),
  };
  const headers = { Authorization: `Bearer ${token}` };
  return bodyOf(
    isLink
      ? api.POST('/api/v1/crew-links/sync', { body: { ...body, token }, ignoreToken: true })
      : api.POST('/api/v1/crew/sync', { body, headers, ignoreToken: true }),
  );
}

function afterReply(kept: Kept, batch: Waiting[], reply: Reply): Partial<Kept> {
  const outcomes = new Map(reply.results.map(({ id, outcome }) => [id, outcome]));
  const troubles = batch.flatMap(({ id, reference }) => {
    const outcome = outcomes.get(id);
    return outcome && outcome !== 'MERGED' ? { reference, outcome, at: reply.now } : [];
  });
  // The phone that scanned first learns of the second from the party.
  const twice = reply.runs
    .flatMap(({ stops }) => stops.flatMap(({ parties }) => parties))
    .filter(({ isScannedTwice }) => isScannedTwice)
    .map(({ reference }) => ({ reference, outcome: 'SCANNED_TWICE' as const, at: reply.now }));
  return {
    waiting: kept.waiting.filter(({ id }) => !outcomes.has(id)),
    reports: withReports(kept.reports, [...troubles, ...twice]),
    clockAhead: Date.parse(reply.now) - Date.now(),
  };
}

/** Marks that can never be sent are named, so that the crew can tell the office. */
function givingUp(kept: Kept, isLost: (waiting: Waiting) => boolean): Partial<Kept> {
  const at = new Date(now()).toISOString();
  const lost = kept.waiting
    .filter(isLost)
    .map(({ reference }) => ({ reference, outcome: 'NOT_SENT' as const, at }));
  return {
    waiting: kept.waiting.filter((each) => !isLost(each)),
    reports: withReports(kept.reports, lost),
  };
}

async function dropLink({ token, holderId }: Pass): Promise<void> {
  await keep((kept) => ({
    ...givingUp(kept, (each) => each.holderId === holderId),
    links: kept.links.filter((link) => link.token !== token),
  }));
  show({ hasLostLink: true });
}

/** Sends all that waits for one link or sign-in. It throws if the server cannot be reached. */
async function exchange(first: Pass, isLink: boolean): Promise<void> {
  for (let pass = first; ;) {
    const batch = nextBatch(pass);
    const reply = await send(pass, isLink, batch);
    const fresh = { token: pass.token, holderId: reply.holderId, runs: reply.runs };
    if (!isLink) await keepAccount(fresh);
    await keep((kept) => ({
      ...afterReply(kept, batch, reply),
      links: kept.links.map((link) => (link.token === fresh.token ? fresh : link)),
    }));
    pass = fresh;
    if (waitingFor(pass).length === 0) return reply.hasEnded ? dropLink(pass) : undefined;
  }
}

async function syncPass(pass: Pass, isLink: boolean): Promise<boolean> {
  try {
    await exchange(pass, isLink);
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const code = error.problem?.code;
    if (code === 'crew_link_dead') await dropLink(pass);
    else if (code === 'unauthenticated' && pass.token === readStored('token')) await signOut();
    // The marks that wait are sent once the user is back.
    else if (code === 'two_step_required') location.assign('/two-step');
    // An agent's person is signed in, and has no runs.
    else return code === 'forbidden';
    return true;
  }
}

/** Needs no signal. */
async function removeWhatIsOver(): Promise<void> {
  const trimmed = (pass: Pass): Pass => ({
    ...pass,
    runs: pass.runs.filter(({ keptUntil }) => Date.parse(keptUntil) > now()),
  });
  const isOlder = ({ at }: { at: string }, than: number): boolean => Date.parse(at) + than < now();
  await keep((kept) =>
    givingUp(
      { ...kept, reports: kept.reports.filter((report) => !isOlder(report, 2 * DAY)) },
      (waiting) => isOlder(waiting, DELIVERED_WITHIN + 2 * DAY),
    ),
  );
  await keep(({ links }) => ({ links: links.map(trimmed) }));
  const { account } = currentDevice();
  await keepAccount(account && trimmed(account));
}

async function syncAll(): Promise<void> {
  const { links, account } = currentDevice();
  const token = readStored('token');
  const reached = [];
  for (const link of links) reached.push(await syncPass(link, true));
  if (token) {
    const own = account?.token === token ? account : { token, holderId: null, runs: [] };
    reached.push(await syncPass(own, false));
  }
  const isConnected = reached.every(Boolean);
  if (isConnected) await keep(() => ({ syncedAt: now() }));
  show({ isConnected });
}

let isSyncing = false;
let isWanted = false;

/** One at a time, so that marks arrive in the order in which they were made. */
export async function syncNow(): Promise<void> {
  isWanted = true;
  if (isSyncing) return;
  isSyncing = true;
  try {
    while (isWanted) {
      isWanted = false;
      await syncAll();
    }
  } finally {
    isSyncing = false;
  }
}

/** Marks that wait stay, with no guest's details, and are sent when the same user signs in again. */
export async function signOut(): Promise<void> {
  await Promise.all([keepAccount(undefined), endSession()]);
}

export async function forgetLinks(): Promise<void> {
  await keep((kept) => ({
    ...givingUp(kept, ({ holderId }) => kept.links.some((link) => link.holderId === holderId)),
    links: [],
  }));
}

/** Takes the token out of the address, so that the browser's history does not keep it. */
async function takeLink(): Promise<void> {
  const token = /^#([\w-]{1,200})/.exec(location.hash)?.[1];
  if (!token) return;
  await keep(({ links }) => ({
    links: links.some((link) => link.token === token)
      ? links
      : [...links, { token, holderId: null, runs: [] }],
  }));
  show({ hasLostLink: false, isConnected: undefined });
  if (currentDevice().isStored) history.replaceState(null, '', CREW_PAGE);
}

async function keepPage(): Promise<void> {
  try {
    await navigator.serviceWorker.register(`${CREW_PAGE}service-worker.js`);
    await navigator.serviceWorker.ready;
    show({ opensOffline: true });
  } catch {
    // With no signal the request fails, although the worker that served this page is still there.
    show({ opensOffline: 'serviceWorker' in navigator && !!navigator.serviceWorker.controller });
  }
}

async function refresh(): Promise<void> {
  // A weak signal may have cut the first attempt short.
  if (!currentDevice().opensOffline) void keepPage();
  await removeWhatIsOver();
  await syncNow();
}

export async function keepInStep(): Promise<void> {
  void keepPage();
  await keep(() => ({}));
  await loadAccount();
  await takeLink();
  await removeWhatIsOver();
  show({ isLoaded: true });

  const again = (): void => void refresh();
  setInterval(() => document.hidden || again(), SYNC_EVERY_MS);
  document.addEventListener('visibilitychange', again);
  window.addEventListener('online', again);
  window.addEventListener('offline', () => show({ isConnected: false }));
  window.addEventListener('hashchange', () => void takeLink().then(again));
  window.addEventListener('storage', ({ key }) => key === storageKey('token') && again());
  // The server names the stops in the language of the request.
  onPreferenceChange(languagePreference, again);
  await syncNow();
}
