import { Button, Stack, Switch, Text, Textarea, TextInput } from '@mantine/core';
import { IconChevronDown, IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import type { Currency } from '../../../../shared/money';
import { GUEST_QUESTIONS } from '../../../../shared/offer/availability/questions';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { useCan } from '../../../kit/session';
import { type CodeTrial, PromoCodeInput } from '../../booking/promo-codes/promo-code-input';
import { AgentInputs, useHasAgents } from '../../booking/reservations/agent-inputs';
import {
  LocaleSelect,
  StartPlaceSelect,
  useStartPlaces,
} from '../../booking/reservations/detail-inputs';
import { OverrideInputs } from '../../booking/reservations/override-inputs';
import { reservationTexts } from '../../booking/reservations/texts';
import { WayInputs } from '../../booking/reservations/way-inputs';
import { GuestDetailFields } from '../../offer/availability/guest-details';
import type { Trip } from '../../offer/availability/use-trip';
import type { Product } from '../../offer/products/queries';
import { sectionTexts } from '../../offer/products/section-texts';
import { ContactInputs } from './contact-inputs';
import { deskTexts } from './texts';
import type { DeskValues } from './values';

/** The paths of the inputs that may be under "More". */
const UNDER_MORE =
  /^(guests\.|hotel|room|note|locale|agent|promoCode|priceOverride|optionUntil|walkUp)/;

interface GuestInputsProps {
  form: RecordForm<DeskValues>;
  product: Product;
  trip: Trip;
  currency: Currency | null;
  trial: CodeTrial;
}

/** The contact and what the product asks. All that a plain booking can do without is under "More". */
export function GuestInputs({
  form,
  product,
  trip,
  currency,
  trial,
}: GuestInputsProps): ReactElement {
  const t = useTexts(deskTexts);
  const { fields, answerLater, answerLaterHint } = useTexts(reservationTexts);
  const { questions } = useTexts(sectionTexts).rules;
  const can = useCan();
  const hasAgents = useHasAgents();
  const { picksUp, options } = useStartPlaces(product.id);
  const { details, hotel, room, note } = form.values;
  const asksGuests = product.questions.some((each) => each in GUEST_QUESTIONS);
  const asksHotel = product.questions.includes('HOTEL') || (picksUp && options.length === 0);
  const asksFlight = product.questions.includes('FLIGHT');

  // Nothing that was filled in from another reservation, and no fault, is left out of sight.
  const [isOpen, setOpen] = useState(
    Boolean(hotel || room || note) || Object.keys(details).length > 0,
  );
  const isInView = (path: string): boolean =>
    (asksGuests && path.startsWith('guests.')) || (asksHotel && path === 'hotel');
  const hasHiddenFault = Object.keys(form.errors).some(
    (path) => UNDER_MORE.test(path) && !isInView(path),
  );
  if (hasHiddenFault && !isOpen) setOpen(true);

  const answer = (question: 'HOTEL' | 'FLIGHT'): ReactElement => (
    <TextInput
      label={questions[question]}
      required={!form.values.answerLater && product.questions.includes(question)}
      autoComplete="off"
      {...form.getInputProps(question.toLowerCase())}
    />
  );
  const guestDetails = (
    <GuestDetailFields
      product={product}
      trip={trip}
      details={details}
      errors={form.errors}
      onChange={(changed) => form.setValues({ details: changed })}
    />
  );
  const { moreParts } = t;
  const parts = [
    !asksGuests && (product.citizenDiscount ? moreParts.citizens : moreParts.guests),
    moreParts.details,
    hasAgents && moreParts.agent,
    moreParts.code,
    can('create', 'PriceOverride') && moreParts.price,
    moreParts.hold,
    can('create', 'Option') && moreParts.option,
  ];
  const Chevron = isOpen ? IconChevronDown : IconChevronRight;

  return (
    <>
      {asksGuests && guestDetails}
      <ContactInputs form={form} organizationId={product.organization.id} />
      {(options.length > 0 || asksHotel || asksFlight) && (
        <FieldRow>
          {options.length > 0 && (
            <StartPlaceSelect data={options} {...form.getInputProps('pickUpPlaceId')} />
          )}
          {asksHotel && answer('HOTEL')}
          {asksFlight && answer('FLIGHT')}
        </FieldRow>
      )}
      {product.questions.length > 0 && (
        <Switch
          label={answerLater}
          description={answerLaterHint}
          {...form.getInputProps('answerLater', { type: 'checkbox' })}
        />
      )}
      <div>
        <Button
          variant="subtle"
          size="compact-sm"
          mr={6}
          leftSection={<Chevron size={16} aria-hidden />}
          aria-expanded={isOpen}
          aria-describedby={`${form.submission.formId}-more`}
          onClick={() => setOpen(!isOpen)}
        >
          {t.more}
        </Button>
        <Text span id={`${form.submission.formId}-more`} size="xs" c="dimmed">
          {parts.filter(Boolean).join(', ')}
        </Text>
      </div>
      {isOpen && (
        <Stack>
          {!asksGuests && guestDetails}
          <FieldRow>
            {!asksHotel && answer('HOTEL')}
            <TextInput label={fields.room} autoComplete="off" {...form.getInputProps('room')} />
            <LocaleSelect {...form.getInputProps('locale')} />
          </FieldRow>
          <Textarea label={fields.note} rows={2} {...form.getInputProps('note')} />
          {hasAgents && <AgentInputs form={form} product={product} currency={currency} />}
          <PromoCodeInput
            value={form.values.promoCode}
            onChange={(code) => form.setFieldValue('promoCode', code)}
            error={form.errors.promoCode}
            trial={trial}
          />
          <OverrideInputs form={form} currency={currency} />
          <WayInputs form={form} />
        </Stack>
      )}
    </>
  );
}
