import { Alert, Text, TextInput } from '@mantine/core';
import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { extraInputsOf } from '../../../../shared/booking/reservations/extras';
import {
  agentCancelInput,
  agentChangeFields,
  type AgentChangeFields,
  agentDetailFields,
} from '../../../../shared/channels/agent-portal/reservation-schemas';
import { localTime } from '../../../../shared/fields';
import { dateOfMinute } from '../../../../shared/offer/quota/rules';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { Findings } from '../../../kit/findings';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { TimeInput } from '../../../kit/inputs/time-input';
import { useTexts } from '../../../kit/language';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { phoneValue } from '../../../kit/inputs/phone-value';
import { guestValues } from '../../booking/reservations/guests-form';
import { Amounts } from '../../offer/availability/amounts';
import { saleTexts } from '../../offer/availability/texts';
import { ExtraFields } from '../../offer/availability/trip-fields';
import {
  chosenExtras,
  extraKey,
  extrasOnOffer,
  type TripChoices,
} from '../../offer/availability/use-trip';
import { ContactInputs } from './contact-inputs';
import { AgentDateInput, DepartureCards, keyOf } from './departure-inputs';
import { guestInputsOf, PartyInputs, StayingInputs } from './party-inputs';
import { type AgentProduct, type AgentReservation, useProductDepartures } from './queries';
import { portalTexts } from './texts';

type Preview = UseQueryResult<Schemas['AgentPreview']>;

export interface AgentFormProps {
  reservation: AgentReservation;
  product: AgentProduct;
}

/** A preview is never refetched by itself, so what is confirmed is what was read. */
const AS_READ = { staleTime: 'static', gcTime: 0 } as const;

function useChangePreview({ id, version }: AgentReservation, change: unknown): Preview {
  const parsed = agentChangeFields.safeParse(change).data;
  // Names and passports change no price, so typing them asks for no new preview.
  const body = parsed && {
    ...parsed,
    guests: parsed.guests?.map(({ name, passport, ...guest }) => guest),
  };
  return useQuery({
    queryKey: ['agent', 'change-preview', id, version, body],
    queryFn: body
      ? () =>
          bodyOf(
            api.POST('/api/v1/agent/reservations/{id}/changes/preview', {
              params: { path: { id } },
              body,
            }),
          )
      : skipToken,
    placeholderData: body && keepPreviousData,
    ...AS_READ,
  });
}

/** Until the preview of this very change is on the screen, the charge that was read is the present one. */
function chargeRead({ charged }: AgentReservation, preview: Preview): number {
  return preview.data?.charged ?? charged;
}

function sendChange(
  reservation: AgentReservation,
  change: AgentChangeFields,
  version: number,
  preview: Preview,
): Promise<unknown> {
  return bodyOf(
    api.POST('/api/v1/agent/reservations/{id}/changes', {
      params: { path: { id: reservation.id } },
      body: { ...change, version, expectedCharge: chargeRead(reservation, preview) },
    }),
  );
}

function Outcome({
  reservation,
  preview,
}: {
  reservation: AgentReservation;
  preview: Preview;
}): ReactElement {
  const t = useTexts(portalTexts);
  const format = useFormat();
  const money = (amount: number): string => format.money(amount, reservation.currency);
  return (
    <div aria-live="polite" aria-busy={preview.isPlaceholderData}>
      {preview.isEnabled && (
        <QueryResult query={preview}>
          {({ reasons, charged, kept, commission, handBack, collect, balance }) =>
            reasons.length > 0 ? (
              <Alert role="status" color="yellow">
                <Findings findings={reasons} />
              </Alert>
            ) : (
              <Amounts
                label={t.price}
                rows={[
                  [t.guestPays, money(charged)],
                  kept > 0 && [t.kept, money(kept)],
                  [t.youEarn, money(commission)],
                  balance !== 0 && [
                    balance > 0 ? t.onTheDay : t.supplierRefunds,
                    money(Math.abs(balance)),
                  ],
                ]}
                total={
                  collect + handBack === 0
                    ? [t.nothingNow, '']
                    : [collect > 0 ? t.collect : t.handBack, money(collect + handBack)]
                }
              />
            )
          }
        </QueryResult>
      )}
    </div>
  );
}

export function GuestsForm({ reservation, product }: AgentFormProps): ReactElement {
  const t = useTexts(portalTexts);
  const bought: TripChoices['extras'] = Object.fromEntries(
    extraInputsOf(reservation.quote).map((extra) => [extraKey(extra), extra.quantity]),
  );
  const answers: TripChoices['details'] = {};
  const newcomers: Pick<TripChoices, 'party' | 'details'> = { party: {}, details: {} };
  const form = useRecordForm({
    schema: agentChangeFields,
    version: reservation.version,
    initialValues: {
      stayingIds: reservation.guests.map(({ id }) => id),
      answers,
      ...newcomers,
      extras: bought,
    },
    toInput: (): unknown => change,
    save: (input, { version }): Promise<unknown> =>
      sendChange(reservation, input, version, preview),
    onRefused: (): unknown => preview.refetch(),
    done: t.changed,
  });
  const staying = reservation.guests.filter(({ id }) => form.values.stayingIds.includes(id));
  const added = guestInputsOf(product, form.values);
  const paying = [
    ...staying.map(({ type, pricedAs }) => pricedAs ?? type),
    ...added.map(({ type }) => type),
  ];
  const extras = extrasOnOffer(product.packages, [...new Set(paying)]);
  // Left alone, add-ons follow their guests.
  const isTouched = JSON.stringify(form.values.extras) !== JSON.stringify(bought);
  const change = {
    guests: [
      ...staying.map((guest) => ({ ...guestValues(guest), ...form.values.answers[guest.id] })),
      ...added,
    ],
    extras: isTouched ? chosenExtras(extras, form.values.extras) : undefined,
  };
  const preview = useChangePreview(reservation, change);

  return (
    <Form form={form}>
      <StayingInputs
        guests={reservation.guests}
        product={product}
        values={form.values}
        errors={form.errors}
        onChange={form.setValues}
      />
      <Text size="md" fw={550}>
        {t.addGuests}
      </Text>
      <PartyInputs
        label={t.addGuests}
        product={product}
        values={form.values}
        errors={form.errors}
        first={staying.length}
        onChange={form.setValues}
      />
      <ExtraFields
        trip={{ extras }}
        choices={form.values}
        errors={form.errors}
        onChange={form.setValues}
      />
      <Outcome reservation={reservation} preview={preview} />
    </Form>
  );
}

