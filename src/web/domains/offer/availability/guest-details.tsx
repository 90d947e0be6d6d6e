import { Fieldset, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { GUEST_QUESTIONS } from '../../../../shared/offer/availability/questions';
import { useTexts } from '../../../kit/language';
import { guestTypeTexts } from '../products/guest-type-texts';
import type { Product } from '../products/queries';
import { AddRow } from '../products/section-form';
import { GuestAnswers, GuestNameInput, type GuestQuestion } from './guest-answer';
import classes from './availability.module.css';
import { saleTexts } from './texts';
import type { GuestDetails, Trip, TripChoices } from './use-trip';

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

  const [isWanted, setWanted] = useState(() => Object.keys(details).length > 0);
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

  const propsOf = (key: string, index: number) => ({
    index,
    errors,
    value: details[key] ?? {},
    onChange: (own: GuestDetails) => onChange({ ...details, [key]: own }),
  });

  return (
    <>
      {' '}
      {shown.length > 0 &&
        trip.guests.map(({ key, type }, index) => (
          <Fieldset key={key} legend={t.nthGuest(index + 1, types[type])} py="xs">
            <div className={classes.party}>
              {isWanted && <GuestNameInput {...propsOf(key, index)} />}
              <GuestAnswers
                questions={shown}
                required={product.questions}
                {...propsOf(key, index)}
              />
            </div>
          </Fieldset>
        ))}
      {!isWanted && <AddRow onClick={() => setWanted(true)}>{t.guestDetails}</AddRow>}
      {shown.includes('BIRTH_DATE') && (
        <Text size="xs" c="dimmed">
          {t.detailsHint}
        </Text>
      )}
    </>
  );
}
