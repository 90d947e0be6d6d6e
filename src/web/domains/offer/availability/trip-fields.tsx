import { Alert, Input, Select, Stack, Text } from '@mantine/core';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { When } from '../../../../shared/offer/quota/when';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { GUEST_TYPES } from '../../../../shared/offer/products/enums';
import { Findings } from '../../../kit/findings';
import { FieldRow } from '../../../kit/form/form';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { guestTypeTexts } from '../products/guest-type-texts';
import type { Product } from '../products/queries';
import { Counter } from './counter';
import { DepartureChoice } from './departure-choice';
import classes from './availability.module.css';
import { saleTexts } from './texts';
import { TravelDateInput } from './travel-date-input';
import type { Trip, TripChoices } from './use-trip';

interface TripFieldsProps {
  product: Product;
  trip: Trip;
  choices: TripChoices;
  errors?: Record<string, ReactNode>;
  nextFree?: When[];
  focusesDate?: boolean;
  onChange: (changes: Partial<TripChoices>) => void;
}

interface FocusProps {
  tabIndex: number;
  onFocus: () => void;
}

/** The guests and their extras are one Tab stop, and the left and right arrows move between them. */
function PartyFields(props: TripFieldsProps): ReactElement {
  const { trip, choices, errors, onChange } = props;
  const t = useTexts(saleTexts);
  const guestTexts = useTexts(guestTypeTexts);
  const hintId = useId();
  const [focused, setFocused] = useState<string>();
  const keys = [
    ...(trip.queries.guestTypes.data?.items.map(({ type }) => type) ?? []),
    ...trip.extras.map(({ key }) => key),
  ];
  const offered = trip.queries.guestTypes.data?.items.map(({ type }) => type);
  // They were counted for another product, or came with an earlier reservation.
  const leftOut = GUEST_TYPES.filter(
    (type) => choices.party[type] && offered?.includes(type) === false,
  );
  const tabStop = keys.find((key) => key === focused) ?? keys[0];
  const focusPropsOf = (key: string): FocusProps => ({
    tabIndex: key === tabStop ? 0 : -1,
    onFocus: () => setFocused(key),
  });

  function moveFocus(event: KeyboardEvent<HTMLElement>): void {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by || event.shiftKey || event.altKey || event.metaKey) return;
    const inputs = [...event.currentTarget.querySelectorAll('input')];
    const next = inputs[inputs.findIndex((input) => input === event.target) + by];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  return (
    <Stack gap="xs" onKeyDown={moveFocus}>
      <Input.Wrapper
        role="group"
        aria-label={t.guests}
        aria-describedby={hintId}
        data-path="guests"
        error={errors?.guests}
      >
        <QueryResult query={trip.queries.guestTypes}>
          {({ items }) => (
            <div className={classes.party}>
              {items.map(({ type, minAge, maxAge }) => (
                <Counter
                  key={type}
                  {...focusPropsOf(type)}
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
      {leftOut.length > 0 && (
        <Alert role="status" color="yellow" py="xs">
          {t.leftOut(
            leftOut.map((type) => `${choices.party[type]} × ${guestTexts.types[type]}`).join(', '),
          )}
        </Alert>
      )}
      <ExtraFields {...props} focusPropsOf={focusPropsOf} />
      <Text id={hintId} size="xs" c="dimmed" className={classes.keys}>
        {t.partyHint}
      </Text>
    </Stack>
  );
}

interface ExtraFieldsProps extends Pick<TripFieldsProps, 'errors'> {
  trip: Pick<Trip, 'extras'>;
  choices: Pick<TripChoices, 'extras'>;
  onChange: (changes: Pick<TripChoices, 'extras'>) => void;
  focusPropsOf?: (key: string) => FocusProps;
}

export function ExtraFields({
  trip,
  choices,
  errors,
  onChange,
  focusPropsOf,
}: ExtraFieldsProps): ReactNode {
  const t = useTexts(saleTexts);
  const { types } = useTexts(guestTypeTexts);
  if (trip.extras.length === 0) return null;
  return (
    <Input.Wrapper role="group" aria-label={t.extras} data-path="extras" error={errors?.extras}>
      <div className={classes.party}>
        {trip.extras.map(({ key, package: { name }, guestType }) => (
          <Counter
            key={key}
            {...focusPropsOf?.(key)}
            label={guestType ? `${name} · ${types[guestType]}` : name}
            value={choices.extras[key]}
            onChange={(count) => onChange({ extras: { ...choices.extras, [key]: count } })}
          />
        ))}
      </div>
    </Input.Wrapper>
  );
}

/**
 * Stands in the Tab order for inputs that are still loading, and then passes the focus on. Without it a
 * quick Tab would skip them, and a time would be typed as the number of adults.
 */
function AwaitedStop({
  isLoading,
  children,
}: {
  isLoading: boolean;
  children: ReactNode;
}): ReactElement {
  const stop = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const own = stop.current;
    if (isLoading || !own || document.activeElement !== own) return;
    [own, own.nextElementSibling]
      .flatMap((each) => [...(each?.querySelectorAll<HTMLElement>('input, button') ?? [])])
      .find((each) => each.tabIndex === 0 && each.checkVisibility())
      ?.focus();
  }, [isLoading]);
  return (
    <div ref={stop} tabIndex={isLoading ? 0 : -1} style={{ outline: 'none' }}>
      {children}
    </div>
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
          tabIndex={trip.primaries.length > 1 ? undefined : -1}
          data={trip.primaries.map(({ id, name }) => ({ value: id, label: name }))}
          value={trip.packageId}
          error={errors.packageId}
          onChange={(packageId) => onChange({ packageId })}
        />
        <TravelDateInput
          packageId={trip.packageId}
          way={trip.way}
          timeZone={product.timeZone}
          autoFocus={props.focusesDate}
          label={t.date}
          required
          data-path="date"
          value={choices.date}
          error={errors.date}
          onChange={(date) => onChange({ date })}
        />
      </FieldRow>
      {departures.isEnabled && (
        <AwaitedStop isLoading={departures.isLoading}>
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
        </AwaitedStop>
      )}
      <PartyFields {...props} />
    </>
  );
}
