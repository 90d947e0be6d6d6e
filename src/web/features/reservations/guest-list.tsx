import type { ReactNode } from 'react';
import type { Question } from '../../../shared/features/products/booking-rules';
import { GUEST_QUESTIONS } from '../../../shared/features/sales/questions';
import type { Schemas } from '../../api/client';
import { useLanguage, useTexts } from '../../kit/language';
import { DataTable } from '../../kit/list/data-table';
import { Section } from '../../kit/page';
import { StatusBadge } from '../../kit/status-badge';
import { useFormat } from '../../kit/use-format';
import { countryName } from '../organizations/describe';
import { guestTypeTexts } from '../products/guest-type-texts';
import { sectionTexts } from '../products/section-texts';
import { saleTexts } from '../sales/texts';
import { reservationTexts } from './texts';

/** Left out where a reservation knows nothing of its guests but their types. */
export function GuestList({ guests }: Pick<Schemas['Reservation'], 'guests'>): ReactNode {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const { types, fields } = useTexts(guestTypeTexts);
  const { questions } = useTexts(sectionTexts).rules;
  const format = useFormat();
  const language = useLanguage();
  const known = Object.entries(GUEST_QUESTIONS).filter(([, name]) =>
    guests.some((guest) => guest[name] !== null),
  );
  if (known.length === 0) return null;

  function shown(name: string, value: string | number | null): ReactNode {
    if (typeof value !== 'string') return value ?? '—';
    return name === 'birthDate'
      ? format.date(value)
      : name === 'nationality'
        ? countryName(value, language)
        : value;
  }

  return (
    <Section title={sale.guests}>
      <DataTable
        label={sale.guests}
        items={guests.map((guest, id) => ({ ...guest, id }))}
        columns={[
          {
            title: fields.type,
            render: ({ type, needsIdCheck }) => (
              <>
                {types[type]}{' '}
                {needsIdCheck && <StatusBadge tone="waiting">{t.idCheck}</StatusBadge>}
              </>
            ),
          },
          ...known.map(([question, name]) => ({
            title: questions[question as Question],
            render: (guest: (typeof guests)[number]) => shown(name, guest[name]),
          })),
        ]}
      />
    </Section>
  );
}
