import { Group, Stack, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { answersText, MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import type { Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { StatusBadge } from '../../../kit/status-badge';
import { countryName } from '../../suppliers/organizations/describe';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { saleTexts } from '../../offer/availability/texts';
import { reservationTexts } from '../../booking/reservations/texts';

export function GuestList({
  reservation,
  actions,
}: {
  reservation: Schemas['Reservation'];
  actions: ReactNode;
}): ReactElement {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const { types } = useTexts(guestTypeTexts);
  const { attendances } = useTexts(MANIFEST_WORDS);
  const language = useLanguage();
  const { guests, cancelledGuests } = reservation;

  return (
    <Section title={sale.guests} actions={actions}>
      <Stack component="ul" gap="xs" m={0} p={0}>
        {[...guests, ...cancelledGuests].map((guest, index) => (
          <Group key={guest.id} component="li" gap="xs">
            <Text fw={550}>{guest.name ?? types[guest.type]}</Text>
            <Text c="dimmed" mr="auto">
              {[
                guest.name && types[guest.type],
                answersText(
                  {
                    ...guest,
                    nationality: guest.nationality && countryName(guest.nationality, language),
                  },
                  language,
                ),
              ]
                .filter(Boolean)
                .join(' · ')}
            </Text>
            {index >= guests.length ? (
              <StatusBadge tone="neutral">{t.cancelledGuest}</StatusBadge>
            ) : (
              <>
                {guest.needsIdCheck && <StatusBadge tone="waiting">{t.idCheck}</StatusBadge>}
                {guest.attendance && (
                  <StatusBadge tone={guest.attendance === 'NO_SHOW' ? 'bad' : 'good'}>
                    {attendances[guest.attendance]}
                  </StatusBadge>
                )}
              </>
            )}
          </Group>
        ))}
      </Stack>
    </Section>
  );
}
