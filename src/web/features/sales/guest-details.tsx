import { Fieldset, Text, TextInput } from '@mantine/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { GUEST_QUESTIONS } from '../../../shared/features/sales/questions';
import { CountryInput } from '../../kit/inputs/country-input';
import { DateInput } from '../../kit/inputs/date-input';
import { IntegerInput } from '../../kit/inputs/integer-input';
import { useTexts } from '../../kit/language';
import { guestTypeTexts } from '../products/guest-type-texts';
import type { Product } from '../products/queries';
import { AddRow } from '../products/section-form';
import { sectionTexts } from '../products/section-texts';
import classes from './sales.module.css';
import { saleTexts } from './texts';
import type { Trip, TripChoices } from './use-trip';

type GuestQuestion = keyof typeof GUEST_QUESTIONS;

interface GuestDetailsProps {
  product: Product;
  trip: Trip;
  details: TripChoices['details'];
  errors: Record<string, ReactNode>;
  onChange: (details: TripChoices['details']) => void;
}

/** What the product asks of each guest, and on request what can change the price or the answer. */
export function GuestDetailFields({
  product,
  trip,
  details,
  errors,
  onChange,
}: GuestDetailsProps): ReactNode {
  const t = useTexts(saleTexts);
  const { types } = useTexts(guestTypeTexts);
  const { questions: labels } = useTexts(sectionTexts).rules;
  const [isWanted, setWanted] = useState(false);
  if (trip.guests.length === 0) return null;

  const hasHeights = trip.queries.guestTypes.data?.items.some(
    ({ minHeight, maxHeight }) => minHeight ?? maxHeight,
  );
  const offered: Partial<Record<GuestQuestion, boolean>> = {
    NATIONALITY: product.citizenDiscount !== null,
    BIRTH_DATE: isWanted,
    HEIGHT: isWanted && hasHeights,
  };
  const shown = (Object.keys(GUEST_QUESTIONS) as GuestQuestion[]).filter(
    (each) => product.questions.includes(each) || offered[each],
  );

  function inputOf(question: GuestQuestion, key: string, index: number): ReactElement {
    const name = GUEST_QUESTIONS[question];
    const path = `guests.${index}.${name}`;
    const own = details[key] ?? {};
    const set = (value: string | number | null): void =>
      onChange({ ...details, [key]: { ...own, [name]: value } });
    const props = {
      label: labels[question],
      required: product.questions.includes(question),
      'data-path': path,
      error: errors[path],
    };

    if (name === 'birthDate')
      return <DateInput key={name} {...props} value={own[name]} onChange={set} />;
    if (name === 'nationality')
      return <CountryInput key={name} {...props} value={own[name] ?? null} onChange={set} />;
    if (name === 'passport')
      return (
        <TextInput
          key={name}
          {...props}
          autoComplete="off"
          value={own[name] ?? ''}
          onChange={({ currentTarget }) => set(currentTarget.value)}
        />
      );
    return <IntegerInput key={name} {...props} value={own[name]} onChange={set} />;
  }

  return (
    <>
      {shown.length > 0 &&
        trip.guests.map(({ key, type }, index) => (
          <Fieldset key={key} legend={t.nthGuest(index + 1, types[type])} py="xs">
            <div className={classes.party}>
              {shown.map((question) => inputOf(question, key, index))}
            </div>
          </Fieldset>
        ))}
      {!isWanted && !(product.questions.includes('BIRTH_DATE') && !hasHeights) && (
        <AddRow onClick={() => setWanted(true)}>{t.guestDetails}</AddRow>
      )}
      {shown.includes('BIRTH_DATE') && (
        <Text size="xs" c="dimmed">
          {t.detailsHint}
        </Text>
      )}
    </>
  );
}
