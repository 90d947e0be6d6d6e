import { Alert, Button, Stack, Text } from '@mantine/core';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import type { ComponentType, ReactElement } from 'react';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { extrasIn } from '../../../../shared/booking/reservations/extras';
import { partyText } from '../../../../shared/booking/reservations/guest-words';
import { localeOf } from '../../../../shared/language';
import { api, bodyOf } from '../../../api/client';
import { DownloadButton } from '../../../kit/download-button';
import { FormDrawer } from '../../../kit/form/form-drawer';
import { useDrawer } from '../../../kit/form/use-drawer';
import { useLanguage, useTexts } from '../../../kit/language';
import { Facts, Page, Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useFormat } from '../../../kit/use-format';
import { ReservationBadge } from '../../booking/reservations/reservation-badge';
import { Amounts } from '../../offer/availability/amounts';
import { PolicyText } from '../../offer/products/policy-text';
import { type AgentFormProps, CancelForm, DetailsForm, GuestsForm } from './change-forms';
import { MoveForm } from './move-form';
import { Notices } from './notices';
import classes from './portal.module.css';
import { type AgentReservation, useAgentProduct } from './queries';
import { portalTexts } from './texts';

const FORMS = { guests: GuestsForm, move: MoveForm, details: DetailsForm, cancel: CancelForm };
const ACTIONS = Object.keys(FORMS) as (keyof typeof FORMS)[];

interface Props {
  reservation: AgentReservation;
}

function WithProduct({
  reservation,
  form: Form,
}: Props & { form: ComponentType<AgentFormProps> }): ReactElement {
  return (
    <QueryResult query={useAgentProduct(reservation.product.id)}>
      {(product) => <Form reservation={reservation} product={product} />}
    </QueryResult>
  );
}

function Actions({ reservation }: Props): ReactElement {
  const t = useTexts(portalTexts);
  const drawer = useDrawer('do');
  const { mayChange, mayMove } = reservation;
  const open = ACTIONS.find((name) => name === drawer.value);
  return (
    <>
      {mayChange && (
        <div className={classes.pair}>
          {ACTIONS.filter((name) => name !== 'move' || mayMove).map((name) => (
            <Button key={name} variant="default" px="xs" fz="sm" onClick={() => drawer.open(name)}>
              {t.actions[name]}
            </Button>
          ))}
        </div>
      )}
      {isStanding(reservation) && !mayMove && (
        <Text c="dimmed">{mayChange ? t.moveBySupplier : t.onlySupplier}</Text>
      )}
      <FormDrawer drawer={{ ...drawer, value: open }} title={open ? t.actions[open] : ''} size="md">
        {open && <WithProduct reservation={reservation} form={FORMS[open]} />}
      </FormDrawer>
    </>
  );
}

function Voucher({ reservation: { id, reference, voucher, status } }: Props): ReactElement | null {
  const t = useTexts(portalTexts);
  if (status === 'PENDING_CONFIRMATION')
    return (
      <Alert role="status" color="yellow">
        {t.awaited}
      </Alert>
    );
  if (!voucher) return null;
  return (
    <Stack gap="xs">
      <Button
        component="a"
        href={voucher.whatsAppUrl}
        target="_blank"
        rel="noreferrer"
        leftSection={<IconBrandWhatsapp size={20} aria-hidden />}
      >
        {t.whatsApp}
      </Button>
      <DownloadButton
        fileName={`${reference}.pdf`}
        load={() =>
          api.GET('/api/v1/agent/reservations/{id}/voucher', {
            params: { path: { id } },
            parseAs: 'blob',
          })
        }
      >
        {t.pdf}
      </DownloadButton>
    </Stack>
  );
}

function Shown({ reservation }: Props): ReactElement {
  const t = useTexts(portalTexts);
  const format = useFormat();
  const locale = localeOf(useLanguage());
  const { pickUp, pickUpAt, room, agentTicket, contact, balance, statusReason } = reservation;
  const money = (amount: number): string => format.money(amount, reservation.currency);
  const extras = extrasIn(reservation.quote).map(({ name, quantity }) => `${quantity} × ${name}`);
  const where = [
    pickUp?.place.name ?? reservation.hotel,
    pickUpAt && format.instant(pickUpAt, reservation.timeZone),
  ]
    .filter(Boolean)
    .join(' · ');

  return (
    <Page
      title={reservation.name}
      badge={<ReservationBadge {...reservation} />}
      description={`${reservation.product.name} · ${format.date(reservation.date)}, ${format.time(reservation.time)}`}
      back={{ to: '/agent/reservations', label: t.reservations }}
    >
      <Notices reservationId={reservation.id} />
      <Voucher reservation={reservation} />
      <Section title={t.money}>
        <Amounts
          label={t.money}
          rows={[
            [t.guestPays, money(reservation.charged)],
            [t.youTook, money(reservation.agentCollected)],
            [t.youEarn, money(reservation.agentCommission)],
          ]}
          total={[balance < 0 ? t.supplierRefunds : t.onTheDay, money(Math.abs(balance))]}
        />
      </Section>
      <Section title={t.trip}>
        <Facts
          items={[
            { label: t.reference, value: reservation.reference },
            statusReason !== null && { label: t.reason, value: statusReason },
            {
              label: t.guests,
              value: `${partyText(reservation.guests, locale)} · ${reservation.package.name}`,
            },
            extras.length > 0 && { label: t.extras, value: extras.join(', ') },
            where !== null && { label: t.place, value: where },
            room !== null && { label: t.room, value: room },
            agentTicket !== null && { label: t.ticket, value: agentTicket },
            contact.phone !== null && { label: t.phone, value: contact.phone },
            {
              label: t.policy,
              value: <PolicyText policy={reservation.cancellationPolicy} of={reservation} />,
            },
          ]}
        />
      </Section>
      <Actions reservation={reservation} />
    </Page>
  );
}

export function AgentReservationPage(): ReactElement {
  const { id }: { id: string } = useParams({ strict: false });
  const query = useQuery({
    queryKey: ['agent', 'reservations', id],
    queryFn: () => bodyOf(api.GET('/api/v1/agent/reservations/{id}', { params: { path: { id } } })),
  });
  return (
    <QueryResult main query={query}>
      {(reservation) => <Shown reservation={reservation} />}
    </QueryResult>
  );
}
