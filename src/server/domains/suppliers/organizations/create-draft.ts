import type { DraftInput } from '../../../../shared/suppliers/organizations/edit-schema';
import { organizationStates } from '../../../../shared/suppliers/organizations/states';
import { cityOf, organizationKind, snapshotOf, storeLicenses } from './record';
import type { Transaction } from '../../../platform/context';
import { createRecord } from '../../../platform/edit-record';

/** An organization that an admin enters for its manager, who counts as its registrant. */
export async function createDraft(
  tx: Transaction,
  { licenses, ...fields }: Omit<DraftInput, 'language'>,
): Promise<string> {
  const row = await createRecord(
    tx,
    { ...organizationKind, snapshot: (_tx, added) => snapshotOf(added, licenses) },
    {
      ...fields,
      city: cityOf(fields),
      registrant: fields.manager,
      status: organizationStates.initial,
    },
    ({ id }) => storeLicenses(tx, id, licenses),
  );
  return row.id;
}
