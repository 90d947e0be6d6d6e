import type { ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { useMe } from '../../../kit/session';
import { OrganizationFrame } from '../organizations/organization-frame';
import { OrganizationListTabs } from '../organizations/organization-tabs';
import { InviteButton, StaffList } from './staff-list';
import { staffTexts } from './texts';

export function StaffPage(): ReactElement {
  const t = useTexts(staffTexts);
  const { organization } = useMe();
  return (
    <Page
      title={t.title}
      description={organization ? t.forClients : t.forAdmins}
      actions={<InviteButton />}
    >
      <OrganizationListTabs />
      <StaffList organizationId={organization?.id} />
    </Page>
  );
}

export function OrganizationStaffPage(): ReactElement {
  return (
    <OrganizationFrame actions={() => <InviteButton />}>
      {({ id }) => <StaffList organizationId={id} />}
    </OrganizationFrame>
  );
}
