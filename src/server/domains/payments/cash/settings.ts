import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import type {
  CashOptionsInput,
  CashSettings,
  DeskRatesInput,
} from '../../../../shared/payments/cash/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { checkVersion, found } from '../../../platform/refusal';
import { cashSettings } from '../../../schema/cash';
import { aboutOrganization, findOrganization } from '../../suppliers/organizations/record';

const UNSET: CashSettings = {
  rates: [],
  ratesVersion: 1,
  guidesCollect: false,
  opensDrawers: false,
};

export async function cashSettingsOf(
  tx: Transaction,
  organizationId: string,
): Promise<CashSettings> {
  const [row] = await tx.db
    .select()
    .from(cashSettings)
    .where(
      and(eq(cashSettings.organizationId, organizationId), owned(tx, cashSettings.organizationId)),
    );
  return row ?? UNSET;
}

function snapshotOf({ rates, guidesCollect, opensDrawers }: CashSettings): Snapshot {
  return { rates, guidesCollect, opensDrawers };
}

async function changeSettings(
  tx: Transaction,
  organizationId: string,
  change: (before: CashSettings) => Partial<CashSettings>,
): Promise<CashSettings> {
  const organization = await findOrganization(tx, organizationId);
  const isOwn = eq(cashSettings.organizationId, organizationId);
  await tx.db.insert(cashSettings).values({ organizationId }).onConflictDoNothing();
  const before = found(await tx.db.select().from(cashSettings).where(isOwn).for('update'));
  const after = { ...before, ...change(before) };
  await tx.db.update(cashSettings).set(after).where(isOwn);
  await recordHistory(
    tx,
    { ...aboutOrganization(organization), subject: 'CashSettings' },
    { action: 'update', before: snapshotOf(before), after: snapshotOf(after) },
  );
  return after;
}

export function setDeskRates(
  tx: Transaction,
  organizationId: string,
  { rates, version }: DeskRatesInput,
): Promise<CashSettings> {
  return changeSettings(tx, organizationId, (before) => {
    checkVersion({ version: before.ratesVersion }, { version });
    // A new version turns back every payment form that is open, so it needs a real change.
    return isDeepStrictEqual(rates, before.rates) ? {} : { rates, ratesVersion: version + 1 };
  });
}

export function setCashOptions(
  tx: Transaction,
  organizationId: string,
  options: CashOptionsInput,
): Promise<CashSettings> {
  return changeSettings(tx, organizationId, () => options);
}
