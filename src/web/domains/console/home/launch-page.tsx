import { Button, Menu, NavLink, Paper, Stack, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { useMenu } from '../../../kit/navigation';
import { Page, Section } from '../../../kit/page';
import { PageItems, PageRow } from '../../../kit/page-links';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { SearchButton } from '../search/search-button';
import { dayTexts } from './day-texts';
import { useFirstFew } from './first-few';
import classes from './home.module.css';
import { launchTexts } from './launch-texts';
import { LaunchWarnings } from './launch-warnings';
import { SetupSteps } from './setup-steps';

type Launch = Schemas['Launch'];

const COUNTS: { name: keyof Launch['waiting']; to: string; isFault?: true }[] = [
  { name: 'paymentTasks', to: '/payments/transactions?isTask=true', isFault: true },
  { name: 'testPayments', to: '/payments/transactions?awaitsReversal=true', isFault: true },
  { name: 'reviewsOverdue', to: '/organizations?overdue=true', isFault: true },
  { name: 'mailFailed', to: '/outbox?status=FAILED', isFault: true },
  { name: 'jobsFailed', to: '/test', isFault: true },
  { name: 'organizationsToReview', to: '/organizations?status=PENDING_APPROVAL&sort=reviewDueAt' },
  { name: 'changesToReview', to: '/organizations?changePending=true' },
  { name: 'documentsToReview', to: '/documents?status=PENDING_APPROVAL' },
  {
    name: 'listingsToReview',
    to: '/sales-channels/marketplace/products?status=PENDING_CONFIRMATION',
  },
  {
    name: 'listingsToShow',
    to: '/sales-channels/marketplace/products?status=READY_FOR_MARKETPLACE',
  },
  { name: 'listingsChanged', to: '/sales-channels/marketplace/products?changed=true' },
  { name: 'domainsToApprove', to: '/sales-channels/websites?domainPending=true' },
  { name: 'destinationsToReview', to: '/destinations?status=PENDING_APPROVAL' },
  { name: 'reservationRequests', to: '/reservations?status=PENDING_CONFIRMATION&sort=expiresAt' },
  { name: 'statementsToClose', to: '/payments/statements?due=CLOSE' },
  { name: 'payoutsDue', to: '/payments/statements?due=PAY' },
];

const STEP_LINKS: Record<Launch['setup'][number]['step'], string> = {
  mail: '/test',
  database: '/test',
  firstOrganization: '/organizations',
  terminal: '/payments/vposConfig',
  marketplace: '/sales-channels/websites',
};

/** The counts that are zero fold away, so that a phone's first screen has the work. */
function Counts({ waiting }: Pick<Launch, 'waiting'>): ReactElement {
  const t = useTexts(launchTexts);
  const { nothing } = useTexts(dayTexts);
  const format = useFormat();
  const busy = COUNTS.filter(({ name }) => waiting[name]);
  // Only an installation that took test payments under an earlier release has any.
  const idle = COUNTS.filter(({ name }) => waiting[name] === 0 && name !== 'testPayments');
  const [shown, showRest] = useFirstFew([...busy, ...idle], busy.length);
  return (
    <Stack component="section" aria-label={t.waiting} gap="sm">
      {busy.length === 0 && <Text>{nothing}</Text>}
      {shown.length > 0 && (
        <div className={classes.counts}>
          {shown.map(({ name, to, isFault }) => (
            <Paper
              key={name}
              component={PathLink}
              to={to}
              className={classes.count}
              mod={{ fault: isFault, none: waiting[name] === 0 }}
            >
              <span>{t.counts[name]}</span> <strong>{format.number(waiting[name] ?? 0)}</strong>
            </Paper>
          ))}
        </div>
      )}
      {showRest}
    </Stack>
  );
}

/** The blank layout has no navigation, so the page carries its own. */
function Directory(): ReactElement {
  const t = useTexts(launchTexts);
  const { daily, groups, settings } = useMenu();
  return (
    <Section title={t.pages}>
      <nav aria-label={t.pages} className={classes.directory}>
        <div>
          {daily
            .filter(({ to }) => to !== '/')
            .map((page) => (
              <PageRow key={page.to} page={page} />
            ))}
        </div>
        <div>
          {groups.map((group) => (
            <Menu key={group.label} position="bottom-start" width="target">
              <Menu.Target>
                <NavLink
                  component="button"
                  label={group.label}
                  leftSection={<group.icon size={18} stroke={1.6} />}
                  rightSection={<IconChevronDown size={14} />}
                  py={6}
                  bdrs="md"
                />
              </Menu.Target>
              <Menu.Dropdown>
                <PageItems pages={group.pages} />
              </Menu.Dropdown>
            </Menu>
          ))}
          <PageRow page={settings} />
        </div>
      </nav>
    </Section>
  );
}

export function LaunchPage(): ReactElement {
  const t = useTexts(launchTexts);
  const me = useMe();
  const can = useCan();
  const launch = useQuery({
    queryKey: ['launch'],
    queryFn: () => bodyOf(api.GET('/api/v1/launch')),
  });

  return (
    <div className={classes.launch}>
      <Page
        title={t.greeting(me.name)}
        description={t.description}
        actions={
          <>
            <div className={classes.search}>
              <SearchButton />
            </div>
            {can('read', 'ReviewDesk') && (
              <Button component={PathLink} to="/review-desk">
                {t.startReviewing}
              </Button>
            )}
            <Button variant="default" component={PathLink} to="/account/profile">
              {t.account}
            </Button>
            <Button variant="default" component={PathLink} to="/logout">
              {t.signOut}
            </Button>
          </>
        }
      >
        <QueryResult query={launch}>
          {({ waiting, warnings, setup }) => (
            <>
              <LaunchWarnings warnings={warnings} />
              {(Object.values(waiting).some(Boolean) ||
                setup.every(({ step, done }) => step !== 'firstOrganization' || done)) && (
                <Counts waiting={waiting} />
              )}
              <SetupSteps
                steps={setup.map(({ step, done }) => ({
                  ...t.steps[step],
                  done,
                  link: STEP_LINKS[step],
                }))}
              />
            </>
          )}
        </QueryResult>
        <Directory />
      </Page>
    </div>
  );
}
