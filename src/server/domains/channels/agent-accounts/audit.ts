import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import type { HeldAccount } from './holder';

interface Audited {
  /** Of the entry, the dispute or the confirmation. */
  id: string;
  action: string;
  amount: number;
  date?: string;
  method?: string | null;
  month?: string;
}

/** Writes to the audit log. Typed texts may name a guest, so they stay on the account alone. */
export function audit(
  tx: Transaction,
  { name, organizationId, currency }: HeldAccount,
  { id, action, amount, ...facts }: Audited,
): Promise<void> {
  return recordHistory(
    tx,
    { subject: 'AgentAccount', id, name, organizationId },
    { action, after: { amount: { amount, currency }, ...facts } },
  );
}
