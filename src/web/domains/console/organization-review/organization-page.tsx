import { Button, Stack } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { api, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DownloadButton } from '../../../kit/download-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { StatusActions } from '../../../kit/status-actions';
import { AllowanceSummary } from '../../messaging/allowances/allowance-summary';
import { DocumentSummary } from '../../suppliers/documents/document-summary';
import { BanEffects, LiftEffects } from '../../suppliers/organizations/ban-preview';
import {
  Application,
  Company,
  Contacts,
  Licenses,
} from '../../suppliers/organizations/organization-details';
import { OrganizationForm } from '../../suppliers/organizations/organization-form';
import { OrganizationFrame } from '../../suppliers/organizations/organization-frame';
import { OrganizationHistory } from '../../suppliers/organizations/organization-history';
import { ReviewWarnings, StatusNotice } from '../../suppliers/organizations/organization-notices';
import { useOrganizationReading } from '../../suppliers/organizations/organization-reading';
import classes from '../../suppliers/organizations/organization.module.css';
import { PendingChangeNotice } from '../../suppliers/organizations/pending-change';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { CommercialTerms } from './commercial-terms';

function Actions({ organization }: { organization: Schemas['Organization'] }): ReactElement {
  const t = useTexts(organizationTexts);
  const common = useTexts(commonTexts);
  const can = useCan();
  const editor = useDrawer('edit');
  const { id, name, actions, version } = organization;
  const reading = useOrganizationReading(organization);

  return (
    <>
      {can('update', 'Organization') && (
        <>
          <Button
            variant="default"
            leftSection={<IconPencil size={16} aria-hidden />}
            onClick={() => editor.open('details')}
          >
            {common.edit}
          </Button>
          <FormDrawer drawer={editor} title={t.edit}>
            <OrganizationForm organization={organization} />
          </FormDrawer>
        </>
      )}
      {can('read', 'OrganizationData') && (
        <DownloadButton
          fileName={`${name}.zip`}
          load={() =>
            api.GET('/api/v1/organizations/{id}/export', {
              params: { path: { id } },
              parseAs: 'blob',
            })
          }
        >
          {t.allData}
        </DownloadButton>
      )}
      <StatusActions
        actions={actions}
        wording={{
          ...t.actions,
          ban: { ...t.actions.ban, confirm: <BanEffects id={id} /> },
          lift: { ...t.actions.lift, confirm: <LiftEffects id={id} /> },
        }}
        name={name}
        primary={['submit', 'approve']}
        dangerous={['reject', 'ban']}
        reading={reading}
        run={(action, reason) =>
          api.POST(`/api/v1/organizations/{id}/${action}`, {
            params: { path: { id } },
            body: { reason, version },
          })
        }
      />
    </>
  );
}

export function OrganizationPage(): ReactElement {
  const can = useCan();
  return (
    <OrganizationFrame actions={(organization) => <Actions organization={organization} />}>
      {(organization) => (
        <>
          <StatusNotice organization={organization} />
          <PendingChangeNotice organization={organization} />{' '}
          <ReviewWarnings organization={organization} />
          <div className={classes.columns}>
            <Stack gap="lg">
              <Company organization={organization} />
              <Contacts organization={organization} />
              <Application organization={organization} />
              {can('read', 'Agreement') && <CommercialTerms organization={organization} />}
            </Stack>
            <Stack gap="lg">
              <Licenses organization={organization} />
              {can('read', 'Document') && <DocumentSummary organizationId={organization.id} />}
              <AllowanceSummary organizationId={organization.id} />
              {can('read', 'Agreement') && <OrganizationHistory id={organization.id} />}
            </Stack>
          </div>
        </>
      )}
    </OrganizationFrame>
  );
}
