import type { ReactElement } from 'react';
import { api, bodyOf } from '../../../api/client';
import { useCan } from '../../../kit/session';
import { TwoStepRule } from '../../identity/accounts/two-step-rule';

export function StaffTwoStep({ organizationId }: { organizationId: string }): ReactElement {
  const params = { path: { id: organizationId } };
  return (
    <TwoStepRule
      of="staff"
      queryKey={['organizations', organizationId, 'two-step']}
      load={() => bodyOf(api.GET('/api/v1/organizations/{id}/two-step', { params }))}
      save={
        useCan()('update', 'Staff')
          ? (body) => api.PUT('/api/v1/organizations/{id}/two-step', { params, body })
          : undefined
      }
    />
  );
}
