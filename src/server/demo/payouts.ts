import { eq } from 'drizzle-orm';
import { addMonths, monthOf } from '../../shared/dates';
import { recordAnswer } from '../domains/accounting/payouts/answer';
import { payoutRunMachine } from '../domains/accounting/payouts/machine';
import { makeRun } from '../domains/accounting/payouts/make-run';
import { createPayingAccount } from '../domains/accounting/payouts/paying-accounts';
import { allPayouts } from '../domains/accounting/payouts/queries';
import { adjustStatement } from '../domains/accounting/statements/adjust';
import { closePastMonths } from '../domains/accounting/statements/settle';
import { chargePlans } from '../domains/accounting/subscriptions/charges';
import { actorFor } from '../domains/identity/accounts/users';
import { findOrganization, licensesOf } from '../domains/suppliers/organizations/record';
import { updateOrganization } from '../domains/suppliers/organizations/update-organization';
import { found } from '../platform/refusal';
import { runAction } from '../platform/states';
import { users } from '../schema/accounts';
import { payouts } from '../schema/payouts';
import { DEMO_ACCOUNTS } from './accounts';
import { type Cast, organizationOf } from './organizations';
import type { Stage } from './stage';

/** No bank has the code 99999. */
const IBANS = {
  supplier: 'TR469999900000000000001001',
  EUR: 'TR199999900000000000001002',
  TRY: 'TR899999900000000000001003',
};

const REASON = 'Demo: the platform’s share of a joint campaign';

/**
 * The months that were over ten days ago are closed. Their lira are paid by a run, and their euros
 * are ready for one. The second supplier has no approved IBAN, and is left out.
 */
export async function seedPayouts(stage: Stage, { admin, supplier, other }: Cast): Promise<void> {
  const organizationId = organizationOf(supplier);
  const finance = await stage.as(admin, stage.at(-43)).transaction(async (tx) => {
    const { searchText, ...stored } = await findOrganization(tx, organizationId);
    const licenses = await licensesOf(tx, organizationId);
    await updateOrganization(tx, organizationId, {
      ...stored,
      licenses,
      iban: IBANS.supplier,
      replyEmail: 'guests@anatolia.demo.test',
    });
    const isFinance = eq(users.email, DEMO_ACCOUNTS.payouts.email);
    return actorFor(found(await tx.db.select().from(users).where(isFinance)));
  });

  await stage.as(finance, stage.at(-42)).transaction(async (tx) => {
    for (const [currency, amount] of [
      ['EUR', 50_000],
      ['TRY', 750_000],
    ] as const) {
      const account = { legalTitle: 'Demo Pazar Yeri A.Ş.', swift: 'DEMOTRIS' };
      await createPayingAccount(tx, { ...account, currency, iban: IBANS[currency] });
      await adjustStatement(tx, { organizationId, currency, amount, reason: REASON });
    }
    const ofOther = { organizationId: organizationOf(other), amount: 20_000, reason: REASON };
    await adjustStatement(tx, { ...ofOther, currency: 'EUR' });
  });

  const maker = stage.as(finance, stage.at(-10));
  await closePastMonths(maker);
  const month = monthOf(addMonths(stage.day(-10), -1));
  const id = await maker.transaction((tx) => makeRun(tx, { month, currency: 'TRY' }));
  await stage.as(admin, stage.at(-10, '14:00')).transaction(async (tx) => {
    await runAction(tx, payoutRunMachine, id, 'approve');
    await runAction(tx, payoutRunMachine, id, 'submit');
  });
  await stage.as(finance, stage.at(-9)).transaction(async (tx) => {
    for (const [index, row] of (await allPayouts(tx, eq(payouts.runId, id))).entries()) {
      const bankReference = `DEMO-EFT-${1001 + index}`;
      await recordAnswer(tx, row.id, { status: 'PAID', bankReference, reason: null });
    }
  });
  await chargePlans.run(stage.as(admin, stage.now), null, { isLast: false });
}
