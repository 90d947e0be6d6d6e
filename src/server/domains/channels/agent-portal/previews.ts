import {
  commissionAfter,
  dueThroughAgent,
} from '../../../../shared/booking/reservations/agent-commission';
import { afterCancelling } from '../../../../shared/booking/reservations/cancellation-charge';
import type {
  AgentChangeFields,
  AgentPreview,
} from '../../../../shared/channels/agent-portal/reservation-schemas';
import type { Finding } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { worded } from '../../../platform/refusal';
import type { ReservationRow } from '../../../schema/reservations';
import { creditReasons } from '../../booking/reservations/agent-credit';
import { previewBalance } from '../../booking/reservations/card-money';
import { loadSold, planStoredChange } from '../../booking/reservations/plan-change';
import { findReservation } from '../../booking/reservations/record';
import { findingsForAgent, forSupplier } from './for-supplier';
import { checkMayChange, withinTerms } from './reservations';

/** What a change or a cancellation would come to for the guest and for the agent. Nothing here writes. */

async function outcomeOf(
  tx: Transaction,
  before: ReservationRow,
  after: ReservationRow,
  reasons: Finding[] = [],
): Promise<AgentPreview> {
  const previewed = await previewBalance(tx, after);
  const { balance, toCard } = previewed;
  const against = [...reasons, ...(await creditReasons(tx, before, after, previewed))];
  const afterCards = balance + toCard;
  const throughAgent = dueThroughAgent(after, afterCards);
  return {
    reasons: findingsForAgent(against).map((reason) => worded(reason, tx.language)),
    charged: after.charged,
    kept: after.retained - before.retained,
    commission: commissionAfter(before, after),
    handBack: Math.max(0, -throughAgent),
    collect: Math.max(0, throughAgent),
    balance: balance - throughAgent,
  };
}

export async function previewAgentsChange(
  tx: Transaction,
  id: string,
  input: AgentChangeFields,
): Promise<AgentPreview> {
  const row = await findReservation(tx, id);
  await checkMayChange(tx, row);
  return forSupplier(tx, async (supplier) => {
    const change = await withinTerms(supplier, row, input);
    const { after, reasons } = await planStoredChange(
      supplier,
      await loadSold(supplier, row),
      change,
    );
    return outcomeOf(supplier, row, after, reasons);
  });
}

export async function previewAgentsCancellation(
  tx: Transaction,
  id: string,
): Promise<AgentPreview> {
  const row = await findReservation(tx, id);
  await checkMayChange(tx, row);
  const { columns } = afterCancelling(row, { refund: 'POLICY' }, tx.now);
  return forSupplier(tx, (supplier) =>
    outcomeOf(supplier, row, { ...row, ...columns, status: 'CANCELLED' }),
  );
}
