import { Combobox, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import {
  type GuestLookup,
  lookupWords,
} from '../../../../shared/booking/reservations/rebooking-schemas';
import { api, bodyOf } from '../../../api/client';
import { FieldRow } from '../../../kit/form/form';
import type { RecordForm } from '../../../kit/form/use-record-form';
import { PhoneInput } from '../../../kit/inputs/phone-input';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { reservationTexts } from '../../booking/reservations/texts';
import { deskTexts } from './texts';
import { contactValues, type DeskValues } from './values';

const TYPING_PAUSE = 200;
const LONGEST_SEARCH = 200;

interface ContactProps {
  form: RecordForm<DeskValues>;
  organizationId: string;
}

/**
 * Offers earlier guests under an input while it is typed in. None is marked until an arrow key is
 * pressed, so Tab and Enter do what they do without it.
 */
function Suggesting({
  form,
  organizationId,
  by,
  children,
}: ContactProps & { by: GuestLookup; children: ReactElement }): ReactElement {
  const t = useTexts(deskTexts);
  const format = useFormat();
  const { name, email, phone } = form.values.contact;
  const text = { name, email, phone: phone.number }[by].trim().slice(0, LONGEST_SEARCH);
  const [q] = useDebouncedValue(text, TYPING_PAUSE);
  const [isTyping, setTyping] = useState(false);
  const query = { organizationId, by, q };
  const { data } = useQuery({
    queryKey: ['returning-guests', query],
    queryFn:
      isTyping && lookupWords(by, q).length > 0
        ? () => bodyOf(api.GET('/api/v1/returning-guests', { params: { query } }))
        : skipToken,
    gcTime: 0,
  });
  // Matches for earlier text are withheld, or a quick hand would choose one of them.
  const guests = (isTyping && text === q && data?.items) || [];
  const combobox = useCombobox({ opened: guests.length > 0, onOpenedChange: setTyping });

  function choose(id: string): void {
    const guest = guests.find((each) => each.id === id);
    if (guest) form.setValues({ contact: contactValues(guest), locale: guest.locale });
    combobox.resetSelectedOption();
    setTyping(false);
  }

  return (
    <div
      onChange={() => {
        combobox.resetSelectedOption();
        setTyping(true);
      }}
      onBlur={() => setTyping(false)}
    >
      <Combobox
        store={combobox}
        onOptionSubmit={choose}
        position="bottom-start"
        width="min(22rem, 90vw)"
      >
        <Combobox.Target withExpandedAttribute>{children}</Combobox.Target>
        <Combobox.Dropdown>
          <Combobox.Options aria-label={t.earlierGuests}>
            {guests.map((guest) => (
              <Combobox.Option key={guest.id} value={guest.id}>
                {guest.name}
                <Text size="xs" opacity={0.85}>
                  {[guest.phone, guest.email, t.lastTrip(format.date(guest.date))]
                    .filter(Boolean)
                    .join(' · ')}
                </Text>
              </Combobox.Option>
            ))}
          </Combobox.Options>
        </Combobox.Dropdown>
      </Combobox>
    </div>
  );
}

export function ContactInputs(props: ContactProps): ReactElement {
  const { form } = props;
  const { fields } = useTexts(reservationTexts);
  return (
    <FieldRow>
      <Suggesting {...props} by="name">
        <TextInput label={fields.contactName} required {...form.getInputProps('contact.name')} />
      </Suggesting>
      <Suggesting {...props} by="phone">
        <PhoneInput
          label={fields.contactPhone}
          skipsDialCode
          {...form.getInputProps('contact.phone')}
        />
      </Suggesting>
      <Suggesting {...props} by="email">
        <TextInput
          label={fields.contactEmail}
          inputMode="email"
          {...form.getInputProps('contact.email')}
        />
      </Suggesting>
    </FieldRow>
  );
}
