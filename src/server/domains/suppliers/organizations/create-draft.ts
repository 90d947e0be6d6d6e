import type { DraftInput } from '../../../../shared/suppliers/organizations/edit-schema';
import { organizationStates } from '../../../../shared/suppliers/organizations/states';
import { aboutOrganization, cityOf, snapshotOf, storeLicenses } from './record';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { created } from '../../../platform/records';
import { found } from '../../../platform/refusal';
import { organizations } from '../../../schema/organizations';

/** An organization that an admin enters for its manager, who counts as its registrant. */
export async function createDraft(
  tx: Transaction,
  { licenses, ...fields }: Omit<DraftInput, 'language'>,
): Promise<string> {
  const row = found(
    await tx.db
      .insert(organizations)
      .values({
        ...fields,
        ...created(tx),
        city: cityOf(fields),
        registrant: fields.manager,
        status: organizationStates.initial,
      })
      .returning(),
  );
  await storeLicenses(tx, row.id, licenses);
  await recordHistory(tx, aboutOrganization(row), {
    action: 'create',
    after: snapshotOf(row, licenses),
  });
  return row.id;
}
