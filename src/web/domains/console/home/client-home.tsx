import { Alert, Button, Stack, Text } from '@mantine/core';
import { IconCalendarOff, IconInfoCircle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CREW_PAGE } from '../../../../shared/crew';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { EmptyState } from '../../../kit/empty-state';
import { useTexts } from '../../../kit/language';
import { DataTable } from '../../../kit/list/data-table';
import { Page, Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { OffSaleProducts } from '../../offer/off-sale/off-sale';
import { OrganizationStatusBadge } from '../../suppliers/organizations/organization-status';
import { clientTexts } from './client-texts';
import { RoleTable } from './role-table';
import { SetupSteps } from './setup-steps';

type Home = Schemas['Home'];
type Organization = NonNullable<Home['organization']>;

function StatusNotice({ organization }: { organization: Organization }): ReactElement | null {
  const t = useTexts(clientTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const { id, status, statusReason, reviewDueAt } = organization;
  if (status === 'APPROVED') return null;

  const isRefused = status === 'REJECTED' || status === 'BANNED';
  return (
    <Alert
      role="status"
      color={isRefused ? 'red' : 'blue'}
      icon={<IconInfoCircle aria-hidden />}
      title={t.notices[status].title}
    >
      <Stack gap="xs" align="flex-start">
        {isRefused && statusReason && (
          <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
            <b>{common.reason}:</b> {statusReason}
          </Text>
        )}
        <Text>
          {reviewDueAt && `${t.answerBy(format.instant(reviewDueAt))} `}
          {t.notices[status].advice}
        </Text>
        <Button variant="default" size="xs" component={PathLink} to={`/organizations/${id}`}>
          {t.openOrganization}
        </Button>
      </Stack>
    </Alert>
  );
}

function Departures({ departures }: Pick<Home, 'departures'>): ReactElement {
  const t = useTexts(clientTexts).departures;
  const format = useFormat();
  const can = useCan();
  const items = departures.map((each) => ({ ...each, id: `${each.productId} ${each.time}` }));

  return (
    <Section title={t.title}>
      {items.length === 0 ? (
        <EmptyState icon={IconCalendarOff} title={t.none} description={t.noneHint} />
      ) : (
        <DataTable
          label={t.title}
          items={items}
          rowLink={({ productId, date }) =>
            `/${can('read', 'Manifest') ? 'manifest' : 'reservations'}?${new URLSearchParams({ productId, date })}`
          }
          columns={[
            { title: t.product, render: (item) => item.productName },
            { title: t.time, render: (item) => format.time(item.time) },
            {
              title: t.reservations,
              kind: 'number',
              render: (item) => format.number(item.reservations),
            },
            { title: t.guests, kind: 'number', render: (item) => format.number(item.guests) },
          ]}
        />
      )}
    </Section>
  );
}

function OrganizationHome({ name }: { name: string }): ReactElement {
  const t = useTexts(clientTexts);
  const me = useMe();
  const can = useCan();
  const home = useQuery({ queryKey: ['home'], queryFn: () => bodyOf(api.GET('/api/v1/home')) });
  const status = home.data?.organization?.status;

  return (
    <Page
      title={name}
      description={t.greeting(me.name)}
      badge={status && <OrganizationStatusBadge status={status} />}
      actions={
        status === 'APPROVED' &&
        (can('create', 'Reservation') ? (
          <AddButton to="/reservations/new">{t.newReservation}</AddButton>
        ) : me.isCrew ? (
          <Button component="a" href={CREW_PAGE}>
            {t.myRuns}
          </Button>
        ) : (
          can('update', 'Manifest') && (
            <Button component={PathLink} to="/check-in">
              {t.checkIn}
            </Button>
          )
        ))
      }
    >
      <QueryResult query={home}>
        {({ organization, setup, departures }) => (
          <>
            {organization && <StatusNotice organization={organization} />}
            {status === 'APPROVED' && can('update', 'Product') && <OffSaleProducts />}
            {can('update', 'Product') && (
              <SetupSteps steps={setup.map((each) => ({ ...each, ...t.steps[each.step] }))} />
            )}
            {(status === 'APPROVED' || departures.length > 0) && (
              <Departures departures={departures} />
            )}
          </>
        )}
      </QueryResult>
      <RoleTable />
    </Page>
  );
}

/** An admin has no organization, and sees the roles alone. */
export function ClientHome(): ReactElement {
  const t = useTexts(clientTexts);
  const { organization } = useMe();
  if (organization) return <OrganizationHome name={organization.name} />;
  return (
    <Page title={t.accessControl}>
      <RoleTable />
    </Page>
  );
}
