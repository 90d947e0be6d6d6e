import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { effectOf } from '../../../../shared/accounting/subscriptions/billing';
import type { PackagePreview } from '../../../../shared/suppliers/plans/schemas';
import { fixedMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { conflict, found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import type { OrganizationRow } from '../../../schema/organizations';
import { plans } from '../../../schema/plans';
import { billableOf } from './charges';
import { type PackageChange, wasApproved } from './subscriptions';

const amountChanged = fixedMessage('amount_changed', {
  en: 'The amount has changed since it was shown. Please check it and try again.',
  tr: 'Tutar, gösterildikten sonra değişti. Lütfen kontrol edip yeniden deneyin.',
});

export async function previewChange(
  tx: Transaction,
  organization: OrganizationRow,
  { edits }: PackageChange,
): Promise<PackagePreview> {
  const lines: PackagePreview['lines'] = [];
  for (const { before, after } of edits) {
    const { name } = found(await tx.db.select().from(plans).where(eq(plans.id, after.planId)));
    const dues = effectOf(before && billableOf(tx, before), billableOf(tx, after), todayOf(tx));
    const { quantity, currency } = after;
    lines.push(...dues.map((due) => ({ ...due, name, quantity, currency })));
  }
  const totals = [...new Set(lines.map(({ currency }) => currency))].map((currency) => ({
    currency,
    amount: sumOf(lines.filter((line) => line.currency === currency).map(({ amount }) => amount)),
  }));

  const started = edits.find(({ after }) => !after.endedAt)?.after;
  const rate = started
    ? {
        amount: started.price * started.quantity,
        currency: started.currency,
        period: started.period,
      }
    : null;
  const shown = { lines, totals, rate, awaitsApproval: !wasApproved(organization) };
  return { ...shown, digest: createHash('sha256').update(JSON.stringify(shown)).digest('hex') };
}

/** Refuses a change whose amounts are no longer those of the preview that gave `digest`. */
export async function checkAsPreviewed(
  tx: Transaction,
  organization: OrganizationRow,
  change: PackageChange,
  digest: string | undefined,
): Promise<void> {
  if (digest !== undefined && digest !== (await previewChange(tx, organization, change)).digest)
    throw conflict(amountChanged);
}
