import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { UnreadAnswer } from '../../../../shared/channels/agent-accounts/schemas';
import { owned } from '../../../platform/actor';
import { asSupplier } from '../../../platform/as-supplier';
import type { Transaction } from '../../../platform/context';
import { listPage } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { accountDisputes, accountEntries } from '../../../schema/agent-accounts';

/** Tells an agent's people that a dispute has been answered. Their scope shows only their own. */

export function listUnreadAnswers(
  tx: Transaction,
  query: { page: number; pageSize: number },
): Promise<Page<UnreadAnswer>> {
  const { id, currency, reason, answer, answeredAt, answerReadAt } = accountDisputes;
  const rows = tx.db
    .select({
      ...{ id, currency, reason },
      answer: sql<string>`${answer}`,
      correction: accountEntries.amount,
    })
    .from(accountDisputes)
    .leftJoin(accountEntries, eq(accountEntries.id, accountDisputes.correctionId))
    .where(
      and(owned(tx, accountDisputes.organizationId), isNotNull(answeredAt), isNull(answerReadAt)),
    );
  return listPage(tx, rows, {
    query: { ...query, sort: '-answeredAt' },
    sorts: { answeredAt },
    id,
  });
}

/** For all of the agent's people. A second time changes nothing. */
export async function tickOffAnswer(agentsTx: Transaction, id: string): Promise<void> {
  const { organizationId, answeredAt, answerReadAt } = accountDisputes;
  const isIt = and(eq(accountDisputes.id, id), isNotNull(answeredAt));
  found(
    await agentsTx.db
      .select({ answeredAt })
      .from(accountDisputes)
      .where(and(isIt, owned(agentsTx, organizationId))),
  );
  await asSupplier(agentsTx, async (tx) => {
    await tx.db
      .update(accountDisputes)
      .set({ answerReadAt: tx.now })
      .where(and(isIt, isNull(answerReadAt)));
  });
}
