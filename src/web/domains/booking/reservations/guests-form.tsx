import { Box, Fieldset, Group, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import type { GuestTypeCode } from '../../../../shared/offer/products/enums';
import { changeInput } from '../../../../shared/booking/reservations/change-schemas';
import { extraInputsOf } from '../../../../shared/booking/reservations/extras';
import { GUEST_QUESTIONS } from '../../../../shared/offer/availability/questions';
import type { Schemas } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { OrderButtons } from '../../../kit/inputs/order-buttons';
import { useTexts } from '../../../kit/language';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { useGuestTypes, usePackages } from '../../offer/products/queries';
import { AddRow } from '../../offer/products/section-form';
import {
  GuestAnswers,
  GuestNameInput,
  type GuestQuestion,
} from '../../offer/availability/guest-answer';
import classes from '../../offer/availability/availability.module.css';
import { saleTexts } from '../../offer/availability/texts';
import { ExtraFields } from '../../offer/availability/trip-fields';
import {
  chosenExtras,
  extraKey,
  extrasOnOffer,
  type GuestDetails,
  type TripChoices,
} from '../../offer/availability/use-trip';
import {
  Outcome,
  RefundChoiceInput,
  sendChange,
  useChangePreview,
  USUAL_OUTCOME,
  type ChangeFormProps,
} from './change-parts';
import { changeTexts } from './change-texts';
import { OverrideInputs, overrideTotal, type OverrideValues } from './override-inputs';
import { ResellerToTell } from './resellers-to-tell';
import { useReservationReading } from './reservation-reading';

type EditedGuest = GuestDetails & { id?: string; type: GuestTypeCode };

export function guestValues({
  pricedAs,
  needsIdCheck,
  attendance,
  attendanceAt,
  ...guest
}: Schemas['Guest']): EditedGuest {
  return guest;
}

/** A guest who was moved across a birthday keeps the add-ons of the type that they paid as. */
function payingTypeOf(guest: EditedGuest, stored: Schemas['Guest'][]): GuestTypeCode {
  const known = stored.find(({ id }) => id === guest.id);
  const isSameAge = known?.type === guest.type && known.birthDate === (guest.birthDate ?? null);
  return (isSameAge && known.pricedAs) || guest.type;
}

export function GuestsForm({ reservation, product }: ChangeFormProps): ReactElement {
  const t = useTexts(changeTexts);
  const sale = useTexts(saleTexts);
  const { types, fields } = useTexts(guestTypeTexts);
  const offeredTypes = useGuestTypes(product.id).data?.items.map(({ type }) => type) ?? [];
  const bought = extraInputsOf(reservation.quote);
  const packages = usePackages(product.id).data?.items.filter(
    ({ id, status }) => status === 'PUBLISHED' || bought.some(({ packageId }) => packageId === id),
  );
  const boughtCounts: TripChoices['extras'] = Object.fromEntries(
    bought.map((extra) => [extraKey(extra), extra.quantity]),
  );

  const form = useRecordForm({
    schema: changeInput,
    version: reservation.version,
    initialValues: {
      guests: reservation.guests.map(guestValues),
      extras: boughtCounts,
      priceOverride: undefined as OverrideValues['priceOverride'],
      ...USUAL_OUTCOME,
    },
    toInput: (values): unknown => ({ ...values, extras: change.extras }),
    save: (input, attempt): Promise<unknown> => sendChange(reservation.id, input, attempt, preview),
    onRefused: (): unknown => preview.refetch(),
  });
  const { guests, extras: counts, refund, billRest } = form.values;
  const paying = new Set(guests.map((guest) => payingTypeOf(guest, reservation.guests)));
  const extras = extrasOnOffer(packages ?? [], [...paying]);
  const total = overrideTotal(form.values);
  // Left alone, add-ons follow their guests.
  const isTouched = JSON.stringify(counts) !== JSON.stringify(boughtCounts);
  const change = {
    guests,
    refund,
    billRest,
    extras: isTouched ? chosenExtras(extras, counts) : undefined,
    priceOverride: total === undefined ? undefined : { total, reason: '?' },
  };
  const preview = useChangePreview(reservation, change);

  const questions = (Object.keys(GUEST_QUESTIONS) as GuestQuestion[]).filter(
    (each) =>
      product.questions.includes(each) ||
      reservation.guests.some((guest) => guest[GUEST_QUESTIONS[each]] !== null) ||
      (each === 'NATIONALITY' && product.citizenDiscount),
  );
  const reading = useReservationReading(reservation, form.submission.formId);
  const isOtherParty =
    guests.length !== reservation.guests.length ||
    guests.some(({ id, type }) => reservation.guests.find((each) => each.id === id)?.type !== type);

  return (
    <Form form={form} reading={reading}>
      {guests.map((guest, index) => {
        const legend = sale.nthGuest(index + 1, types[guest.type]);
        const props = {
          index,
          value: guest,
          errors: form.errors,
          onChange: (details: GuestDetails) =>
            form.replaceListItem('guests', index, { ...guest, ...details }),
        };
        return (
          <Fieldset key={guest.id ?? index} legend={legend} py="xs">
            <Group wrap="nowrap" align="flex-end" gap="xs">
              <Box className={classes.party} flex={1}>
                <GuestNameInput {...props} />
                <Select
                  label={fields.type}
                  allowDeselect={false}
                  data={[...new Set([...offeredTypes, guest.type])].map((value) => ({
                    value,
                    label: types[value],
                  }))}
                  {...form.getInputProps(`guests.${index}.type`)}
                />
                <GuestAnswers questions={questions} {...props} />
              </Box>
              {guests.length > 1 && (
                <Box mb={4}>
                  <OrderButtons
                    name={legend}
                    index={index}
                    count={guests.length}
                    onRemove={() => form.removeListItem('guests', index)}
                  />
                </Box>
              )}
            </Group>
          </Fieldset>
        );
      })}
      <AddRow onClick={() => form.insertListItem('guests', { type: offeredTypes[0] ?? 'ADULT' })}>
        {t.addGuest}
      </AddRow>
      <ExtraFields
        trip={{ extras }}
        choices={form.values}
        errors={form.errors}
        onChange={(changes) => form.setValues(changes)}
      />
      <OverrideInputs form={form} currency={reservation.currency} />
      {Boolean(preview.data?.cancelled) && (
        <RefundChoiceInput form={form} reservation={reservation} />
      )}
      {isOtherParty && <ResellerToTell reservation={reservation} />}
      <Outcome form={form} reservation={reservation} preview={preview} />
    </Form>
  );
}
