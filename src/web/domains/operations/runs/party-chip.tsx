import { Box, Menu, Text, VisuallyHidden } from '@mantine/core';
import {
  IconArrowsSplit,
  IconClock,
  IconClockOff,
  IconExternalLink,
  IconNote,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { partyText } from '../../../../shared/booking/reservations/guest-words';
import { localeOf } from '../../../../shared/language';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { useLanguage, useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { WrittenText } from '../../../kit/written-text';
import { type Party, type Run, useBoard, useClock } from './board-context';
import classes from './board.module.css';
import { Movable } from './movable';
import { planTexts } from './texts';

function PartyItems({ party, run }: { party: Party; run: Run | null }): ReactElement {
  const t = useTexts(planTexts);
  const words = useTexts(MANIFEST_WORDS);
  const clock = useClock();
  const { edits, runs } = useBoard();
  return (
    <>
      <Text size="xs" c="dimmed" px="sm" py={6}>
        {party.product.name}, {clock(party.startsAt, party.timeZone)}
        <br />
        {[
          party.reference,
          partyText(party.guests, localeOf(useLanguage())),
          party.room && words.room(party.room),
        ]
          .filter(Boolean)
          .join(' · ')}
      </Text>
      {party.note && (
        <Box px="sm" pb={6}>
          <WrittenText>{party.note}</WrittenText>
        </Box>
      )}
      <Menu.Item
        component={PathLink}
        to={`/reservations/${party.id}`}
        leftSection={<IconExternalLink size={18} aria-hidden />}
      >
        {t.party.open}
      </Menu.Item>
      {edits && party.guests.length > 1 && runs.length > 0 && (
        <Menu.Item
          leftSection={<IconArrowsSplit size={18} aria-hidden />}
          onClick={() => edits.askSplit({ name: party.name, parties: [party], from: run })}
        >
          {t.split.action}
        </Menu.Item>
      )}
      {edits && run?.kind === 'RIDE' && (
        <Menu.Item
          leftSection={<IconClock size={18} aria-hidden />}
          onClick={() => edits.askTime({ runId: run.id, partyId: party.id })}
        >
          {t.party.time}
        </Menu.Item>
      )}
      {edits && run?.kind === 'RIDE' && party.hasOwnTime && (
        <Menu.Item
          leftSection={<IconClockOff size={18} aria-hidden />}
          onClick={() => edits.clearOwnTime(run, party)}
        >
          {t.party.stopsTime}
        </Menu.Item>
      )}
    </>
  );
}

export function PartyChip({ party, run }: { party: Party; run: Run | null }): ReactElement {
  const t = useTexts(planTexts);
  const words = useTexts(MANIFEST_WORDS);
  const clock = useClock();
  const { kind, resources, untold } = useBoard();
  const guide = resources.get(run?.guideId ?? null);
  const isUnderstood = !guide || guide.languages.includes(party.locale.toLowerCase());
  const isRiding = run?.kind === 'RIDE';
  return (
    <Movable
      moving={{ name: party.name, parties: [party], from: run }}
      className={classes.party}
      items={<PartyItems party={party} run={run} />}
      opensAlways
    >
      <span className={classes.size} aria-hidden>
        {party.guests.length}
      </span>
      <span className={classes.name}>{party.name}</span>
      <VisuallyHidden>{words.guestCount(party.guests.length)}</VisuallyHidden>
      {party.note && <IconNote size={14} role="img" aria-label={t.party.hasNote} />}
      {isRiding && run.publishedAt && untold.has(party.id) && (
        <span className={classes.dot} role="img" aria-label={t.notTold} title={t.notTold} />
      )}
      {isRiding && party.hasOwnTime && party.plannedAt && (
        <strong className={classes.detail} title={t.ownTime}>
          {clock(party.plannedAt, party.timeZone)}
        </strong>
      )}
      {party.partySize && (
        <span className={classes.detail}>
          {party.guests.length}/{party.partySize}
        </span>
      )}
      {party.runs[kind].isPrivate && <span className={classes.detail}>{t.private}</span>}
      {kind === 'LOAD' && party.weight > 0 && (
        <span className={classes.detail}>
          {t.kilograms(`${party.weight}${party.unweighed > 0 ? '+' : ''}`)}
        </span>
      )}
      <span
        className={classes.detail}
        data-warns={!isUnderstood || undefined}
        title={isUnderstood ? undefined : t.notUnderstood}
      >
        {party.locale}
        {!isUnderstood && <VisuallyHidden>{t.notUnderstood}</VisuallyHidden>}
      </span>
    </Movable>
  );
}
