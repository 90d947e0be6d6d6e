import { Alert, Select, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { landingFields } from '../../../../shared/content/landing';
import { newDestinationInput } from '../../../../shared/catalogue/destinations/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { runtime } from '../../../api/runtime';
import { commonTexts } from '../../../kit/common-texts';
import { ContentEditor } from '../../../kit/content/content-editor';
import { SearchPreview } from '../../../kit/content/search-preview';
import { useContentLabels, useContentValues } from '../../../kit/content/values';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { PickerList } from '../../../kit/inputs/picker-list';
import { useTexts } from '../../../kit/language';
import { PositionInput } from '../../../kit/map/position-input';
import { mapTexts } from '../../../kit/map/texts';
import { MediaSection } from '../../../kit/media/media-section';
import { Page } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { WrittenText } from '../../../kit/written-text';
import { categorySource, lineOf } from '../dictionaries/sources';
import { ZoneInput } from '../../../kit/inputs/zone-input';
import { DestinationActions, DestinationBadge, DestinationHistory } from './destination-parts';
import { anyDestinationSource, destinationSource, loadDestination, usePositionOf } from './source';
import { destinationTexts } from './texts';

type Destination = Schemas['Destination'];

function useDestinationForm(record: Destination | undefined) {
  const { fields } = useTexts(destinationTexts);
  const navigate = useNavigate();
  return useRecordForm({
    schema: newDestinationInput,
    version: record?.version,
    initialValues: {
      ...useContentValues(landingFields, record),
      name: record?.name ?? '',
      type: record?.type ?? 'CITY',
      code: record?.code ?? '',
      secondaryId: record?.secondaryId ?? '',
      parentId: record?.parent?.id ?? null,
      timeZone: record?.timeZone ?? runtime.timeZone,
      position: record?.position ?? null,
      categories: record?.categories.map(({ id, name }) => ({ id, name })) ?? [],
    },
    toInput: ({ categories, ...values }) => ({
      ...values,
      categoryIds: categories.map(({ id }) => id),
    }),
    labelOf: useContentLabels(landingFields, {
      ...fields,
      parentId: fields.parent,
      categoryIds: fields.categories,
      position: useTexts(mapTexts).position,
    }),
    save: (body, { version }) =>
      bodyOf(
        record
          ? api.PUT('/api/v1/destinations/{id}', {
              params: { path: { id: record.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/destinations', { body }),
      ),
    onSaved: ({ id }) => record ?? navigate({ to: `/destinations/${id}/editor`, replace: true }),
  });
}

function Details({
  form,
  record,
}: {
  form: ReturnType<typeof useDestinationForm>;
  record?: Destination;
}): ReactElement {
  const t = useTexts(destinationTexts);
  const isAdmin = useCan()('publish', 'Destination');

  return (
    <>
      <FieldRow>
        <TextInput label={t.fields.name} required {...form.getInputProps('name')} />
        <Select
          label={t.fields.type}
          required
          allowDeselect={false}
          data={optionsFrom(t.types)}
          {...form.getInputProps('type')}
        />
      </FieldRow>
      <FieldRow>
        <Picker
          label={t.fields.parent}
          clearable
          source={isAdmin ? anyDestinationSource : destinationSource}
          preset={record?.parent}
          describe={lineOf}
          {...form.getInputProps('parentId')}
          onChange={(parentId, parent) =>
            form.setValues({ parentId, ...(parent && !record && { timeZone: parent.timeZone }) })
          }
        />
        <ZoneInput
          label={t.fields.timeZone}
          description={t.zoneHint}
          inputWrapperOrder={HINT_BELOW}
          required
          {...form.getInputProps('timeZone')}
        />
      </FieldRow>
      <FieldRow>
        <TextInput label={t.fields.code} required {...form.getInputProps('code')} />
        <TextInput
          label={t.fields.secondaryId}
          description={t.secondaryHint}
          inputWrapperOrder={HINT_BELOW}
          {...form.getInputProps('secondaryId')}
        />
      </FieldRow>
    </>
  );
}

function Editor({ record }: { record?: Destination }): ReactElement {
  const t = useTexts(destinationTexts);
  const common = useTexts(commonTexts);
  const isAdmin = useCan()('publish', 'Destination');
  const form = useDestinationForm(record);
  const { values } = form;
  const around = usePositionOf(values.parentId);

  const content = (
    <ContentEditor
      form={form}
      fields={landingFields}
      record={record}
      generate={
        record &&
        ((body) =>
          bodyOf(
            api.POST('/api/v1/destinations/{id}/generate', {
              params: { path: { id: record.id } },
              body,
            }),
          ))
      }
      preview={(locale) => <SearchPreview values={values} locale={locale} name={values.name} />}
    />
  );
  const categories = (
    <PickerList
      ordered
      label={t.fields.categories}
      description={t.categoriesHint}
      source={categorySource}
      describe={lineOf}
      path="categoryIds"
      value={values.categories}
      error={form.errors.categoryIds}
      onChange={(chosen) => form.setFieldValue('categories', chosen)}
    />
  );
  const isProposal = !isAdmin && record?.status !== 'PUBLISHED';

  return (
    <Page
      title={record?.name ?? (isAdmin ? t.add : t.propose)}
      description={
        record &&
        [lineOf(record), record.proposedBy && t.proposedBy(record.proposedBy.name)]
          .filter(Boolean)
          .join(' · ')
      }
      badge={record && <DestinationBadge status={record.status} />}
      back={{ to: '/destinations', label: t.title }}
      actions={record && <DestinationActions record={record} />}
    >
      {record?.statusReason && (
        <Alert role="status" color="yellow" title={t.sentBack}>
          <WrittenText>{record.statusReason}</WrittenText>
        </Alert>
      )}
      <TabbedForm
        form={form}
        readOnly={record && !record.canEdit}
        tabs={[
          {
            key: 'details',
            label: common.details,
            fields: <Details form={form} record={record} />,
          },
          { key: 'content', label: t.tabs.content, fields: content },
          {
            key: 'map',
            label: t.tabs.map,
            fields: (
              <PositionInput
                name={values.name}
                around={around}
                {...form.getInputProps('position')}
              />
            ),
          },
          record &&
            !isProposal && {
              key: 'file',
              label: t.tabs.file,
              view: (
                <MediaSection
                  owner={{ kind: 'destinations', id: record.id }}
                  title={t.tabs.file}
                  readOnly={!isAdmin}
                />
              ),
            },
          !isProposal && { key: 'categories', label: t.tabs.categories, fields: categories },
          record &&
            (isAdmin || isProposal) && {
              key: 'history',
              label: common.history,
              view: <DestinationHistory id={record.id} />,
            },
        ]}
      />
    </Page>
  );
}

export function DestinationEditor(): ReactElement {
  return (
    <EditorRoute subject="Destination" queryKey="destinations" load={loadDestination}>
      {(record) => <Editor record={record} />}
    </EditorRoute>
  );
}
