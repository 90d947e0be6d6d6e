import { Checkbox, Group, Select, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { itineraryFields } from '../../../../shared/offer/products/route';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { FieldRow } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DurationInput } from '../../../kit/inputs/duration-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { MapView } from '../../../kit/map/map-view';
import { QueryResult } from '../../../kit/query-result';
import { usePositionOf } from '../../catalogue/destinations/source';
import { markerOf, PlaceRows } from './place-rows';
import type { Product } from './queries';
import { SectionForm } from './section-form';
import { sectionTexts } from './section-texts';

type Stop = Omit<Schemas['Itinerary']['stops'][number], 'ordinal' | 'ticket'> & { ticket: string };

/** The empty values for a place that the tour only passes by. */
const NO_VISIT = { ticket: '', admission: 'FREE', durationMinutes: null } as const;

function ItineraryForm({
  product,
  stored,
}: {
  product: Product;
  stored: Schemas['Itinerary'];
}): ReactElement {
  const t = useTexts(sectionTexts).itinerary;
  const form = useRecordForm({
    schema: itineraryFields,
    version: stored.version,
    initialValues: {
      stops: stored.stops.map(({ ordinal, ticket, ...stop }): Stop => ({
        ...stop,
        ticket: ticket ?? '',
      })),
    },
    toInput: (values) => ({
      stops: values.stops.map(({ place, ...stop }) => ({
        ...stop,
        placeId: place.id,
        ...(stop.passBy && NO_VISIT),
      })),
    }),
    labelOf: () => t.stops,
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/products/{id}/itinerary', {
          params: { path: { id: product.id } },
          body: { ...input, version },
        }),
      ),
  });
  const { stops } = form.values;

  function inputs(index: number): ReactElement {
    const input = (name: keyof typeof t.fields, type?: 'checkbox') => ({
      label: t.fields[name],
      ...form.getInputProps(`stops.${index}.${name}`, { type: type ?? 'input' }),
    });
    return (
      <Stack gap="xs" mt={4} mb={4}>
        {!stops[index]?.passBy && (
          <FieldRow>
            <DurationInput {...input('durationMinutes')} />
            <Select
              {...input('admission')}
              allowDeselect={false}
              data={optionsFrom(t.admissions)}
            />
            <TextInput {...input('ticket')} placeholder={t.ticketHint} />
          </FieldRow>
        )}
        <Group>
          <Checkbox {...input('passBy', 'checkbox')} />
          <Checkbox {...input('optional', 'checkbox')} />
        </Group>
      </Stack>
    );
  }

  return (
    <SectionForm texts={t} form={form}>
      <PlaceRows
        product={product}
        label={t.stops}
        path="stops"
        rows={stops}
        error={form.errors.stops}
        markOf={(index) => String(index + 1)}
        newRow={(place): Stop => ({ place, ...NO_VISIT, passBy: false, optional: false })}
        onChange={(rows) => form.setFieldValue('stops', rows)}
        errorOf={(index) => form.errors[`stops.${index}.placeId`]}
        inputs={inputs}
      />
      <MapView
        joined
        markers={stops.flatMap(({ place, passBy }, index) =>
          markerOf(place, String(index + 1), passBy),
        )}
        around={usePositionOf(product.destination?.id)}
      />
    </SectionForm>
  );
}

export function ItinerarySection({ product }: { product: Product }): ReactElement {
  const query = useQuery({
    queryKey: ['products', product.id, 'itinerary'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/products/{id}/itinerary', { params: { path: { id: product.id } } })),
  });
  return (
    <QueryResult query={query}>
      {(stored) => <ItineraryForm product={product} stored={stored} />}
    </QueryResult>
  );
}
