import { TextInput } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { Question } from '../../../../shared/offer/products/booking-rules';
import { GUEST_QUESTIONS } from '../../../../shared/offer/availability/questions';
import { CountryInput } from '../../../kit/inputs/country-input';
import { DateInput } from '../../../kit/inputs/date-input';
import { IntegerInput } from '../../../kit/inputs/integer-input';
import { useTexts } from '../../../kit/language';
import { sectionTexts } from '../products/section-texts';
import { saleTexts } from './texts';
import type { GuestDetails } from './use-trip';

export type GuestQuestion = keyof typeof GUEST_QUESTIONS;

interface GuestAnswersProps {
  questions: GuestQuestion[];
  required?: readonly Question[];
  /** The guest's place in the request, by which its faults are named. */
  index: number;
  value: GuestDetails;
  errors: Record<string, ReactNode>;
  onChange: (value: GuestDetails) => void;
}

/** An input for each of these questions to one guest. */
export function GuestAnswers({
  questions,
  required = [],
  index,
  value,
  errors,
  onChange,
}: GuestAnswersProps): ReactElement[] {
  const { questions: labels } = useTexts(sectionTexts).rules;
  return questions.map((question) => {
    const name = GUEST_QUESTIONS[question];
    const path = `guests.${index}.${name}`;
    const set = (answer: string | number | null): void => onChange({ ...value, [name]: answer });
    const props = {
      label: labels[question],
      required: required.includes(question),
      'data-path': path,
      error: errors[path],
    };

    if (name === 'birthDate')
      return <DateInput key={name} {...props} value={value[name]} onChange={set} />;
    if (name === 'nationality')
      return <CountryInput key={name} {...props} value={value[name] ?? null} onChange={set} />;
    if (name === 'passport')
      return (
        <TextInput
          key={name}
          {...props}
          autoComplete="off"
          value={value[name] ?? ''}
          onChange={({ currentTarget }) => set(currentTarget.value)}
        />
      );
    return <IntegerInput key={name} {...props} value={value[name]} onChange={set} />;
  });
}

export function GuestNameInput({
  index,
  value,
  errors,
  onChange,
}: Omit<GuestAnswersProps, 'questions'>): ReactElement {
  const path = `guests.${index}.name`;
  return (
    <TextInput
      label={useTexts(saleTexts).guestName}
      autoComplete="off"
      data-path={path}
      error={errors[path]}
      value={value.name ?? ''}
      onChange={({ currentTarget }) => onChange({ ...value, name: currentTarget.value })}
    />
  );
}
