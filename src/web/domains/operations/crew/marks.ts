import { REFERENCE_LENGTH } from '../../../../shared/booking/reservations/states';
import type { PartyMark } from '../../../../shared/operations/crew/schemas';
import { resellerReferencesIn } from '../../../../shared/operations/manifest/reseller-codes';
import type { Schemas } from '../../../api/client';
import { currentDevice, type Device, keep, newId, now, type Waiting } from './device';
import { syncNow } from './sync';

export type Party = Schemas['CrewParty'];
export type Guest = Party['guests'][number];
export type ShownRun = Schemas['CrewRun'] & { holderId: string };

export interface Scanned {
  outcome:
    | 'CHECKED_IN'
    | 'REST_CHECKED_IN'
    | 'ALREADY_CHECKED_IN'
    | 'NO_SHOW'
    | 'TOO_EARLY'
    | 'TOO_LATE'
    | 'OTHER_DAY'
    | 'NOT_LISTED'
    | 'UNKNOWN';
  code: string;
  partyId?: string;
}

/** A reference and the 20 digits of its signature. */
const VOUCHER_CODE = new RegExp(`^[\\dA-Z]{${REFERENCE_LENGTH}}[\\dA-F]{20}$`);

function isVoucherCode(text: string): boolean {
  return VOUCHER_CODE.test(text.trim().toUpperCase());
}

export function partiesOf({ stops }: ShownRun): Party[] {
  return stops.flatMap(({ parties }) => parties);
}

function hasResellersCode({ resellerReference }: Party, code: string): boolean {
  return (
    !!resellerReference && resellerReferencesIn(code).includes(resellerReference.toUpperCase())
  );
}

/** Kervan's voucher, or a reseller's own for one of these parties. */
export function isScannable(text: string, runs: ShownRun[]): boolean {
  return (
    isVoucherCode(text) || runs.flatMap(partiesOf).some((each) => hasResellersCode(each, text))
  );
}

function withMarks(guest: Guest, marks: PartyMark[]): Guest {
  return marks.reduce((shown, { guests, isScan, attendance, at }) => {
    const isMeant = guests.some(({ id }) => id === guest.id);
    const isKept = shown.attendance === attendance || (isScan && shown.attendance !== null);
    return isMeant && !isKept ? { ...shown, attendance, attendanceAt: attendance && at } : shown;
  }, guest);
}

/** The runs as the server last gave them, with the marks that it has not had yet. */
export function shownRuns({ links, account, waiting }: Device): ShownRun[] {
  const marks = waiting.flatMap(({ mark }) => mark ?? []);
  const all = [...links, ...(account ? [account] : [])].flatMap(({ holderId, runs }) =>
    holderId ? runs.map((run) => [run.id, { ...run, holderId }] as const) : [],
  );
  return [...new Map(all).values()]
    .sort((a, b) => a.startsAt.localeCompare(b.startsAt))
    .map((run) => ({
      ...run,
      stops: run.stops.map((stop) => ({
        ...stop,
        parties: stop.parties.map((party) => ({
          ...party,
          guests: party.guests.map((guest) => withMarks(guest, marks)),
        })),
      })),
    }));
}

function madeNow(): { id: string; at: string } {
  return { id: newId(), at: new Date(now()).toISOString() };
}

async function queue(added: Waiting): Promise<void> {
  await keep(({ waiting }) => ({ waiting: [...waiting, added] }));
  void syncNow();
}

export function markGuests(
  { holderId }: ShownRun,
  { seal, reference }: Party,
  meant: Guest[],
  attendance: Guest['attendance'],
  isScan = false,
): Promise<void> {
  const made = madeNow();
  const guests = meant.map((guest) => ({
    id: guest.id,
    attendance: guest.attendance,
    attendanceAt: guest.attendanceAt,
  }));
  return queue({
    ...made,
    holderId,
    reference,
    mark: { ...made, seal, isScan, attendance, guests },
  });
}

/** Undefined on a page that is not served by https. The server then recognises the voucher. */
async function digestOf(code: string): Promise<string | undefined> {
  if (!isSecureContext) return undefined;
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(code));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

function outcomeOf(party: Party, anyTime: boolean): Scanned['outcome'] {
  if (now() < Date.parse(party.marksFrom)) return 'OTHER_DAY';
  const marks = party.guests.map(({ attendance }) => attendance);
  if (!marks.includes(null)) return marks.includes('CHECKED_IN') ? 'ALREADY_CHECKED_IN' : 'NO_SHOW';
  if (!anyTime && now() < Date.parse(party.opensAt)) return 'TOO_EARLY';
  if (!anyTime && now() > Date.parse(party.closesAt)) return 'TOO_LATE';
  return marks.some(Boolean) ? 'REST_CHECKED_IN' : 'CHECKED_IN';
}

export async function scanVoucher(scanned: string, anyTime = false): Promise<Scanned> {
  const code = scanned.trim().toUpperCase();
  const digest = await digestOf(code);
  const distance = (run: ShownRun): number => Math.abs(Date.parse(run.startsAt) - now());
  const runs = shownRuns(currentDevice()).sort((a, b) => distance(a) - distance(b));
  const meant = runs.flatMap((run) =>
    partiesOf(run)
      .filter((party) => party.voucherDigest === digest || hasResellersCode(party, code))
      .map((party) => ({ run, party, outcome: outcomeOf(party, anyTime) })),
  );
  // A reseller may give several parties one reference, and each scan then lets in the next.
  const [nearest] = meant;
  const next = meant.find(
    ({ party, outcome }) => party.id !== nearest?.party.id && outcome === 'CHECKED_IN',
  );
  const chosen = nearest?.outcome === 'CHECKED_IN' ? nearest : (next ?? nearest);
  if (chosen) {
    const { run, party, outcome } = chosen;
    // A voucher that has been used is sent too, so that the office hears of a copy.
    if (outcome.endsWith('CHECKED_IN')) {
      const guests = party.guests.filter(({ attendance }) => attendance !== 'NO_SHOW');
      await markGuests(run, party, guests, 'CHECKED_IN', true);
    }
    return { outcome, code, partyId: party.id };
  }

  const holderId = runs[0]?.holderId;
  if (!holderId || !isVoucherCode(code)) return { outcome: 'UNKNOWN', code };
  const made = madeNow();
  const reference = code.slice(0, REFERENCE_LENGTH);
  await queue({ ...made, holderId, reference, scan: { ...made, code } });
  return { outcome: 'NOT_LISTED', code };
}
