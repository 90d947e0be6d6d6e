import { Group } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { STAFF_SORTS, type Delivery } from '../../../../shared/suppliers/staff/schemas';
import { USER_STATUSES } from '../../../../shared/identity/accounts/user-states';
import { id } from '../../../../shared/fields';
import { STAFF_ROLES } from '../../../../shared/permissions';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { SelectFilter } from '../../../kit/list/filters';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { SendButton } from '../../../kit/sending';
import { useCan } from '../../../kit/session';
import { staffRoleTexts } from '../../../kit/staff-roles';
import { SingleAction, StatusActions } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { InvitationBadge } from '../../identity/accounts/invitation-badge';
import { writePhone } from '../organizations/describe';
import { OrganizationFilter } from '../organizations/organization-filter';
import { InvitationLink } from './invitation-link';
import { StaffInvitationForm, StoredMember } from './staff-forms';
import { StaffTwoStep } from './staff-two-step';
import { staffTexts } from './texts';

type Invitation = Schemas['StaffInvitation'];

function MemberActions({
  member: { id: memberId, name, status, actions },
  onLink,
}: {
  member: Schemas['StaffMember'];
  onLink: (invitation: Invitation) => void;
}): ReactElement {
  const t = useTexts(staffTexts);
  const can = useCan();
  const params = { path: { id: memberId } };
  const invite = (by: Delivery): Promise<Invitation> =>
    bodyOf(api.POST('/api/v1/staff/{id}/invitation', { params, body: { by } }));
  return (
    <Group gap={6} justify="flex-end" wrap="nowrap">
      {status === 'INVITED' && can('invite', 'Staff') && (
        <>
          <SendButton
            compact
            label={t.mailAgain}
            wording={t.sending}
            send={() => invite('EMAIL')}
          />
          {can('create', 'Staff') && (
            <SingleAction
              compact
              name={name}
              wording={{ label: t.newLink, done: t.linkMade }}
              run={() => invite('LINK').then(onLink)}
            />
          )}
        </>
      )}
      <StatusActions
        compact
        name={name}
        actions={actions}
        wording={t.actions}
        dangerous={['deactivate']}
        run={(action) => api.POST(`/api/v1/staff/{id}/${action}`, { params, body: {} })}
      />
      {status !== 'ACTIVE' && can('delete', 'Staff') && (
        <DeleteButton
          compact
          name={name}
          remove={() => api.DELETE('/api/v1/staff/{id}', { params })}
        />
      )}
    </Group>
  );
}

export function InviteButton(): ReactNode {
  const t = useTexts(staffTexts);
  const drawer = useDrawer('member');
  return useCan()('create', 'Staff') && <AddButton to={drawer.linkTo('new')}>{t.invite}</AddButton>;
}

/** The filter follows the badges, which tell an expired invitation from a live one. */
const STATUS_FILTERS = {
  INVITED: { invitation: 'LIVE' },
  EXPIRED: { invitation: 'EXPIRED' },
  ACTIVE: { status: 'ACTIVE' },
  DEACTIVATED: { status: 'DEACTIVATED' },
} as const;

/** With no organization, lists the staff of all organizations. */
export function StaffList({ organizationId }: { organizationId?: string }): ReactElement {
  const t = useTexts(staffTexts);
  const roles = useTexts(staffRoleTexts);
  const common = useTexts(commonTexts);
  const drawer = useDrawer('member');
  const [invitation, setInvitation] = useState<Invitation>();
  const list = useList({
    queryKey: ['staff', { organizationId }],
    sorts: STAFF_SORTS,
    defaultSort: 'name',
    filters: { staffRole: STAFF_ROLES, status: [...USER_STATUSES, 'EXPIRED'], organizationId: id },
    load({ status, ...asked }) {
      const query = {
        ...asked,
        ...(status && STATUS_FILTERS[status]),
        organizationId: organizationId ?? asked.organizationId,
      };
      return bodyOf(api.GET('/api/v1/staff', { params: { query } }));
    },
  });

  return (
    <>
      <List
        list={list}
        label={t.title}
        searchHint={t.searchHint}
        rowLink={(row) => drawer.linkTo(row.id)}
        empty={{ description: t.forAdmins }}
        filters={
          <>
            {!organizationId && <OrganizationFilter list={list} />}
            <SelectFilter list={list} name="staffRole" label={t.fields.staffRole} labels={roles} />
            <SelectFilter list={list} name="status" label={common.status} labels={t.statuses} />
          </>
        }
        columns={[
          {
            title: common.name,
            sort: 'name',
            render: ({ name }) => name,
            detail: ({ email }) => email,
          },
          !organizationId && {
            title: t.organization,
            sort: 'organization',
            render: ({ organization }) => organization.name,
          },
          {
            title: t.fields.staffRole,
            sort: 'staffRole',
            render: ({ staffRole }) => roles[staffRole],
          },
          {
            title: t.fields.phone,
            secondary: true,
            render: ({ phone }) => (phone ? writePhone(phone) : '—'),
          },
          {
            title: common.status,
            sort: 'status',
            render: ({ status, invitationExpiresAt }) =>
              status === 'INVITED' ? (
                <InvitationBadge expiresAt={invitationExpiresAt} />
              ) : (
                <StatusBadge tone={status === 'ACTIVE' ? 'good' : 'neutral'}>
                  {t.statuses[status]}
                </StatusBadge>
              ),
          },
          {
            title: common.actions,
            kind: 'actions',
            render: (row) => <MemberActions member={row} onLink={setInvitation} />,
          },
        ]}
      />
      {organizationId && <StaffTwoStep organizationId={organizationId} />}
      <FormDrawer drawer={drawer} title={drawer.value === 'new' ? t.invite : common.edit}>
        {drawer.value === 'new' ? (
          <StaffInvitationForm organizationId={organizationId} onInvited={setInvitation} />
        ) : (
          <StoredMember memberId={drawer.value ?? ''} />
        )}
      </FormDrawer>
      <InvitationLink invitation={invitation} onClose={() => setInvitation(undefined)} />
    </>
  );
}
