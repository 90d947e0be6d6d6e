import { Input, Select } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import type { When } from '../../../../shared/offer/quota/when';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { Findings } from '../../../kit/findings';
import { FieldRow } from '../../../kit/form/form';
import { DateInput } from '../../../kit/inputs/date-input';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { guestTypeTexts } from '../products/guest-type-texts';
import type { Product } from '../products/queries';
import { Counter } from './counter';
import { DepartureChoice } from './departure-choice';
import { GuestDetailFields } from './guest-details';
import classes from './sales.module.css';
import { saleTexts } from './texts';
import type { Trip, TripChoices } from './use-trip';

interface TripFieldsProps {
  product: Product;
  trip: Trip;
  choices: TripChoices;
  errors?: Record<string, ReactNode>;
  nextFree?: When[];
  onChange: (changes: Partial<TripChoices>) => void;
}

function PartyFields({ trip, choices, errors, onChange }: TripFieldsProps): ReactElement {
  const t = useTexts(saleTexts);
  const guestTexts = useTexts(guestTypeTexts);
  return (
    <Input.Wrapper role="group" aria-label={t.guests} data-path="guests" error={errors?.guests}>
      <QueryResult query={trip.queries.guestTypes}>
        {({ items }) => (
          <div className={classes.party}>
            {items.map(({ type, minAge, maxAge }) => (
              <Counter
                key={type}
                label={guestTexts.types[type]}
                description={`${guestTexts.ages}: ${guestTexts.ageRange(minAge, maxAge)}`}
                value={choices.party[type]}
                onChange={(count) => onChange({ party: { ...choices.party, [type]: count } })}
              />
            ))}
          </div>
        )}
      </QueryResult>
    </Input.Wrapper>
  );
}

interface ExtraFieldsProps extends Pick<TripFieldsProps, 'errors'> {
  trip: Pick<Trip, 'extras'>;
  choices: Pick<TripChoices, 'extras'>;
  onChange: (changes: Pick<TripChoices, 'extras'>) => void;
}

export function ExtraFields({ trip, choices, errors, onChange }: ExtraFieldsProps): ReactNode {
  const t = useTexts(saleTexts);
  const { types } = useTexts(guestTypeTexts);
  if (trip.extras.length === 0) return null;
  return (
    <Input.Wrapper role="group" aria-label={t.extras} data-path="extras" error={errors?.extras}>
      <div className={classes.party}>
        {trip.extras.map(({ key, package: { name }, guestType }) => (
          <Counter
            key={key}
            label={guestType ? `${name} · ${types[guestType]}` : name}
            value={choices.extras[key]}
            onChange={(count) => onChange({ extras: { ...choices.extras, [key]: count } })}
          />
        ))}
      </div>
    </Input.Wrapper>
  );
}

export function TripFields(props: TripFieldsProps): ReactElement {
  const { product, trip, choices, errors = {}, onChange } = props;
  const t = useTexts(saleTexts);
  const { packages, departures } = trip.queries;
  if (!packages.data) return <QueryResult query={packages}>{() => null}</QueryResult>;
  if (trip.primaries.length === 0)
    return (
      <Findings findings={[{ message: t.noPackage, fix: editorPath(product.id, 'packages') }]} />
    );

  return (
    <>
      <FieldRow>
        <Select
          label={t.package}
          required
          allowDeselect={false}
          data-path="packageId"
          data={trip.primaries.map(({ id, name }) => ({ value: id, label: name }))}
          value={trip.packageId}
          error={errors.packageId}
          onChange={(packageId) => onChange({ packageId })}
        />
        <DateInput
          label={t.date}
          required
          data-path="date"
          value={choices.date}
          error={errors.date}
          onChange={(date) => onChange({ date })}
        />
      </FieldRow>
      {departures.isEnabled && (
        <QueryResult query={departures}>
          {(found) => (
            <DepartureChoice
              departures={found}
              date={choices.date}
              time={trip.time}
              timeZone={product.timeZone}
              error={errors.time}
              onTime={(time) => onChange({ time })}
              onDate={(date) => onChange({ date })}
              nextFree={props.nextFree}
              onPick={({ date, time }) => onChange({ date, time })}
            />
          )}
        </QueryResult>
      )}
      <PartyFields {...props} />
      <ExtraFields {...props} />
      <GuestDetailFields
        product={product}
        trip={trip}
        details={choices.details}
        errors={errors}
        onChange={(details) => onChange({ details })}
      />
    </>
  );
}
