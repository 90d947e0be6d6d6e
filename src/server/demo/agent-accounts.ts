import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { adjustmentInput, transferInput } from '../../shared/channels/agent-accounts/schemas';
import { monthOf } from '../../shared/dates';
import { disputeLine } from '../domains/channels/agent-accounts/disputes';
import { recordAdjustment } from '../domains/channels/agent-accounts/entries';
import { findAccount } from '../domains/channels/agent-accounts/holder';
import { listLines } from '../domains/channels/agent-accounts/lines';
import { recordTransfer } from '../domains/channels/agent-accounts/settle';
import { confirmStatement, getStatement } from '../domains/channels/agent-accounts/statements';
import { userActor } from '../platform/actor';
import { found } from '../platform/refusal';
import { users } from '../schema/accounts';
import { DEMO_ACCOUNTS } from './accounts';
import type { Cast } from './organizations';
import type { Stage } from './stage';

const currency = 'EUR';

/** The hotel desk came with a balance, confirmed it, has paid a part, and disputes a line. */
export async function seedAgentAccounts(
  stage: Stage,
  { supplier }: Cast,
  agentId: string,
): Promise<void> {
  const opening = adjustmentInput.parse({
    currency,
    kind: 'OPENING',
    side: 'DEBIT',
    amount: 25_000,
    date: stage.day(-76),
    reason: 'From last season’s spreadsheet',
  });
  await stage
    .as(supplier, stage.at(-45))
    .transaction((tx) => recordAdjustment(tx, agentId, opening));

  const transfer = transferInput.parse({
    currency,
    direction: 'IN',
    method: 'TRANSFER',
    amount: 50_000,
    reference: 'EFT-20418',
  });
  const { person, organizationId } = await stage
    .as(supplier, stage.at(-20))
    .unrestricted(async (tx) => {
      await recordTransfer(tx, agentId, transfer, randomUUID());
      return {
        ...(await findAccount(tx, agentId, { currency })),
        person: found(
          await tx.db.select().from(users).where(eq(users.email, DEMO_ACCOUNTS.agent.email)),
        ),
      };
    });

  const clerk = userActor(person, { role: 'client', agent: { id: agentId, organizationId } });
  await stage.as(clerk, stage.at(-19)).transaction(async (tx) => {
    const account = await findAccount(tx, agentId, { currency });
    await confirmStatement(tx, account, await getStatement(tx, account, monthOf(stage.day(-76))));
  });
  await stage.as(clerk, stage.at(-1, '16:00')).transaction(async (tx) => {
    const account = await findAccount(tx, agentId, { currency });
    const { items } = await listLines(tx, account, {
      currency,
      q: 'Sofia',
      page: 1,
      pageSize: 5,
      sort: '-date',
    });
    const { id: lineId } = found(items.filter(({ kind }) => kind === 'COMMISSION'));
    await disputeLine(tx, account, {
      currency,
      lineId,
      reason: 'We agreed on 25% for this month.',
    });
  });
}
