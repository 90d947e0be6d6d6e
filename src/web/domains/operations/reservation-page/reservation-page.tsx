import { Alert, Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { contentTexts } from '../../../kit/content/texts';
import { useTexts } from '../../../kit/language';
import { MailLink } from '../../../kit/mail-link';
import { Facts, Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useMe } from '../../../kit/session';
import { Split } from '../../../kit/split';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { pricingTexts } from '../../offer/pricing/texts';
import { PolicyText } from '../../offer/products/policy-text';
import { sectionTexts } from '../../offer/products/section-texts';
import { QuoteLines } from '../../offer/availability/quote-lines';
import { saleTexts } from '../../offer/availability/texts';
import { AgentSection } from '../../booking/reservations/agent-section';
import { changeTexts } from '../../booking/reservations/change-texts';
import { BookAgain } from '../desk/book-again';
import { GuestList } from './guest-list';
import { MessagesSection } from '../../booking/reservations/messages-section';
import { NotesSection } from '../../booking/reservations/notes-section';
import { PaymentsSection } from '../../payments/transactions/payments-section';
import {
  CodeButton,
  EditButton,
  ReservationActions,
} from '../../booking/reservations/reservation-actions';
import { ReservationBadge } from '../../booking/reservations/reservation-badge';
import { Standing } from '../../booking/reservations/standing';
import { ReservationHistory } from './reservation-history';
import { reservationTexts } from '../../booking/reservations/texts';

type Reservation = Schemas['Reservation'];

/** A hold lapses with nobody's help, so one that is open is asked after. */
const HOLD_POLL_MS = 30_000;

function TripFacts({ reservation }: { reservation: Reservation }): ReactElement {
  const t = useTexts(reservationTexts);
  const sale = useTexts(saleTexts);
  const { channels } = useTexts(pricingTexts);
  const format = useFormat();
  const { fields } = useTexts(sectionTexts).rules;
  const { product, date, time, timeZone, termsAccepted: terms, linkOpenedAt } = reservation;

  return (
    <Section title={t.trip}>
      <Facts
        items={[
          {
            label: sale.product,
            value: (
              <Anchor component={PathLink} to={editorPath(product.id)}>
                {product.name}
              </Anchor>
            ),
          },
          { label: sale.package, value: reservation.package.name },
          {
            label: sale.departure,
            value: `${format.date(date)}, ${format.time(time)} (${format.zone(timeZone)})`,
          },

          reservation.seats !== reservation.guestCount && {
            label: t.seats,
            value: format.number(reservation.seats),
          },

          {
            label: fields.cancellationPolicy,
            value: <PolicyText policy={reservation.cancellationPolicy} of={reservation} />,
          },
          {
            label: t.channel,
            value: [
              channels[reservation.channel],
              reservation.isWalkUp && t.walkUp.name,
              reservation.partner?.name,
              reservation.partnerReference,
            ]
              .filter(Boolean)
              .join(' · '),
          },
          terms !== null && {
            label: t.termsAccepted,
            value: `${t.termsOf(terms.website, terms.version)} · ${format.instant(terms.at)}`,
          },
          linkOpenedAt !== null && {
            label: t.guestLink.opened,
            value: format.instant(linkOpenedAt),
          },
          useMe().role === 'admin' && {
            label: t.organization,
            value: reservation.organization.name,
          },
        ]}
      />
    </Section>
  );
}

function ContactFacts({
  reservation: {
    contact,
    note,
    locale,
    pickUp,
    pickUpAt,
    hotel,
    room,
    flight,
    timeZone,
    missingAnswers,
  },
}: {
  reservation: Reservation;
}): ReactElement {
  const t = useTexts(reservationTexts);
  const { locales } = useTexts(contentTexts);
  const words = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const { name, email, phone } = contact;
  return (
    <Section title={t.contact} actions={<EditButton form="details" label={t.editDetails} />}>
      {missingAnswers.length > 0 && (
        <Alert role="note" color="yellow" py="xs">
          {words.missing}: {missingAnswers.map((each) => words.answers[each]).join(', ')}
        </Alert>
      )}
      <Facts
        items={[
          { label: t.fields.contactName, value: name },
          { label: t.fields.contactEmail, value: email && <MailLink address={email} /> },
          {
            label: t.fields.contactPhone,
            value: phone && <Anchor href={`tel:${phone}`}>{phone}</Anchor>,
          },
          { label: t.fields.locale, value: locales[locale] },
          (pickUp ?? pickUpAt) !== null && {
            label: t.fields.pickUpPlace,
            value: [pickUp?.place.name ?? hotel, pickUpAt && format.instant(pickUpAt, timeZone)]
              .filter(Boolean)
              .join(', '),
          },
          hotel !== null && { label: t.fields.hotel, value: hotel },
          room !== null && { label: t.fields.room, value: room },
          flight !== null && { label: t.fields.flight, value: flight },
          { label: t.fields.note, value: note && <WrittenText>{note}</WrittenText> },
        ]}
      />
    </Section>
  );
}

export function ReservationPage(): ReactElement {
  const t = useTexts(reservationTexts);
  const { id }: { id: string } = useParams({ strict: false });
  const change = useTexts(changeTexts);
  const params = { path: { id } };
  const query = useQuery({
    queryKey: ['reservations', id],
    queryFn: () => bodyOf(api.GET('/api/v1/reservations/{id}', { params })),
    refetchInterval: ({ state }) => Boolean(state.data?.expiresAt) && HOLD_POLL_MS,
  });

  return (
    <QueryResult query={query} main>
      {(reservation) => (
        <Page
          title={`${reservation.reference} · ${reservation.name}`}
          badge={<ReservationBadge {...reservation} />}
          back={{ to: '/reservations', label: t.title }}
          actions={<ReservationActions reservation={reservation} />}
        >
          <Standing reservation={reservation} />
          <BookAgain reservation={reservation} />
          <Split
            scrolls
            interleaves
            aside={
              <>
                <PaymentsSection reservation={reservation} />
                <Section
                  title={t.price}
                  description={t.priceHint}
                  actions={<CodeButton reservation={reservation} />}
                >
                  <QuoteLines
                    partner={reservation.partner?.name}
                    quote={reservation.quote}
                    overrideReason={reservation.overrideReason}
                    promoCode={reservation.promoCode?.code}
                  />
                </Section>
                <ReservationHistory id={id} />
              </>
            }
          >
            <TripFacts reservation={reservation} />
            <GuestList
              reservation={reservation}
              actions={
                isStanding(reservation) && <EditButton form="guests" label={change.guests} />
              }
            />
            <ContactFacts reservation={reservation} />
            <AgentSection reservation={reservation} />
            <NotesSection id={id} />
            <MessagesSection reservation={reservation} />
          </Split>
        </Page>
      )}
    </QueryResult>
  );
}
