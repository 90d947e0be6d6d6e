import { Button, Stack, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { CODE_SALE_SORTS } from '../../../../shared/booking/promo-codes/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { DeleteButton } from '../../../kit/delete-button';
import { useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { List } from '../../../kit/list/list';
import { useList } from '../../../kit/list/use-list';
import { Facts, Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { RecordHistory } from '../../../kit/record-history';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { reservationTexts } from '../reservations/texts';
import { CodeBadge, loadPromoCode, PROMO_CODES, useCodeWords, usePromoCodeWording } from './parts';
import { promoCodeTexts } from './texts';

type PromoCode = Schemas['PromoCode'];

function Terms({ code }: { code: PromoCode }): ReactElement {
  const t = useTexts(promoCodeTexts);
  const words = useCodeWords();
  const names = code.products.map(({ name }) => name).join(', ');
  return (
    <Section title={useTexts(commonTexts).details} description={t.funding[code.fundedBy]}>
      <Facts
        items={[
          {
            label: t.discount,
            value: words.discount(code) + (code.coversExtras ? '' : `, ${t.withoutExtras}`),
          },
          { label: t.fundedBy, value: code.organization?.name ?? t.funders.PLATFORM },
          { label: t.fields.products, value: code.productIds ? names : t.allProducts },
          { label: t.fields.channels, value: words.channels(code) },
          { label: t.booked, value: words.days(code.bookedFrom, code.bookedTo) },
          { label: t.travel, value: words.days(code.travelFrom, code.travelTo) },
          { label: t.uses, value: words.used(code.uses, code.maxUses) },
          code.maxGuests !== null && {
            label: t.guests,
            value: words.used(code.guestCount, code.maxGuests),
          },
          ...(['maxUsesPerEmail', 'minParty', 'maxParty'] as const).map(
            (name) => code[name] !== null && { label: t.fields[name], value: code[name] },
          ),
        ]}
      />
    </Section>
  );
}

function Sold({ sold }: Pick<PromoCode, 'sold'>): ReactElement {
  const t = useTexts(promoCodeTexts);
  const format = useFormat();
  return (
    <Section title={t.sold} description={sold.length === 0 && t.nothingSold}>
      {sold.length > 0 && (
        <DataTable
          label={t.sold}
          items={sold.map((each) => ({ ...each, id: each.currency }))}
          columns={[
            { title: t.fields.currency, render: ({ currency }) => currency },
            {
              title: t.reservations,
              kind: 'number',
              render: (row) => format.number(row.reservations),
            },
            { title: t.guests, kind: 'number', render: ({ guests }) => format.number(guests) },
            {
              title: t.netSales,
              kind: 'number',
              render: (row) => format.money(row.netSales, row.currency),
            },
            {
              title: t.discount,
              kind: 'number',
              render: (row) => format.money(row.discount, row.currency),
            },
          ]}
        />
      )}
    </Section>
  );
}

function Reservations({ id, fundedBy }: Pick<PromoCode, 'id' | 'fundedBy'>): ReactElement {
  const t = useTexts(promoCodeTexts);
  const common = useTexts(commonTexts);
  const { statuses } = useTexts(reservationTexts);
  const format = useFormat();
  const list = useList({
    queryKey: ['promo-codes', id, 'reservations'],
    sorts: CODE_SALE_SORTS,
    defaultSort: '-createdAt',
    load: (query) =>
      bodyOf(api.GET('/api/v1/promo-codes/{id}/reservations', { params: { path: { id }, query } })),
  });
  return (
    <Stack gap="xs">
      <Title order={2} size="h3">
        {t.reservations}
      </Title>
      <List
        list={list}
        label={t.reservations}
        searchHint={t.reservationHint}
        rowLink={(row) => `/reservations/${row.id}`}
        empty={{ description: t.noReservations }}
        columns={[
          {
            title: t.reservation,
            sort: 'createdAt',
            render: ({ reference }) => reference,
            detail: ({ product, organization }) =>
              fundedBy === 'PLATFORM' ? `${product.name} · ${organization.name}` : product.name,
          },
          { title: t.date, sort: 'date', render: ({ date }) => format.date(date) },
          { title: common.status, render: ({ status }) => statuses[status] },
          {
            title: t.guests,
            kind: 'number',
            secondary: true,
            render: ({ guestCount }) => guestCount,
          },
          {
            title: t.netSales,
            kind: 'number',
            render: (row) => format.money(row.netSales, row.currency),
          },
          {
            title: t.discount,
            sort: 'discount',
            kind: 'number',
            render: (row) => format.money(row.discount, row.currency),
          },
        ]}
      />
    </Stack>
  );
}

function View({ code }: { code: PromoCode }): ReactElement {
  const t = useTexts(promoCodeTexts);
  const navigate = useNavigate();
  const wording = usePromoCodeWording();
  const { id } = code;
  const actions = useCan()('update', 'PromoCode') && (
    <>
      {code.uses === 0 && code.sold.length === 0 && (
        <DeleteButton
          name={code.code}
          remove={() => api.DELETE('/api/v1/promo-codes/{id}', { params: { path: { id } } })}
          onDeleted={() => navigate({ to: PROMO_CODES })}
        />
      )}
      <Button component={PathLink} to={`${PROMO_CODES}/${id}/editor`}>
        {t.edit}
      </Button>
    </>
  );
  return (
    <Page
      title={code.code}
      description={code.note}
      badge={<CodeBadge status={code.status} />}
      back={{ to: PROMO_CODES, label: t.title }}
      actions={actions}
    >
      <Terms code={code} />
      <Sold sold={code.sold} />
      <Reservations id={id} fundedBy={code.fundedBy} />
      <RecordHistory of="promo-codes" id={id} {...wording} />
    </Page>
  );
}

export function PromoCodePage(): ReactElement {
  const { id = '' }: Record<string, string> = useParams({ strict: false });
  const query = useQuery({ queryKey: ['promo-codes', id], queryFn: () => loadPromoCode(id) });
  return (
    <QueryResult key={id} query={query} main>
      {(code) => <View code={code} />}
    </QueryResult>
  );
}
