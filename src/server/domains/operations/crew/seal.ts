import { RUN_KINDS, type RunKind } from '../../../../shared/run-kinds';
import type { Secrets } from '../../../platform/secrets';
import { signed, unsigned } from '../../../platform/signed';

/**
 * A party as a phone was given it. The seal lets that phone deliver its marks after the party has
 * left the crew's scope, by a cancellation or a move. Nobody else can use it, and it opens nothing.
 */
export interface Sealed {
  reservationId: string;
  runId: string;
  runKind: RunKind;
  date: string;
  startsAt: number;
  marksFrom: number;
}

export function sealOf(secrets: Secrets, holderId: string, party: Sealed): string {
  const { reservationId, runId, runKind, date, startsAt, marksFrom } = party;
  const value = [reservationId, runId, runKind, date, startsAt, marksFrom].join('_');
  return signed(secrets, `crew ${holderId}`, value);
}

export function openSeal(secrets: Secrets, holderId: string, seal: string): Sealed | undefined {
  const [reservationId, runId, kind, date, startsAt, marksFrom] =
    unsigned(secrets, `crew ${holderId}`, seal)?.split('_') ?? [];
  const runKind = RUN_KINDS.find((each) => each === kind);
  if (!reservationId || !runId || !runKind || !date) return undefined;
  return {
    reservationId,
    runId,
    runKind,
    date,
    startsAt: Number(startsAt),
    marksFrom: Number(marksFrom),
  };
}
