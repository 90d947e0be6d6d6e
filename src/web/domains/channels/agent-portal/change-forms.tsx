import { Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { extraInputsOf } from '../../../../shared/booking/reservations/extras';
import {
  agentCancelInput,
  agentChangeFields,
  agentDetailFields,
} from '../../../../shared/channels/agent-portal/reservation-schemas';
import { api, bodyOf } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { phoneValue } from '../../../kit/inputs/phone-value';
import { guestValues } from '../../booking/reservations/guests-form';
import { ExtraFields } from '../../offer/availability/trip-fields';
import {
  chosenExtras,
  extraKey,
  extrasOnOffer,
  type TripChoices,
} from '../../offer/availability/use-trip';
import { AS_READ, balanceRead, Outcome, sendChange, useChangePreview } from './change-preview';
import { ContactInputs } from './contact-inputs';
import { guestInputsOf, PartyInputs, StayingInputs } from './party-inputs';
import type { AgentProduct, AgentReservation } from './queries';
import { portalTexts } from './texts';

export interface AgentFormProps {
  reservation: AgentReservation;
  product: AgentProduct;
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
          body: {
            ...attempt,
            expectedCharge: preview.data?.charged ?? 0,
            expectedBalance: balanceRead(preview),
          },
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
