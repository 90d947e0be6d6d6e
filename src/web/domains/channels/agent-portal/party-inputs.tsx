import { Fieldset, Input } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { GUEST_QUESTIONS } from '../../../../shared/offer/availability/questions';
import { type GuestTypeCode, MAX_GUESTS } from '../../../../shared/offer/products/enums';
import { useTexts } from '../../../kit/language';
import { Counter } from '../../offer/availability/counter';
import { GuestAnswers, type GuestQuestion } from '../../offer/availability/guest-answer';
import { saleTexts } from '../../offer/availability/texts';
import type { GuestDetails, TripChoices, TripGuest } from '../../offer/availability/use-trip';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import classes from './portal.module.css';
import type { AgentProduct } from './queries';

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
  const questions = (Object.keys(GUEST_QUESTIONS) as GuestQuestion[]).filter(
    (each) =>
      product.questions.includes(each) || (each === 'NATIONALITY' && product.hasCitizenDiscount),
  );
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
