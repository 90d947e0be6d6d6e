import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import {
  featuredContent,
  newFeaturedInput,
} from '../../../../shared/catalogue/featured-categories/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { ContentEditor } from '../../../kit/content/content-editor';
import { SearchPreview } from '../../../kit/content/search-preview';
import { useContentHistory, useContentLabels, useContentValues } from '../../../kit/content/values';
import { DeleteButton } from '../../../kit/delete-button';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { RecordHistory } from '../../../kit/record-history';
import { DestinationPicker } from '../destinations/destination-parts';
import { categorySource, lineOf } from '../dictionaries/sources';
import { FEATURED_LIST, featuredTexts } from './texts';

function Editor({ record }: { record?: Schemas['FeaturedCategory'] }): ReactElement {
  const t = useTexts(featuredTexts);
  const common = useTexts(commonTexts);
  const navigate = useNavigate();
  const historyFields = useContentHistory(featuredContent);
  const params = { path: { id: record?.id ?? '' } };
  const form = useRecordForm({
    schema: newFeaturedInput,
    version: record?.version,
    initialValues: {
      ...useContentValues(featuredContent, record),
      destinationId: record?.destination.id ?? null,
      categoryId: record?.category.id ?? null,
    },
    labelOf: useContentLabels(featuredContent),
    save: (body, { version }) =>
      bodyOf(
        record
          ? api.PUT('/api/v1/featured-categories/{id}', { params, body: { ...body, version } })
          : api.POST('/api/v1/featured-categories', { body }),
      ),
    onSaved: ({ id }) => record ?? navigate({ to: `${FEATURED_LIST}/${id}/editor`, replace: true }),
  });

  const fields = (
    <>
      <FieldRow>
        <DestinationPicker
          required
          preset={record?.destination}
          {...form.getInputProps('destinationId')}
        />
        <Picker
          label={t.fields.category}
          required
          source={categorySource}
          preset={record?.category}
          describe={lineOf}
          {...form.getInputProps('categoryId')}
        />
      </FieldRow>
      <ContentEditor
        form={form}
        fields={featuredContent}
        record={record}
        generate={
          record &&
          ((body) =>
            bodyOf(api.POST('/api/v1/featured-categories/{id}/generate', { params, body })))
        }
        preview={(locale) => (
          <SearchPreview values={form.values} locale={locale} name={record?.name ?? ''} />
        )}
      />
    </>
  );

  return (
    <Page
      title={record?.name ?? t.add}
      back={{ to: FEATURED_LIST, label: t.title }}
      actions={
        record && (
          <DeleteButton
            name={record.name}
            remove={() => api.DELETE('/api/v1/featured-categories/{id}', { params })}
            onDeleted={() => navigate({ to: FEATURED_LIST, ignoreBlocker: true })}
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
                of="featured-categories"
                id={record.id}
                fields={{ ...historyFields, ...t.fields }}
              />
            ),
          },
        ]}
      />
    </Page>
  );
}

export function FeaturedEditor(): ReactElement {
  return (
    <EditorRoute
      subject="FeaturedCategory"
      queryKey="featured-categories"
      load={(id) =>
        bodyOf(api.GET('/api/v1/featured-categories/{id}', { params: { path: { id } } }))
      }
    >
      {(record) => <Editor record={record} />}
    </EditorRoute>
  );
}
