import { draftInput } from '../../shared/suppliers/organizations/edit-schema';
import { staffInvitationInput } from '../../shared/suppliers/staff/schemas';
import { markThreadRead, postMessage } from '../domains/suppliers/messages/post';
import { inviteStaff } from '../domains/suppliers/staff/invite';
import type { UserActor } from '../platform/actor';
import { runAction } from '../platform/states';
import { draftOrganization } from '../domains/suppliers/staff/draft-organization';
import { announce } from '../domains/console/announcements/announce';
import { reviewMachine } from '../domains/console/organization-review/review';
import { organizationOf, type Cast } from './organizations';
import type { Stage } from './stage';

/** What passes between the platform and its suppliers: messages, invitations, a ban. */
export async function seedRelations(
  stage: Stage,
  { admin, supplier, other, bannedId }: Cast,
): Promise<void> {
  const write = (
    author: UserActor,
    about: UserActor,
    day: number,
    text: string,
    type: 'MESSAGE' | 'NOTE' = 'MESSAGE',
  ): Promise<unknown> =>
    stage.as(author, stage.at(day, '11:15')).transaction(async (tx) => {
      const { id } = await postMessage(tx, organizationOf(about), { type, data: { text } });
      await markThreadRead(tx, organizationOf(about), id);
    });
  await stage.as(admin, stage.at(-12, '09:30')).transaction((tx) =>
    announce(tx, {
      text: 'The new season is near. Please check that your prices and quotas cover it.',
    }),
  );
  await write(
    supplier,
    supplier,
    -9,
    'Could you add Ortahisar as a destination? We start a walk there in spring.',
  );
  await write(
    admin,
    supplier,
    -8,
    'Of course. Propose it under Destinations, and we will publish it.',
  );
  await write(admin, supplier, -8, 'Ask about their winter schedule at the next call.', 'NOTE');
  await write(
    other,
    other,
    -1,
    'Our paragliding flight is waiting for review. Do you need anything else?',
  );

  const draft = draftInput.parse({
    name: 'Demo Mardin Walks',
    country: 'TR',
    city: 'Mardin',
    organizationType: 'TRAVEL_AGENT',
    companyType: 'PERSONAL',
    taxOffice: 'Mardin Vergi Dairesi',
    taxNumber: '6666666668',
    replyEmail: 'guests@demo.test',
    manager: {
      firstName: 'Mert',
      lastName: 'Demo',
      role: 'Owner',
      email: 'draft@demo.test',
      phone: { number: '5550000000' },
    },
  });
  await stage.as(admin, stage.at(-4)).transaction((tx) => draftOrganization(tx, draft));

  const invitation = staffInvitationInput.parse({
    firstName: 'Yeliz',
    lastName: 'Demo',
    email: 'newcomer@demo.test',
    staffRole: 'SALES',
  });
  await stage
    .as(supplier, stage.at(-2))
    .unrestricted((tx) => inviteStaff(tx, organizationOf(supplier), invitation));

  await stage.as(admin, stage.at(-15)).transaction((tx) =>
    runAction(tx, reviewMachine, bannedId, 'ban', {
      reason: 'Guests were left waiting at the port three times.',
    }),
  );
}
