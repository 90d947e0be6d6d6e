import { Select, type SelectProps, Textarea, TextInput } from '@mantine/core';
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
  /** The place that the reservation has, which the product may since have dropped. */
  place?: Named;
}

interface StartPlaces {
  picksUp: boolean;
  /** Empty where there is nothing to choose. */
  options: { value: string; label: string }[];
}

/** Where a party can be met. `place` is one more, which the product may have dropped. */
export function useStartPlaces(productId: string, place?: Named): StartPlaces {
  const t = useTexts(reservationTexts);
  const { data: points } = useQuery({
    queryKey: ['products', productId, 'points', 'choices', useLanguage()],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/products/{id}/points', { params: { path: { id: productId } } })),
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
  const options = [...places].map(([value, label]) => ({ value, label }));
  return { picksUp, options: places.size > (picksUp ? 0 : 1) ? options : [] };
}

export function StartPlaceSelect(props: SelectProps): ReactElement {
  const { fields } = useTexts(reservationTexts);
  return (
    <Select
      label={fields.pickUpPlace}
      searchable
      selectFirstOptionOnChange
      filter={foldedSearch}
      {...props}
    />
  );
}

export function LocaleSelect(props: SelectProps): ReactElement {
  const { fields } = useTexts(reservationTexts);
  const { locales } = useTexts(contentTexts);
  return (
    <Select label={fields.locale} allowDeselect={false} data={optionsFrom(locales)} {...props} />
  );
}

/** The contact, and how the party is met. */
export function DetailInputs<Values extends DetailValues>({
  product,
  place,
  ...props
}: DetailInputsProps<Values>): ReactElement {
  const form = props.form as unknown as RecordForm<DetailValues>;
  const t = useTexts(reservationTexts);
  const { questions } = useTexts(sectionTexts).rules;
  const { picksUp, options } = useStartPlaces(product.id, place);
  // The desk takes a hotel for any product, so one that was given can always be corrected.
  const hasHotel = picksUp || form.getInitialValues().hotel !== '';
  const asked = (['HOTEL', 'FLIGHT'] as const).filter(
    (each) => product.questions.includes(each) || (each === 'HOTEL' && hasHotel),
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
        <LocaleSelect {...form.getInputProps('locale')} />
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
      {options.length > 0 && (
        <StartPlaceSelect data={options} {...form.getInputProps('pickUpPlaceId')} />
      )}
      <FieldRow>
        {asked.map((each) => (
          <TextInput
            key={each}
            label={questions[each]}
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
