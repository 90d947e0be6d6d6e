import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { EditorRoute } from '../../../kit/form/editor-route';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { RecordHistory } from '../../../kit/record-history';
import { useMe } from '../../../kit/session';
import { EntryActions, EntryBadge } from '../dictionaries/entry-parts';
import { PlaceInputs, usePlaceForm } from './place-form';
import { usePlaceWording } from './place-wording';
import { loadPlace } from './source';
import { placeTexts } from './texts';

function Editor({ record }: { record?: Schemas['Place'] }): ReactElement {
  const t = useTexts(placeTexts);
  const common = useTexts(commonTexts);
  const wording = usePlaceWording();
  const navigate = useNavigate();
  const isClient = useMe().role === 'client';
  const form = usePlaceForm(
    record,
    ({ id }) => record ?? navigate({ to: `/places/${id}/editor`, replace: true }),
  );

  return (
    <Page
      title={record?.name ?? t.add}
      description={isClient && (record?.organization === null ? t.shared : t.own)}
      badge={record && <EntryBadge status={record.status} />}
      back={{ to: '/places', label: t.title }}
      actions={
        record && (
          <EntryActions
            list="places"
            entry={record}
            onDeleted={() => navigate({ to: '/places', ignoreBlocker: true })}
          />
        )
      }
    >
      <TabbedForm
        form={form}
        readOnly={record && !record.canEdit}
        tabs={[
          {
            key: 'details',
            label: common.details,
            fields: <PlaceInputs form={form} record={record} />,
          },
          record?.canEdit && {
            key: 'history',
            label: common.history,
            view: <RecordHistory of="places" id={record.id} {...wording} />,
          },
        ]}
      />
    </Page>
  );
}

export function PlaceEditor(): ReactElement {
  return (
    <EditorRoute subject="Place" queryKey="places" load={loadPlace}>
      {(record) => <Editor record={record} />}
    </EditorRoute>
  );
}
