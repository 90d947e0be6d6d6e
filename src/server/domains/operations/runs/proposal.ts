import { randomUUID } from 'node:crypto';
import { type Proposed, proposePlan } from '../../../../shared/operations/runs/propose';
import type {
  Proposal,
  ProposalInput,
  ProposalScope,
} from '../../../../shared/operations/runs/schemas';
import type { Context } from '../../../platform/context';
import { yieldingToRequests } from '../../../platform/yield-to-requests';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { boardOf } from './board';
import { checkFingerprint, fingerprintOf } from './fingerprint';
import { loadDay, lockDay, type OwnDay } from './load-day';
import { checkRuns, differences, storeRuns } from './store';

/** A proposal is worked out with no transaction open, so that no sale waits for it. */

async function propose(
  context: Context,
  scope: ProposalScope,
): Promise<Proposed & { day: OwnDay }> {
  const day = await context.reading(async (tx) =>
    loadDay(tx, await chosenOrganization(tx, scope.organizationId), scope.date),
  );
  const departsAt = scope.departsAt ? Date.parse(scope.departsAt) : undefined;
  const steps = proposePlan(day, { departsAt, replace: scope.replace, newId: randomUUID });
  const yieldIfDue = yieldingToRequests();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { day, ...step.value };
    const pause = yieldIfDue();
    if (pause) await pause;
  }
}

/** The runs that the proposal builds on, and the parties that it seats. */
function basisOf(day: OwnDay, { runs }: Proposed): string {
  const seated = runs.flatMap(({ seats }) =>
    seats.map((seat) => day.parties.get(seat.reservationId)),
  );
  return fingerprintOf([
    day.runs.map(({ id, version }) => [id, version]),
    seated.map((party) => party && [party.isConfirmed, party.startsAt, party.origin, party.guests]),
  ]);
}

/** A new run gets another id each time, so ids are left out. */
function shownOf(day: OwnDay, proposed: Proposed): string {
  return fingerprintOf([
    basisOf(day, proposed),
    proposed.runs.map((run) => ({ ...run, id: null })),
  ]);
}

export async function previewProposal(context: Context, scope: ProposalScope): Promise<Proposal> {
  const { day, ...proposed } = await propose(context, scope);
  const { changed, removed } = differences(day, proposed.runs);
  return {
    board: boardOf(context, { ...day, runs: proposed.runs }),
    changedRunIds: changed.map(({ id }) => id),
    removedRuns: removed.length,
    leftOut: proposed.leftOut,
    fingerprint: shownOf(day, proposed),
  };
}

export async function applyProposal(context: Context, input: ProposalInput): Promise<void> {
  const { day, ...proposed } = await propose(context, input);
  checkFingerprint(input.fingerprint, shownOf(day, proposed));
  await context.transaction(async (tx) => {
    const locked = await lockDay(tx, day.organizationId, day.date);
    checkFingerprint(basisOf(day, proposed), basisOf(locked, proposed));
    checkRuns(locked, proposed.runs);
    await storeRuns(tx, locked, proposed.runs);
  });
}
