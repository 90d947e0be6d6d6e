import type { ReactElement } from 'react';
import { api, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { type DeskAids, StatusActions } from '../../../kit/status-actions';
import { BanEffects, LiftEffects } from './ban-preview';
import { useOrganizationReading } from './organization-reading';
import { organizationTexts } from './texts';

export function OrganizationDecision({
  organization,
  desk,
}: {
  organization: Schemas['Organization'];
  desk?: DeskAids;
}): ReactElement {
  const t = useTexts(organizationTexts);
  const { id, name, actions, version } = organization;
  const reading = useOrganizationReading(organization);
  return (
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
      desk={desk}
      run={(action, reason) =>
        api.POST(`/api/v1/organizations/{id}/${action}`, {
          params: { path: { id } },
          body: { reason, version },
        })
      }
    />
  );
}
