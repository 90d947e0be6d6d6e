import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { categoryContent, newCategoryInput } from '../../../../shared/catalogue/categories/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { ContentEditor } from '../../../kit/content/content-editor';
import { useContentHistory, useContentLabels, useContentValues } from '../../../kit/content/values';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { RecordHistory } from '../../../kit/record-history';
import { EntryActions, EntryBadge } from './entry-parts';
import { categorySource, lineOf, loadCategory } from './sources';
import { dictionaryTexts } from './texts';

const LIST = '/dictionary/product-categories';

function Editor({ record }: { record?: Schemas['Category'] }): ReactElement {
  const { categories: t, happened } = useTexts(dictionaryTexts);
  const common = useTexts(commonTexts);
  const navigate = useNavigate();
  const historyFields = useContentHistory(categoryContent);
  const parent = record?.ancestors.at(-1);
  const params = { path: { id: record?.id ?? '' } };
  const form = useRecordForm({
    schema: newCategoryInput,
    version: record?.version,
    initialValues: {
      ...useContentValues(categoryContent, record),
      parentId: parent?.id ?? null,
      ordinal: record?.ordinal ?? 1,
    },
    labelOf: useContentLabels(categoryContent),
    save: (body, { version }) =>
      bodyOf(
        record
          ? api.PUT('/api/v1/product-categories/{id}', { params, body: { ...body, version } })
          : api.POST('/api/v1/product-categories', { body }),
      ),
    onSaved: ({ id }) => record ?? navigate({ to: `${LIST}/${id}/editor`, replace: true }),
  });

  const fields = (
    <>
      <FieldRow>
        {!record?.code && (
          <Picker
            label={t.fields.parent}
            required
            source={categorySource}
            preset={parent}
            describe={lineOf}
            {...form.getInputProps('parentId')}
          />
        )}
        <IntegerInput
          label={t.fields.ordinal}
          description={t.ordinalHint}
          inputWrapperOrder={HINT_BELOW}
          {...form.getInputProps('ordinal')}
        />
      </FieldRow>
      <ContentEditor
        form={form}
        fields={categoryContent}
        record={record}
        generate={
          record &&
          ((body) => bodyOf(api.POST('/api/v1/product-categories/{id}/generate', { params, body })))
        }
      />
    </>
  );

  return (
    <Page
      title={record?.name ?? t.add}
      description={record && (lineOf(record) || t.main)}
      badge={record && <EntryBadge status={record.status} />}
      back={{ to: LIST, label: t.title }}
      actions={
        record && (
          <EntryActions
            list="product-categories"
            entry={record}
            onDeleted={() => navigate({ to: LIST, ignoreBlocker: true })}
          />
        )
      }
    >
      <TabbedForm
        form={form}
        tabs={[
          { key: 'details', label: common.details, fields },
          record && {
            key: 'history',
            label: common.history,
            view: (
              <RecordHistory
                of="product-categories"
                id={record.id}
                fields={{ ...historyFields, ...t.fields }}
                actions={happened}
              />
            ),
          },
        ]}
      />
    </Page>
  );
}

export function CategoryEditor(): ReactElement {
  return (
    <EditorRoute subject="Category" queryKey="product-categories" load={loadCategory}>
      {(record) => <Editor record={record} />}
    </EditorRoute>
  );
}
