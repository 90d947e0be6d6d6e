import type { MarkOutcome } from '../../../../shared/crew';
import type { PartyMark } from '../../../../shared/operations/crew/schemas';
import type { CrewMarkRow } from '../../../schema/crew';
import type { GuestRow } from '../../../schema/reservations';

type Source = Pick<CrewMarkRow, 'deviceId' | 'runKind'>;

export interface Merge {
  outcome: MarkOutcome;
  changed: GuestRow[];
}

/** The phone's mark that a guest's present mark came from. Undefined if the office made it. */
function originOf(guest: GuestRow, earlier: CrewMarkRow[]): CrewMarkRow | undefined {
  const last = earlier.findLast(({ guestIds }) => guestIds.includes(guest.id));
  const isStanding =
    last?.attendance === guest.attendance && last.at.getTime() === guest.attendanceAt?.getTime();
  return isStanding ? last : undefined;
}

/** A voucher is rightly shown once at the bus and once at the basket. */
function isScannedTwice(source: Source, party: GuestRow[], earlier: CrewMarkRow[]): boolean {
  const isRival = (other: Source | undefined): boolean =>
    !other || (other.deviceId !== source.deviceId && other.runKind === source.runKind);
  const present = party.filter(({ attendance }) => attendance === 'CHECKED_IN');
  const scans = earlier.filter(({ isScan, outcome }) => isScan && outcome === 'MERGED');
  return (
    present.some((guest) => isRival(originOf(guest, earlier))) ||
    (present.length > 0 && scans.some(isRival))
  );
}

/**
 * Decides which guests a phone's mark changes. A mark that a guest has already is replaced only by
 * a tap, and only if this phone made that mark or was showing it. `earlier` are the marks that
 * phones have sent for this day of travel, oldest first.
 */
export function merge(
  mark: PartyMark,
  source: Source,
  party: GuestRow[],
  earlier: CrewMarkRow[],
): Merge {
  const shown = new Map(mark.guests.map((guest) => [guest.id, guest]));
  const meant = party.filter(({ id }) => shown.has(id));

  function mayChange(guest: GuestRow): boolean {
    if (guest.attendance === null) return true;
    if (mark.isScan) return false;
    const seen = shown.get(guest.id);
    const wasShown =
      seen?.attendance === guest.attendance &&
      Date.parse(seen.attendanceAt ?? '') === guest.attendanceAt?.getTime();
    return wasShown || originOf(guest, earlier)?.deviceId === source.deviceId;
  }
  const differing = meant.filter(({ attendance }) => attendance !== mark.attendance);
  const changed = differing.filter(mayChange);

  if (mark.isScan && isScannedTwice(source, meant, earlier))
    return { outcome: 'SCANNED_TWICE', changed };
  if (changed.length < differing.length) return { outcome: 'OTHER_MARK_KEPT', changed };
  const hasExtraGuest = mark.attendance === 'CHECKED_IN' && meant.length < shown.size;
  return { outcome: hasExtraGuest ? 'GUEST_CANCELLED' : 'MERGED', changed };
}
