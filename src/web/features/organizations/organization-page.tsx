import { Button, Stack } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { api, type Schemas } from '../../api/client';
import { commonTexts } from '../../kit/common-texts';
import { FormDrawer } from '../../kit/form/form-drawer';
import { useDrawer } from '../../kit/form/use-drawer';
import { useTexts } from '../../kit/language';
import { useCan } from '../../kit/session';
import { StatusActions } from '../../kit/status-actions';
import { BanEffects } from './ban-preview';
import { Application, Company, Contacts, Licenses } from './organization-details';
import { OrganizationForm } from './organization-form';
import { OrganizationFrame } from './organization-frame';
import { OrganizationHistory } from './organization-history';
import { ReviewWarnings, StatusNotice } from './organization-notices';
import classes from './organization.module.css';
import { PendingChangeNotice } from './pending-change';
import { organizationTexts } from './texts';

function Actions({ organization }: { organization: Schemas['Organization'] }): ReactElement {
  const t = useTexts(organizationTexts);
  const common = useTexts(commonTexts);
  const can = useCan();
  const editor = useDrawer('edit');
  const { id, name, actions, version } = organization;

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
      <StatusActions
        actions={actions}
        wording={{ ...t.actions, ban: { ...t.actions.ban, confirm: <BanEffects id={id} /> } }}
        name={name}
        primary={['submit', 'approve']}
        dangerous={['reject', 'ban']}
        // With the version, nobody approves details that changed while they were reading.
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
              <Licenses organization={organization} />
              <Contacts organization={organization} />
            </Stack>
            <Stack gap="lg">
              <Application organization={organization} />
              <OrganizationHistory id={organization.id} />
            </Stack>
          </div>
        </>
      )}
    </OrganizationFrame>
  );
}
