import { Button } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { api, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DownloadButton } from '../../../kit/download-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { Split } from '../../../kit/split';
import { AllowanceSummary } from '../../messaging/allowances/allowance-summary';
import { DocumentSummary } from '../../suppliers/documents/document-summary';
import {
  Application,
  Company,
  Contacts,
  Licenses,
} from '../../suppliers/organizations/organization-details';
import { OrganizationDecision } from '../../suppliers/organizations/organization-decision';
import { OrganizationForm } from '../../suppliers/organizations/organization-form';
import { OrganizationFrame } from '../../suppliers/organizations/organization-frame';
import { OrganizationHistory } from '../../suppliers/organizations/organization-history';
import { ReviewWarnings, StatusNotice } from '../../suppliers/organizations/organization-notices';
import { PendingChangeNotice } from '../../suppliers/organizations/pending-change';
import { organizationTexts } from '../../suppliers/organizations/texts';
import { CommercialTerms } from './commercial-terms';

function Actions({ organization }: { organization: Schemas['Organization'] }): ReactElement {
  const t = useTexts(organizationTexts);
  const common = useTexts(commonTexts);
  const can = useCan();
  const editor = useDrawer('edit');
  const { id, name } = organization;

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
      <OrganizationDecision organization={organization} />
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
          <Split
            asideWidth="wide"
            scrolls
            aside={
              <>
                <Licenses organization={organization} />
                {can('read', 'Document') && <DocumentSummary organizationId={organization.id} />}
                <AllowanceSummary organizationId={organization.id} />
                {can('read', 'Agreement') && <OrganizationHistory id={organization.id} />}
              </>
            }
          >
            <Company organization={organization} />
            <Contacts organization={organization} />
            <Application organization={organization} />
            {can('read', 'Agreement') && <CommercialTerms organization={organization} />}
          </Split>
        </>
      )}
    </OrganizationFrame>
  );
}