export function MoveForm({ reservation }: AgentFormProps): ReactElement {
  const t = useTexts(portalTexts);
  const sale = useTexts(saleTexts);
  const initialValues: { date: string | null; chosen: string; minute: string | null } = {
    date: reservation.date,
    chosen: keyOf(reservation),
    minute: reservation.time,
  };
  const form = useRecordForm({
    schema: agentChangeFields,
    version: reservation.version,
    initialValues,
    toInput: (): unknown => change,
    save: (input, { version }): Promise<unknown> =>
      sendChange(reservation, input, version, preview),
    onRefused: (): unknown => preview.refetch(),
    done: t.changed,
  });
  const { date, chosen, minute } = form.values;
  const query = useProductDepartures(reservation.product.id, date);
  const departures = query.data ?? [];
  const target =
    departures.find((each) => keyOf(each) === chosen) ??
    departures.find((each) => each.openingHours && each.package.id === reservation.package.id);
  const hours = target?.timeChoice && localTime.safeParse(minute).success && target.openingHours;
  const change = {
    departure: {
      packageId: target?.package.id,
      date: hours && date && minute ? dateOfMinute(date, hours, minute) : date,
      time: target?.timeChoice ? minute : target?.time,
    },
  };
  const preview = useChangePreview(reservation, change);

  return (
    <Form form={form} submitLabel={t.actions.move}>
      <AgentDateInput
        productId={reservation.product.id}
        description={t.movePrice}
        descriptionProps={undefined}
        {...form.getInputProps('date')}
        data-path="departure.date"
        error={form.errors['departure.date']}
      />
      <DepartureCards
        query={query}
        chosen={target}
        onChoose={(departure) => form.setFieldValue('chosen', keyOf(departure))}
        path="departure.packageId"
        error={form.errors['departure.packageId']}
      />
      {target?.timeChoice && (
        <TimeInput
          label={sale.minute}
          description={sale.minuteHints[target.timeChoice]}
          {...form.getInputProps('minute')}
          data-path="departure.time"
          error={form.errors['departure.time']}
        />
      )}
      <Outcome reservation={reservation} preview={preview} />
    </Form>
  );
}

export function DetailsForm({ reservation, product }: AgentFormProps): ReactElement {
  const t = useTexts(portalTexts);
  const { id, contact, pickUp, locale } = reservation;
  const form = useRecordForm({
    schema: agentDetailFields,
    version: reservation.version,
    initialValues: {
      contact: { name: contact.name, email: contact.email ?? '', phone: phoneValue(contact.phone) },
      locale,
      room: reservation.room ?? '',
      ticket: reservation.agentTicket ?? '',
      pickUpPlaceId: pickUp?.place.id ?? null,
      hotel: reservation.hotel ?? '',
      flight: reservation.flight ?? '',
    },
    save: (input, { version }) =>
      bodyOf(
        api.PUT('/api/v1/agent/reservations/{id}', {
          params: { path: { id } },
          body: { ...input, version },
        }),
      ),
  });
  return (
    <Form form={form}>
      <ContactInputs form={form} product={product} place={pickUp?.place}>
        <TextInput label={t.ticket} autoComplete="off" {...form.getInputProps('ticket')} />
      </ContactInputs>
      <TextInput
        label={t.email}
        inputMode="email"
        autoComplete="off"
        {...form.getInputProps('contact.email')}
      />
    </Form>
  );
}

export function CancelForm({ reservation }: AgentFormProps): ReactElement {
  const t = useTexts(portalTexts);
  const { id, version, mayChange } = reservation;
  const params = { path: { id } };
  const preview = useQuery({
    queryKey: ['agent', 'cancel-preview', id, version],
    queryFn: () => bodyOf(api.GET('/api/v1/agent/reservations/{id}/cancel-preview', { params })),
    enabled: mayChange,
    ...AS_READ,
  });
  const form = useRecordForm({
    schema: agentCancelInput,
    version,
    initialValues: {},
    save: (_input, attempt) =>
      // With no preview on the screen, only a cancellation that costs nothing goes through.
      bodyOf(
        api.POST('/api/v1/agent/reservations/{id}/cancel', {
          params,
          body: { ...attempt, expectedCharge: preview.data?.charged ?? 0 },
        }),
      ),
    onRefused: () => preview.refetch(),
    done: t.cancelled,
  });
  return (
    <Form form={form} passing dangerous submitLabel={t.actions.cancel}>
      <Text size="md" fw={550}>
        {reservation.name} · {reservation.product.name}
      </Text>
      <Outcome reservation={reservation} preview={preview} />
    </Form>
  );
}
