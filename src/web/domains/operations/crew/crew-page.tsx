import { Alert, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDisclosure, useDocumentTitle } from '@mantine/hooks';
import { IconBus } from '@tabler/icons-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { CREW_PAGE } from '../../../../shared/crew';
import { typedReference } from '../../../../shared/operations/manifest/schemas';
import { hasWords } from '../../../../shared/text';
import { commonTexts } from '../../../kit/common-texts';
import { Dialog } from '../../../kit/dialog';
import { EmptyState } from '../../../kit/empty-state';
import { useTexts } from '../../../kit/language';
import { isSignedIn } from '../../../kit/session';
import classes from './crew.module.css';
import { useDevice } from './device';
import { partiesOf, type Party, shownRuns } from './marks';
import { RunCard } from './run-card';
import { Scanner } from './scanner';
import { Reports, Standing } from './standing';
import { forgetLinks, signOut } from './sync';
import { crewTexts } from './texts';

function matches(party: Party, search: string): boolean {
  const names = [party.name, ...party.guests.map(({ name }) => name ?? '')].join(' ');
  const references = [party.reference, ...party.otherReferences].map(typedReference);
  return (
    hasWords(names, search) || references.some((each) => each.includes(typedReference(search)))
  );
}

function NoRuns(): ReactElement {
  const t = useTexts(crewTexts);
  const { links, isConnected, hasLostLink } = useDevice();
  const hasPass = links.length > 0 || isSignedIn();
  const [title, description] =
    hasLostLink && links.length === 0
      ? t.empty.dead
      : !hasPass
        ? t.empty.unknown
        : isConnected
          ? t.empty.none
          : t.empty.notLoaded;
  return (
    <Paper>
      <EmptyState
        icon={IconBus}
        title={title}
        description={description}
        action={
          !hasPass && (
            <Button component="a" href={`/login?${new URLSearchParams({ to: CREW_PAGE })}`}>
              {t.signIn}
            </Button>
          )
        }
      />
    </Paper>
  );
}

/** Takes the runs off the phone, and asks first if marks are waiting or there is no signal to undo it. */
function Leave(): ReactElement {
  const t = useTexts(crewTexts);
  const common = useTexts(commonTexts);
  const { waiting, links, isConnected } = useDevice();
  const lost = waiting.filter(({ holderId }) => links.some((link) => link.holderId === holderId));
  const unsent = waiting.length - lost.length;
  const [isAsking, { open, close }] = useDisclosure();
  const label = isSignedIn() ? t.signOut : t.remove;
  const leave = (): void => void Promise.all([forgetLinks(), signOut()]).then(close);
  return (
    <>
      <Button variant="default" onClick={waiting.length > 0 || !isConnected ? open : leave}>
        {label}
      </Button>
      <Dialog opened={isAsking} onClose={close} title={label}>
        <Stack gap="xs">
          {lost.length > 0 && <Text fw={600}>{t.leaveLost(lost.length)}</Text>}
          {unsent > 0 && <Text>{t.leaveUnsent(unsent)}</Text>}
          {!isConnected && <Text>{t.leaveOffline}</Text>}
        </Stack>
        <Group justify="flex-end" gap="xs" mt="md">
          <Button variant="default" onClick={close} data-autofocus>
            {common.cancel}
          </Button>
          <Button color="red" onClick={leave}>
            {label}
          </Button>
        </Group>
      </Dialog>
    </>
  );
}

export function CrewPage({ switchers }: { switchers: ReactNode }): ReactNode {
  const t = useTexts(crewTexts);
  const device = useDevice();
  const [search, setSearch] = useState('');
  useDocumentTitle(`${t.title} · Kervan`);
  if (!device.isLoaded) return null;

  const runs = shownRuns(device);
  const isWanted = (party: Party): boolean => matches(party, search);
  const found = runs.filter((run) => !search || partiesOf(run).some(isWanted));
  const hasPass = device.links.length > 0 || isSignedIn();
  const keepsDay = device.isStored && device.opensOffline !== false;
  return (
    <div className={classes.page}>
      <Group component="header" h={52} gap={4}>
        <img src="/favicon.svg" alt="" width={28} height={28} />
        <Title order={1} size="h2" flex={1} ml={6}>
          {t.title}
        </Title>
        {switchers}
      </Group>
      <main>
        {(hasPass || device.waiting.length > 0) && <Standing />}
        <Stack gap="sm" mt="sm">
          <Reports runs={runs} />
          {!keepsDay && <Alert color="yellow">{t.cannotKeep}</Alert>}
          {runs.length > 0 ? (
            <Scanner runs={runs} search={search} onSearch={setSearch} />
          ) : (
            <NoRuns />
          )}
          {found.map((run) => (
            <RunCard key={run.id} run={run} isWanted={isWanted} />
          ))}
          {runs.length > 0 && found.length === 0 && <Text ta="center">{t.noMatch}</Text>}
          {runs.length > 0 && keepsDay && device.opensOffline && (
            <Text c="dimmed" ta="center">
              {t.isKept}
            </Text>
          )}
          <Group justify="center" gap="xs">
            {isSignedIn() && (
              <Button component="a" href="/" variant="default">
                {t.portal}
              </Button>
            )}
            {hasPass && <Leave />}
          </Group>
        </Stack>
      </main>
    </div>
  );
}
