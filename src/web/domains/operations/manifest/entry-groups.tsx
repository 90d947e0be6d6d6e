import { Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { localTimeAt } from '../../../../shared/dates';
import { entryAs } from '../../../../shared/operations/manifest/groups';
import { crewText, MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import type { Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { EntryRow } from './entry-row';
import classes from './manifest.module.css';

/** A departure's parties under their runs and stops. The subtotals also count those that a search hides. */
export function EntryGroups({
  groups,
  entries,
}: {
  groups: Schemas['ManifestDeparture']['groups'];
  entries: Schemas['ManifestEntry'][];
}): ReactElement {
  const words = useTexts(MANIFEST_WORDS);
  const language = useLanguage();
  const format = useFormat();
  const shown = new Map(entries.map((entry) => [entry.id, entry]));
  const timeZone = entries[0]?.timeZone ?? 'UTC';
  const hasRuns = groups.some(({ run }) => run);
  const isShown = ({ id }: { id: string }): boolean => shown.has(id);

  return (
    <div>
      {groups
        .filter(({ stops }) => stops.some(({ parties }) => parties.some(isShown)))
        .map(({ run, guests, stops }) => (
          <div key={run?.id ?? ''} className={classes.group}>
            {hasRuns && (
              <div className={classes.run}>
                <Title order={3}>{run?.name ?? words.noRun}</Title>
                <Text c="dimmed">{run && crewText(run, language)}</Text>
                <Text fw={600}>{words.guestCount(guests)}</Text>
              </div>
            )}
            {stops
              .filter(({ parties }) => parties.some(isShown))
              .map((stop) => (
                <div key={stop.parties[0]?.id}>
                  {stops.some(({ name }) => name) && (
                    <div className={classes.stop}>
                      <Text fw={600}>
                        {[
                          stop.at && format.time(localTimeAt(new Date(stop.at), timeZone)),
                          stop.name ?? words.noStop,
                        ]
                          .filter(Boolean)
                          .join(' · ')}
                      </Text>
                      <Text>{words.guestCount(stop.guests)}</Text>
                    </div>
                  )}
                  <ul className={classes.entries}>
                    {stop.parties.map(({ id, load, part }) => {
                      const entry = shown.get(id);
                      return (
                        entry && (
                          <EntryRow
                            key={id}
                            entry={entryAs(entry, { part })}
                            stop={stop}
                            load={load}
                          />
                        )
                      );
                    })}
                  </ul>
                </div>
              ))}
          </div>
        ))}
    </div>
  );
}
