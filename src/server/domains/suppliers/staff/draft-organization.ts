import { type Sending, sendingReply } from '../../../../shared/messaging/outbox/schemas';
import {
  draftInput,
  type DraftInput,
} from '../../../../shared/suppliers/organizations/edit-schema';
import { organization } from '../../../../shared/suppliers/organizations/schemas';
import { getOrganization } from '../organizations/queries';
import { inviteStaff } from './invite';
import type { Transaction } from '../../../platform/context';
import { route } from '../../../platform/http/route';
import { createDraft } from '../organizations/create-draft';

/** Makes an organization as a draft, and invites its manager to finish and submit it. */
export async function draftOrganization(
  tx: Transaction,
  { language, ...fields }: DraftInput,
): Promise<{ id: string; sending: Sending }> {
  const { firstName, lastName, email, phone } = fields.manager;

  const id = await createDraft(tx, fields);
  const { sending } = await inviteStaff(
    tx,
    id,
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
  return { id, sending };
}

export const draftOrganizationRoute = route({
  method: 'POST',
  path: '/organizations',
  summary: 'Create an organization as a draft, and invite its manager',
  access: ['create', 'Organization'],
  body: draftInput,
  reply: organization.extend(sendingReply.shape).meta({ id: 'DraftedOrganization' }),
  status: 201,
  async run(tx, { body }) {
    const { id, sending } = await draftOrganization(tx, body);
    return { ...(await getOrganization(tx, id)), sending };
  },
});
