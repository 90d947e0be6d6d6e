import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { Locale } from '../../../../shared/language';
import type { Phone } from '../../../../shared/phone';
import { contentTexts } from '../../../kit/content/texts';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { optionsFrom } from '../../../kit/inputs/options';
import { PhoneInput } from '../../../kit/inputs/phone-input';
import type { Named } from '../../../kit/inputs/picker';
import { useTexts } from '../../../kit/language';
import { sectionTexts } from '../../offer/products/section-texts';
import classes from './portal.module.css';
import type { AgentProduct } from './queries';
import { portalTexts } from './texts';

interface ContactValues {
  contact: { name: string; email: string; phone: Phone };
  locale: Locale;
  room: string;
  pickUpPlaceId: string | null;
  hotel: string;
  flight: string;
}

export function asksHotel({ picksUp, questions }: AgentProduct): boolean {
  return picksUp || questions.includes('HOTEL');
}

interface ContactInputsProps<Values> {
  form: RecordForm<Values>;
  product: AgentProduct;
  /** The place that the reservation has, which the product may since have dropped. */
  place?: Named;
  /** Drawn beside the room. */
  children: ReactNode;
}

/** Who the guest is, and where they are met. */
export function ContactInputs<Values extends ContactValues>({
  product,
  place,
  children,
  ...props
}: ContactInputsProps<Values>): ReactElement {
  const form = props.form as unknown as RecordForm<ContactValues>;
  const t = useTexts(portalTexts);
  const { questions } = useTexts(sectionTexts).rules;
  const { locales } = useTexts(contentTexts);
  const places = new Map(
    [...(place ? [place] : []), ...product.places].map(({ id, name }) => [id, name]),
  );
  const needsHotel = product.questions.includes('HOTEL');

  return (
    <>
      <TextInput
        label={t.name}
        required
        autoComplete="off"
        autoCapitalize="words"
        {...form.getInputProps('contact.name')}
      />
      <div className={classes.pair}>
        <TextInput label={t.room} autoComplete="off" {...form.getInputProps('room')} />
        {children}
      </div>
      <PhoneInput label={t.phone} autoComplete="off" {...form.getInputProps('contact.phone')} />
      <NativeSelect
        label={t.locale}
        data={optionsFrom(locales)}
        {...form.getInputProps('locale')}
      />
      {places.size > (product.picksUp ? 0 : 1) && (
        <NativeSelect
          label={t.place}
          data={[
            { value: '', label: t.noPlace },
            ...[...places].map(([value, label]) => ({ value, label })),
          ]}
          {...form.getInputProps('pickUpPlaceId')}
          value={form.values.pickUpPlaceId ?? ''}
          onChange={({ currentTarget }) =>
            form.setFieldValue('pickUpPlaceId', currentTarget.value || null)
          }
        />
      )}
      {asksHotel(product) && (
        <TextInput
          label={questions.HOTEL}
          required={needsHotel}
          autoComplete="off"
          {...form.getInputProps('hotel')}
        />
      )}
      {product.questions.includes('FLIGHT') && (
        <TextInput
          label={questions.FLIGHT}
          required
          autoComplete="off"
          {...form.getInputProps('flight')}
        />
      )}
    </>
  );
}
