import { Divider } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { eventContent, newEventInput } from '../../../../shared/offer/events/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { ContentEditor } from '../../../kit/content/content-editor';
import { useContentLabels, useContentValues } from '../../../kit/content/values';
import { EditorRoute } from '../../../kit/form/editor-route';
import { FieldRow, HINT_BELOW } from '../../../kit/form/form';
import { TabbedForm } from '../../../kit/form/tabbed-form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { DateInput } from '../../../kit/inputs/date-input';
import { Picker } from '../../../kit/inputs/picker';
import { PickerList } from '../../../kit/inputs/picker-list';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useTexts } from '../../../kit/language';
import { MediaSection } from '../../../kit/media/media-section';
import { Page } from '../../../kit/page';
import { useCan } from '../../../kit/session';
import { describePlace, loadPlace, placeSource } from '../../catalogue/places/source';
import { ProductBadge } from '../products/product-badge';
import { describeProduct, productSource } from '../products/queries';
import { useFormat } from '../../../kit/use-format';
import { EventActions, EventHistory, OrganizerInput } from './event-parts';
import { eventTexts } from './texts';

type EventRecord = Schemas['Event'];

function useEventForm(record: EventRecord | undefined) {
  const { fields } = useTexts(eventTexts);
  const navigate = useNavigate();
  const {
    organizer = '',
    startDate = null,
    startTime = null,
    endDate = null,
    endTime = null,
  } = record ?? {};
  return useRecordForm({
    schema: newEventInput,
    version: record?.version,
    initialValues: {
      ...useContentValues(eventContent, record),
      ...{ organizer, startDate, startTime, endDate, endTime },
      venueId: record?.venue.id ?? null,
      products: record?.products.map(({ id, name }) => ({ id, name })) ?? [],
    },
    toInput: ({ products, ...values }) => ({ ...values, productIds: products.map(({ id }) => id) }),
    labelOf: useContentLabels(eventContent, {
      ...fields,
      venueId: fields.venue,
      productIds: fields.products,
    }),
    save: (body, { version }) =>
      bodyOf(
        record
          ? api.PUT('/api/v1/events/{id}', {
              params: { path: { id: record.id } },
              body: { ...body, version },
            })
          : api.POST('/api/v1/events', { body }),
      ),
    onSaved: ({ id }) => record ?? navigate({ to: `/events/${id}/editor`, replace: true }),
  });
}

function Details({
  form,
  record,
}: {
  form: ReturnType<typeof useEventForm>;
  record?: EventRecord;
}): ReactElement {
  const t = useTexts(eventTexts);
  const format = useFormat();
  const { venueId, startDate } = form.values;
  const venue = useQuery({
    queryKey: ['places', venueId],
    queryFn: venueId ? () => loadPlace(venueId) : skipToken,
  }).data;

  return (
    <>
      <FieldRow>
        <Picker
          label={t.fields.venue}
          description={venue && t.zoneHint(format.zone(venue.timeZone))}
          inputWrapperOrder={HINT_BELOW}
          required
          source={placeSource({ visibility: 'SHARED' })}
          preset={record?.venue}
          describe={describePlace}
          {...form.getInputProps('venueId')}
        />
        <OrganizerInput label={t.fields.organizer} required {...form.getInputProps('organizer')} />
      </FieldRow>
      <FieldRow>
        <DateInput label={t.fields.startDate} required {...form.getInputProps('startDate')} />
        <TimeInput label={t.fields.startTime} required {...form.getInputProps('startTime')} />
        <DateInput
          label={t.fields.endDate}
          required
          minDate={startDate}
          {...form.getInputProps('endDate')}
        />
        <TimeInput label={t.fields.endTime} required {...form.getInputProps('endTime')} />
      </FieldRow>
      <Divider />
      <ContentEditor
        form={form}
        fields={eventContent}
        record={record}
        generate={
          record &&
          ((body) =>
            bodyOf(
              api.POST('/api/v1/events/{id}/generate', {
                params: { path: { id: record.id } },
                body,
              }),
            ))
        }
      />
    </>
  );
}

function Editor({ record }: { record?: EventRecord }): ReactElement {
  const t = useTexts(eventTexts);
  const common = useTexts(commonTexts);
  const canEdit = useCan()('update', 'Event');
  const form = useEventForm(record);
  const tickets = (
    <PickerList
      label={t.fields.products}
      description={t.productsHint}
      source={productSource}
      describe={describeProduct}
      path="productIds"
      value={form.values.products}
      error={form.errors.productIds}
      onChange={(chosen) => form.setFieldValue('products', chosen)}
    />
  );

  return (
    <Page
      title={record?.name ?? t.add}
      badge={record && <ProductBadge status={record.status} />}
      back={{ to: '/events', label: t.title }}
      actions={record && <EventActions record={record} />}
    >
      <TabbedForm
        form={form}
        readOnly={!canEdit}
        tabs={[
          {
            key: 'details',
            label: common.details,
            fields: <Details form={form} record={record} />,
          },
          record && {
            key: 'media',
            label: t.tabs.media,
            view: (
              <MediaSection
                owner={{ kind: 'events', id: record.id }}
                title={t.tabs.media}
                readOnly={!canEdit}
              />
            ),
          },
          { key: 'tickets', label: t.tabs.tickets, fields: tickets },
          record &&
            canEdit && {
              key: 'history',
              label: common.history,
              view: <EventHistory id={record.id} />,
            },
        ]}
      />
    </Page>
  );
}

export function EventEditor(): ReactElement {
  return (
    <EditorRoute
      subject="Event"
      queryKey="events"
      load={(id) => bodyOf(api.GET('/api/v1/events/{id}', { params: { path: { id } } }))}
    >
      {(record) => <Editor record={record} />}
    </EditorRoute>
  );
}
