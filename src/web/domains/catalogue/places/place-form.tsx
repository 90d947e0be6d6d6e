import { SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { newPlaceInput, placeContent } from '../../../../shared/catalogue/places/schemas';
import type { Position } from '../../../../shared/fields';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { ContentEditor } from '../../../kit/content/content-editor';
import {
  useContentLabels,
  useContentValues,
  type ContentValues,
} from '../../../kit/content/values';
import { FieldRow } from '../../../kit/form/form';
import { useRecordForm, type RecordForm } from '../../../kit/form/use-record-form';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { PositionInput } from '../../../kit/map/position-input';
import { useMe } from '../../../kit/session';
import { DestinationPicker } from '../destinations/destination-parts';
import { usePositionOf } from '../destinations/source';
import { entrySource } from '../dictionaries/sources';
import { organizationSource } from '../../../kit/inputs/organization-source';
import { placeTexts } from './texts';

type Place = Schemas['Place'];

type PlaceValues = ContentValues & {
  categoryId: string | null;
  destinationId: string | null;
  address: string;
  position: Position | null;
  organizationId: string | null;
};

/** `start` is what a new place begins with. */
export function usePlaceForm(
  record: Place | undefined,
  onSaved: (saved: Place) => unknown,
  start: Partial<PlaceValues> = {},
): RecordForm<PlaceValues> {
  return useRecordForm({
    schema: newPlaceInput,
    version: record?.version,
    initialValues: {
      ...useContentValues(placeContent, record),
      categoryId: record?.category.id ?? null,
      destinationId: record?.destination.id ?? null,
      address: record?.address ?? '',
      position: record?.position ?? null,
      organizationId: record?.organization?.id ?? null,
      ...start,
    },
    labelOf: useContentLabels(placeContent),
    save: (body, { version }) =>
      bodyOf(
        record
          ? api.PUT('/api/v1/places/{id}', {
              params: { path: { id: record.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/places', { body }),
      ),
    onSaved,
  });
}

export function PlaceInputs({
  form,
  record,
}: {
  form: RecordForm<PlaceValues>;
  record?: Place;
}): ReactElement {
  const t = useTexts(placeTexts);
  const isAdmin = useMe().role === 'admin';
  const { content, contentLanguage, destinationId } = form.values;

  return (
    <SimpleGrid type="container" cols={{ base: 1, '900px': 2 }} spacing="xl" verticalSpacing="md">
      <Stack>
        <ContentEditor
          form={form}
          fields={placeContent}
          record={record}
          generate={
            record &&
            ((body) =>
              bodyOf(
                api.POST('/api/v1/places/{id}/generate', {
                  params: { path: { id: record.id } },
                  body,
                }),
              ))
          }
        />
        <FieldRow>
          <Picker
            label={t.fields.category}
            required
            source={entrySource('place-categories')}
            preset={record?.category}
            {...form.getInputProps('categoryId')}
          />
          <DestinationPicker
            required
            preset={record?.destination}
            {...form.getInputProps('destinationId')}
          />
        </FieldRow>
        {isAdmin && (
          <Picker
            label={t.fields.organization}
            description={t.ownerHint}
            clearable
            source={organizationSource}
            preset={record?.organization}
            {...form.getInputProps('organizationId')}
          />
        )}
      </Stack>
      <Stack>
        <TextInput label={t.fields.address} autoComplete="off" {...form.getInputProps('address')} />
        <PositionInput
          name={String(content[contentLanguage].name)}
          around={usePositionOf(destinationId)}
          {...form.getInputProps('position')}
        />
      </Stack>
    </SimpleGrid>
  );
}
