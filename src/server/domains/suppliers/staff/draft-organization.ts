import {
  draftInput,
  type DraftInput,
} from '../../../../shared/suppliers/organizations/edit-schema';
import { organization } from '../../../../shared/suppliers/organizations/schemas';
import { organizationStates } from '../../../../shared/suppliers/organizations/states';
import { getOrganization } from '../organizations/queries';
import { aboutOrganization, cityOf, snapshotOf, storeLicenses } from '../organizations/record';
import { inviteStaff } from './invite';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { route } from '../../../platform/http/route';
import { created } from '../../../platform/records';
import { found } from '../../../platform/refusal';
import { organizations } from '../../../schema/organizations';

/** Makes an organization as a draft, and invites its manager to finish and submit it. */
export async function draftOrganization(
  tx: Transaction,
  { licenses, language, ...fields }: DraftInput,
): Promise<string> {
  const { firstName, lastName, email, phone } = fields.manager;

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
  await inviteStaff(
    tx,
    row.id,
    {
      firstName,
      lastName,
      email,
      phone,
      language,
      staffRole: 'MANAGER',
      by: 'EMAIL',
    },
    'manager.email',
  );
  return row.id;
}

export const draftOrganizationRoute = route({
  method: 'POST',
  path: '/organizations',
  summary: 'Create an organization as a draft, and invite its manager',
  access: ['create', 'Organization'],
  body: draftInput,
  reply: organization,
  status: 201,
  run: async (tx, { body }) => getOrganization(tx, await draftOrganization(tx, body)),
});
