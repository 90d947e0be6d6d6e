import { Checkbox, Fieldset, Input, Stack } from '@mantine/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { GUEST_QUESTIONS } from '../../../../shared/offer/availability/questions';
import { type GuestTypeCode, MAX_GUESTS } from '../../../../shared/offer/products/enums';
import { useTexts } from '../../../kit/language';
import { guestValues } from '../../booking/reservations/guests-form';
import { Counter } from '../../offer/availability/counter';
import {
  GuestAnswers,
  GuestNameInput,
  type GuestQuestion,
} from '../../offer/availability/guest-answer';
import { saleTexts } from '../../offer/availability/texts';
import type { GuestDetails, TripChoices, TripGuest } from '../../offer/availability/use-trip';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { AddRow } from '../../offer/products/section-form';
import classes from './portal.module.css';
import type { AgentProduct, AgentReservation } from './queries';
import { portalTexts } from './texts';

type Party = Pick<TripChoices, 'party' | 'details'>;

/** One past the limit is enough to be refused with it. */
function guestsIn({ guestTypes }: AgentProduct, party: Party['party']): TripGuest[] {
  return guestTypes.flatMap(({ type }) =>
    Array.from({ length: Math.min(party[type] ?? 0, MAX_GUESTS + 1) }, (_, index) => ({
      key: `${type}-${index}`,
      type,
    })),
  );
}

/** The counted guests with their answers, as a request has them. */
export function guestInputsOf(
  product: AgentProduct,
  { party, details }: Party,
): (GuestDetails & { type: GuestTypeCode })[] {
  return guestsIn(product, party).map(({ key, type }) => ({ type, ...details[key] }));
}

function questionsOf({ questions, hasCitizenDiscount }: AgentProduct): GuestQuestion[] {
  return (Object.keys(GUEST_QUESTIONS) as GuestQuestion[]).filter(
    (each) => questions.includes(each) || (each === 'NATIONALITY' && hasCitizenDiscount),
  );
}

interface Staying {
  stayingIds: string[];
  /** Corrections, by the guest's id. */
  answers: TripChoices['details'];
}

interface StayingInputsProps {
  guests: AgentReservation['guests'];
  product: AgentProduct;
  values: Staying;
  errors: Record<string, ReactNode>;
  onChange: (changes: Partial<Staying>) => void;
}

/** Which of a reservation's guests are still coming and, when asked for, their names and answers. */
export function StayingInputs({
  guests,
  product,
  values: { stayingIds, answers },
  errors,
  onChange,
}: StayingInputsProps): ReactElement {
  const t = useTexts(portalTexts);
  const sale = useTexts(saleTexts);
  const { types } = useTexts(guestTypeTexts);
  const [isAsked, setIsAsked] = useState(false);
  const numbered = guests.map((guest, index) => ({
    guest,
    label: sale.nthGuest(index + 1, types[guest.type]),
  }));
  const staying = numbered.filter(({ guest }) => stayingIds.includes(guest.id));
  const questions = questionsOf(product);
  const hasFault = staying.some((_, index) =>
    Object.keys(errors).some((path) => path.startsWith(`guests.${index}.`)),
  );
  return (
    <>
      <Checkbox.Group
        label={t.staying}
        value={stayingIds}
        onChange={(ids) => onChange({ stayingIds: ids })}
      >
        <Stack gap="sm" mt="xs">
          {numbered.map(({ guest: { id, name }, label }) => (
            <Checkbox key={id} size="md" value={id} label={name ?? label} />
          ))}
        </Stack>
      </Checkbox.Group>
      {isAsked || hasFault ? (
        staying.map(({ guest, label }, index) => {
          const props = {
            index,
            errors,
            value: answers[guest.id] ?? guestValues(guest),
            onChange: (own: GuestDetails) => onChange({ answers: { ...answers, [guest.id]: own } }),
          };
          return (
            <Fieldset key={guest.id} legend={label} p="xs">
              <div className={questions.length > 0 ? classes.pair : undefined}>
                <GuestNameInput {...props} />
                <GuestAnswers questions={questions} required={product.questions} {...props} />
              </div>
            </Fieldset>
          );
        })
      ) : (
        <AddRow onClick={() => setIsAsked(true)}>{t.correctGuests}</AddRow>
      )}
    </>
  );
}

interface PartyInputsProps {
  label: string;
  product: AgentProduct;
  values: Party;
  errors: Record<string, ReactNode>;
  /** How many guests come before these in the request. */
  first?: number;
  onChange: (changes: Partial<Party>) => void;
}

/** A count for each type of guest, and then what the product asks of each guest. */
export function PartyInputs({
  label,
  product,
  values,
  errors,
  first = 0,
  onChange,
}: PartyInputsProps): ReactElement {
  const sale = useTexts(saleTexts);
  const { types, ageRange } = useTexts(guestTypeTexts);
  const { party, details } = values;
  const questions = questionsOf(product);
  return (
    <>
      <Input.Wrapper role="group" aria-label={label} data-path="guests" error={errors.guests}>
        <div className={classes.pair}>
          {product.guestTypes.map(({ type, minAge, maxAge }) => (
            <Counter
              key={type}
              label={types[type]}
              description={ageRange(minAge, maxAge)}
              value={party[type]}
              onChange={(count) => onChange({ party: { ...party, [type]: count } })}
            />
          ))}
        </div>
      </Input.Wrapper>
      {questions.length > 0 &&
        guestsIn(product, party).map(({ key, type }, index) => (
          <Fieldset key={key} legend={sale.nthGuest(first + index + 1, types[type])} p="xs">
            <div className={questions.length > 1 ? classes.pair : undefined}>
              <GuestAnswers
                questions={questions}
                required={product.questions}
                index={first + index}
                errors={errors}
                value={details[key] ?? {}}
                onChange={(own) => onChange({ details: { ...details, [key]: own } })}
              />
            </div>
          </Fieldset>
        ))}
    </>
  );
}
