import { Select, Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Locale } from '../../../../shared/language';
import type { Phone } from '../../../../shared/phone';
import { api, bodyOf } from '../../../api/client';
import { contentTexts } from '../../../kit/content/texts';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { foldedSearch, optionsFrom } from '../../../kit/inputs/options';
import { PhoneInput } from '../../../kit/inputs/phone-input';
import type { Named } from '../../../kit/inputs/picker';
import { useLanguage, useTexts } from '../../../kit/language';
import type { Product } from '../../offer/products/queries';
import { sectionTexts } from '../../offer/products/section-texts';
import { reservationTexts } from './texts';

export interface DetailValues {
  contact: { name: string; email: string; phone: Phone };
  locale: Locale;
  pickUpPlaceId: string | null;
  hotel: string;
  room: string;
  flight: string;
  note: string;
}

interface DetailInputsProps<Values> {
  form: RecordForm<Values>;
  product: Product;
  /** The product's questions must be answered now. */
  insists: boolean;
  /** The place that the reservation has, which the product may since have dropped. */
  place?: Named;
}

/** The contact, and how the party is met. */
export function DetailInputs<Values extends DetailValues>({
  product,
  insists,
  place,
  ...props
}: DetailInputsProps<Values>): ReactElement {
  const form = props.form as unknown as RecordForm<DetailValues>;
  const t = useTexts(reservationTexts);
  const { locales } = useTexts(contentTexts);
  const { questions } = useTexts(sectionTexts).rules;
  const { data: points } = useQuery({
    queryKey: ['products', product.id, 'points', 'choices', useLanguage()],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/products/{id}/points', { params: { path: { id: product.id } } })),
  });
  const picksUp = points !== undefined && points.transferType !== 'MEETING_POINT';
  const places = new Map([
    ...(place ? [[place.id, place.name] as const] : []),
    ...(points?.pickUpPlaces ?? []).map(
      (each) =>
        [each.place.id, `${each.place.name} · ${t.minutesBefore(each.minutesBefore)}`] as const,
    ),
    ...(points?.meetingPoints ?? []).map(
      (each) => [each.place.id, `${each.place.name} · ${t.meeting}`] as const,
    ),
  ]);
  const asked = (['HOTEL', 'FLIGHT'] as const).filter(
    (each) => product.questions.includes(each) || (each === 'HOTEL' && picksUp),
  );

  return (
    <>
      <FieldRow>
        <TextInput
          label={t.fields.contactName}
          required
          autoComplete="off"
          {...form.getInputProps('contact.name')}
        />
        <Select
          label={t.fields.locale}
          allowDeselect={false}
          data={optionsFrom(locales)}
          {...form.getInputProps('locale')}
        />
      </FieldRow>
      <FieldRow>
        <TextInput
          label={t.fields.contactEmail}
          inputMode="email"
          autoComplete="off"
          {...form.getInputProps('contact.email')}
        />
        <PhoneInput
          label={t.fields.contactPhone}
          autoComplete="off"
          {...form.getInputProps('contact.phone')}
        />
      </FieldRow>
      {places.size > (picksUp ? 0 : 1) && (
        <Select
          label={t.fields.pickUpPlace}
          searchable
          selectFirstOptionOnChange
          filter={foldedSearch}
          data={[...places].map(([value, label]) => ({ value, label }))}
          {...form.getInputProps('pickUpPlaceId')}
        />
      )}
      <FieldRow>
        {asked.map((each) => (
          <TextInput
            key={each}
            label={questions[each]}
            required={insists && product.questions.includes(each)}
            autoComplete="off"
            {...form.getInputProps(each.toLowerCase())}
          />
        ))}
        <TextInput label={t.fields.room} autoComplete="off" {...form.getInputProps('room')} />
      </FieldRow>
      <Textarea label={t.fields.note} rows={2} {...form.getInputProps('note')} />
    </>
  );
}
