import { Group, Select, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useRef, useState, type ReactElement } from 'react';
import { pointFields, type PointFields } from '../../../../shared/offer/products/route';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { type Submission, useRecordForm } from '../../../kit/form/use-record-form';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { Picker } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { MapView } from '../../../kit/map/map-view';
import { notify } from '../../../kit/notify';
import { QueryResult } from '../../../kit/query-result';
import { DestinationPicker } from '../../catalogue/destinations/destination-parts';
import { usePositionOf } from '../../catalogue/destinations/source';
import { describePlace, placeSource } from '../../catalogue/places/source';
import { BookedPickUps } from './booked-pick-ups';
import { markerOf, placed, PlaceRows } from './place-rows';
import type { Product } from './queries';
import { SectionForm } from './section-form';
import { sectionTexts } from './section-texts';

type Points = Schemas['Points'];

function asInput(rows: Points['meetingPoints']): object[] {
  return rows.map(({ place, minutesBefore }) => ({ placeId: place.id, minutesBefore }));
}

type Values = Omit<Points, 'version' | 'pickUpDestination'> & {
  pickUpDestinationId: string | null;
};

function toInput(values: Values): object {
  return {
    transferType: values.transferType,
    meetingPoints: values.transferType === 'PICK_UP' ? [] : asInput(values.meetingPoints),
    ...(values.transferType !== 'MEETING_POINT' && {
      pickUpPlaces: asInput(values.pickUpPlaces),
      pickUpDestinationId: values.pickUpDestinationId,
    }),
    endPlaceId: values.endPlace?.id,
  };
}

function PointsForm({ product, points }: { product: Product; points: Points }): ReactElement {
  const t = useTexts(sectionTexts).points;
  const { transferType, meetingPoints, pickUpPlaces, endPlace } = points;
  const params = { path: { id: product.id } };
  const [asking, setAsking] = useState<Schemas['PickUpPreview']>();
  const booked = useRef<{ move: boolean; fingerprint: string }>(undefined);
  const form = useRecordForm({
    schema: pointFields,
    version: points.version,
    initialValues: {
      transferType,
      meetingPoints,
      pickUpPlaces,
      pickUpDestinationId: points.pickUpDestination?.id ?? null,
      endPlace,
    },
    toInput,
    labelOf: (path) => ({ ...t.fields })[path.split('.')[0] as keyof typeof t.fields],
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/products/{id}/points', {
          params,
          body: { ...input, version, booked: booked.current },
        }),
      ),
  });
  const { values, submission } = form;

  function saveWith({ fingerprint }: Schemas['PickUpPreview'], move: boolean): Promise<boolean> {
    booked.current = { move, fingerprint };
    setAsking(undefined);
    return submission.submit();
  }

  // Saving first asks about the guests who are booked at the places that change.
  const check = useMutation({
    mutationFn: (body: PointFields) =>
      bodyOf(api.POST('/api/v1/products/{id}/points/preview', { params, body })),
    onSuccess: (preview) =>
      preview.reservations.length > 0 ? setAsking(preview) : saveWith(preview, false),
    onError: notify.failed,
  });
  const checkedSubmission: Submission = {
    ...submission,
    isSaving: submission.isSaving || check.isPending,
    async submit() {
      const { data } = pointFields.safeParse(toInput(form.getValues()));
      // The form's own submit shows what is wrong with the input.
      if (!data) return submission.submit();
      if (!check.isPending) check.mutate(data);
      return false;
    },
  };
  const meets = values.transferType !== 'PICK_UP';
  const picksUp = values.transferType !== 'MEETING_POINT';

  const list = (
    path: 'meetingPoints' | 'pickUpPlaces',
    mark: string,
    minutesBefore: number,
  ): ReactElement => (
    <PlaceRows
      inline
      product={product}
      label={t.fields[path]}
      path={path}
      rows={values[path]}
      error={form.errors[path]}
      markOf={() => mark}
      newRow={(place) => ({ place, minutesBefore })}
      onChange={(rows) => form.setFieldValue(path, rows)}
      errorOf={(index) => form.errors[`${path}.${index}.placeId`]}
      inputs={(index) => (
        <Group gap="xs" wrap="nowrap">
          <IntegerInput
            w={72}
            aria-label={t.minutesBefore}
            {...form.getInputProps(`${path}.${index}.minutesBefore`)}
          />
          <Text size="xs" c="dimmed" maw={100} aria-hidden>
            {t.minutesBefore}
          </Text>
        </Group>
      )}
    />
  );
  const markers = [
    ...(meets ? values.meetingPoints : []).flatMap(({ place }) => markerOf(place, t.marks.meeting)),
    ...(picksUp ? values.pickUpPlaces : []).flatMap(({ place }) => markerOf(place, t.marks.pickUp)),
    ...(values.endPlace ? markerOf(values.endPlace, t.marks.end, true) : []),
  ];

  return (
    <SectionForm texts={t} form={{ submission: checkedSubmission }}>
      <Select
        label={t.fields.transferType}
        allowDeselect={false}
        data={optionsFrom(t.transferTypes)}
        {...form.getInputProps('transferType')}
      />
      {meets && list('meetingPoints', t.marks.meeting, 15)}
      {picksUp && list('pickUpPlaces', t.marks.pickUp, 30)}
      <FieldRow>
        {picksUp && (
          <DestinationPicker
            label={t.fields.pickUpDestination}
            description={t.pickUpHint}
            inputWrapperOrder={HINT_BELOW}
            clearable
            preset={points.pickUpDestination}
            {...form.getInputProps('pickUpDestinationId')}
          />
        )}
        <Picker
          label={t.fields.endPlace}
          placeholder={t.sameAsStart}
          clearable
          data-path="endPlaceId"
          error={form.errors.endPlaceId}
          source={placeSource({ usableBy: product.organization.id })}
          describe={describePlace}
          preset={values.endPlace}
          value={values.endPlace?.id ?? null}
          onChange={(_id, place) => form.setFieldValue('endPlace', place ? placed(place) : null)}
        />
      </FieldRow>
      <MapView markers={markers} around={usePositionOf(product.destination?.id)} />
      {asking && (
        <BookedPickUps
          preview={asking}
          onAnswer={(move) => void saveWith(asking, move)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </SectionForm>
  );
}

export function PointsSection({ product }: { product: Product }): ReactElement {
  const query = useQuery({
    queryKey: ['products', product.id, 'points'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/products/{id}/points', { params: { path: { id: product.id } } })),
  });
  return (
    <QueryResult query={query}>
      {(points) => <PointsForm product={product} points={points} />}
    </QueryResult>
  );
}
