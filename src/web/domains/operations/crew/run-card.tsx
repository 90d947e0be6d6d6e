import { Button, Group, Paper, Text, Title } from '@mantine/core';
import { IconMapPin } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { localTimeAt } from '../../../../shared/dates';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { manifestTexts } from '../manifest/texts';
import classes from './crew.module.css';
import { partiesOf, type Party, type ShownRun } from './marks';
import { CallButton, PartyRow } from './party-row';
import { crewTexts } from './texts';

type Stop = ShownRun['stops'][number];

/** A phone opens this address in its map application. */
function mapUrl({ position, name, address }: Stop): string {
  const query = position
    ? `${position.latitude},${position.longitude}`
    : [name, address].filter(Boolean).join(', ');
  return `https://www.google.com/maps/search/?${new URLSearchParams({ api: '1', query })}`;
}

interface RunCardProps {
  run: ShownRun;
  isWanted: (party: Party) => boolean;
}

export function RunCard({ run, isWanted }: RunCardProps): ReactElement {
  const t = useTexts(crewTexts);
  const manifest = useTexts(manifestTexts);
  const words = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const clock = (moment: string): string =>
    format.time(localTimeAt(new Date(moment), run.timeZone));
  const guests = partiesOf(run).flatMap((party) => party.guests);
  const here = guests.filter(({ attendance }) => attendance === 'CHECKED_IN');
  const products = [...new Set(partiesOf(run).map(({ product }) => product))];
  // A basket's parties come from many hotels, which are nothing to its crew.
  const stops =
    run.kind === 'RIDE'
      ? run.stops
      : run.stops.slice(0, 1).map((stop) => ({ ...stop, parties: partiesOf(run) }));

  return (
    <Paper component="section" aria-label={run.name} p="md">
      <Group justify="space-between" gap={4}>
        <Title order={2}>{run.name}</Title>
        <Text fw={600}>{manifest.checkedIn(here.length, guests.length)}</Text>
      </Group>
      <Text c="dimmed">
        {[
          format.date(run.date),
          t.departs(clock(run.departsAt)),
          ...products,
          run.carrier?.name !== run.name && run.carrier?.name,
          run.carrier?.plate,
        ]
          .filter(Boolean)
          .join(' · ')}
      </Text>
      {run.driver &&
        run.guide &&
        (['driver', 'guide'] as const).map((role) => {
          const { name = '', phone } = run[role] ?? {};
          return (
            <Group key={role} justify="space-between" wrap="nowrap" mt={6}>
              <Text>
                {t.roles[role]}: {name}
              </Text>
              {phone && <CallButton name={name} phone={phone} />}
            </Group>
          );
        })}
      <ol className={classes.list}>
        {stops
          .filter(({ parties }) => parties.some(isWanted))
          .map((stop) => (
            <li key={stop.key} className={classes.stop}>
              {run.kind === 'RIDE' && (
                <Group justify="space-between" wrap="nowrap" align="flex-start">
                  <div>
                    <Title order={3} size="h2">
                      {stop.at && `${clock(stop.at)} · `}
                      {stop.name ?? t.noPlace}
                    </Title>
                    <Text c="dimmed">
                      {[
                        words.guestCount(stop.parties.flatMap((each) => each.guests).length),
                        stop.address,
                      ]
                        .filter(Boolean)
                        .join(' · ')}
                    </Text>
                  </div>
                  {stop.name && (
                    <Button
                      component="a"
                      href={mapUrl(stop)}
                      target="_blank"
                      rel="noreferrer"
                      variant="light"
                      h={44}
                      px="sm"
                      flex="none"
                      aria-label={`${t.map}: ${stop.name}`}
                      leftSection={<IconMapPin size={18} aria-hidden />}
                    >
                      {t.map}
                    </Button>
                  )}
                </Group>
              )}
              <ul className={classes.list}>
                {stop.parties.filter(isWanted).map((party) => (
                  <PartyRow key={party.id} run={run} party={party} stopAt={stop.at} />
                ))}
              </ul>
            </li>
          ))}
      </ol>
    </Paper>
  );
}
