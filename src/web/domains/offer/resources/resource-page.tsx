import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { newResourceInput } from '../../../../shared/offer/resources/schemas';
import { isCrew } from '../../../../shared/resource-kinds';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { RecordHistory } from '../../../kit/record-history';
import { useCan } from '../../../kit/session';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';
import { AbsenceInputs } from './absence-inputs';
import { ResourceInputs } from './resource-inputs';
import { resourceTexts } from './texts';
import { toInput, valuesOf } from './values';
import { useResourceWording } from './wording';

type Resource = Schemas['Resource'];

function Actions({ resource: { id, kind, name } }: { resource: Resource }): ReactElement {
  const t = useTexts(resourceTexts);
  const navigate = useNavigate();
  const can = useCan();
  const params = { path: { id } };
  return (
    <>
      {isCrew(kind) && can('delete', 'PersonalData') && (
        <SingleAction
          dangerous
          name={name}
          wording={t.erase}
          run={async () => {
            await api.POST('/api/v1/resources/{id}/erase', { params });
            // The form still holds what was erased.
            await navigate({ to: '/resources', ignoreBlocker: true });
          }}
        />
      )}
      {can('delete', 'Resource') && (
        <DeleteButton
          name={name}
          remove={() => api.DELETE('/api/v1/resources/{id}', { params })}
          onDeleted={() => navigate({ to: '/resources' })}
        />
      )}
    </>
  );
}

function Editor({ resource }: { resource?: Resource }): ReactElement {
  const t = useTexts(resourceTexts);
  const common = useTexts(commonTexts);
  const navigate = useNavigate();
  const wording = useResourceWording();
  const can = useCan();
  const form = useRecordForm({
    schema: newResourceInput,
    version: resource?.version,
    initialValues: valuesOf(resource),
    toInput,
    save: ({ organizationId, ...body }, { version }) =>
      bodyOf(
        resource
          ? api.PUT('/api/v1/resources/{id}', {
              params: { path: { id: resource.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/resources', { body: { ...body, organizationId } }),
      ),
    onSaved: (saved) => !resource && navigate({ to: `/resources/${saved.id}`, replace: true }),
  });
  return (
    <Page
      title={resource?.name ?? t.add}
      badge={
        resource?.active === false && <StatusBadge tone="neutral">{t.statuses.false}</StatusBadge>
      }
      description={resource?.organization.name}
      back={{ to: '/resources', label: t.title }}
      actions={resource && <Actions resource={resource} />}
    >
      <TabbedForm
        form={form}
        readOnly={!can('update', 'Resource')}
        tabs={[
          {
            key: 'details',
            label: common.details,
            fields: <ResourceInputs form={form} resource={resource} />,
          },
          { key: 'days-off', label: t.daysOff, fields: <AbsenceInputs form={form} /> },
          resource && {
            key: 'history',
            label: common.history,
            view: <RecordHistory of="resources" id={resource.id} {...wording} />,
          },
        ]}
      />
    </Page>
  );
}

export function ResourcePage(): ReactElement {
  return (
    <EditorRoute
      subject="Resource"
      queryKey="resources"
      load={(id) => bodyOf(api.GET('/api/v1/resources/{id}', { params: { path: { id } } }))}
    >
      {(resource) => <Editor resource={resource} />}
    </EditorRoute>
  );
}
