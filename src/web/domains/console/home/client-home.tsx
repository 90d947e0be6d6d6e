import { Alert, Button, Stack, Text } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { CREW_PAGE } from '../../../../shared/crew';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { AddButton } from '../../../kit/add-button';
import { commonTexts } from '../../../kit/common-texts';
import { useLanguage, useTexts } from '../../../kit/language';
import { Page } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { OrganizationStatusBadge } from '../../suppliers/organizations/organization-status';
import { clientTexts } from './client-texts';
import { Departures } from './departures';
import classes from './home.module.css';
import { NeedsYou } from './needs-you';
import { RoleTable } from './role-table';
import { SetupSteps } from './setup-steps';

type Home = Schemas['Home'];
type Organization = NonNullable<Home['organization']>;

/** The page is often left open at the desk. */
const POLL_MS = 60_000;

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

function DayAhead({ home }: { home: Home }): ReactNode {
  const can = useCan();
  const { organization, departures, tomorrow } = home;
  const isSelling = organization?.status === 'APPROVED' || departures.length + tomorrow.length > 0;
  const seesGuests = can('read', 'Manifest') || can('read', 'Reservation');
  if (!isSelling || !seesGuests) return null;
  return (
    <>
      {can('read', 'Manifest') && <NeedsYou home={home} />}
      <div className={classes.days}>
        <Departures day="TODAY" departures={departures} />
        <Departures day="TOMORROW" departures={tomorrow} />
      </div>
    </>
  );
}

function OrganizationHome({ name }: { name: string }): ReactElement {
  const t = useTexts(clientTexts);
  const me = useMe();
  const can = useCan();
  const home = useQuery({
    queryKey: ['home', useLanguage()],
    queryFn: () => bodyOf(api.GET('/api/v1/home')),
    refetchInterval: POLL_MS,
  });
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
        {(data) => {
          const steps = can('update', 'Product') && (
            <SetupSteps
              steps={data.setup.map((each) => ({
                ...each,
                ...(each.productName ? t.publishDraft(each.productName) : t.steps[each.step]),
              }))}
            />
          );
          // Until the first sale, setting up is the day's work.
          const isNew = data.setup.some(({ step, done }) => step === 'reservation' && !done);
          return (
            <>
              {data.organization && <StatusNotice organization={data.organization} />}
              {isNew && steps}
              <DayAhead home={data} />
              {!isNew && steps}
            </>
          );
        }}
      </QueryResult>
      <RoleTable folds />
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
