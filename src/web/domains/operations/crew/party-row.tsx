import { ActionIcon, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconChevronDown,
  IconChevronUp,
  IconPhone,
  IconSquare,
  IconSquareCheck,
  IconSquareX,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { localTimeAt } from '../../../../shared/dates';
import { groupedBy } from '../../../../shared/grouped-by';
import { GUEST_TYPE_NAMES } from '../../../../shared/offer/products/enums';
import { MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { contentTexts } from '../../../kit/content/texts';
import { useTexts } from '../../../kit/language';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { manifestTexts } from '../manifest/texts';
import classes from './crew.module.css';
import { useDevice } from './device';
import { type Guest, markGuests, type Party, type ShownRun } from './marks';
import { crewTexts } from './texts';

const LOOKS = {
  CHECKED_IN: { icon: IconSquareCheck, variant: 'light', color: 'green' },
  NO_SHOW: { icon: IconSquareX, variant: 'light', color: 'red' },
  WAITING: { icon: IconSquare, variant: 'default', color: undefined },
};

interface PartyProps {
  run: ShownRun;
  party: Party;
}

export function CallButton({ name, phone }: { name: string; phone: string }): ReactElement {
  const t = useTexts(crewTexts);
  return (
    <ActionIcon
      component="a"
      href={`tel:${phone}`}
      variant="default"
      size={44}
      aria-label={t.call(name)}
    >
      <IconPhone size={20} aria-hidden />
    </ActionIcon>
  );
}

/** What the crew must see to before the party goes. */
export function PartyFlags({ party }: { party: Party }): ReactElement {
  const t = useTexts(crewTexts);
  const words = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const { toCollect } = party;
  const idChecks = party.guests.filter(({ needsIdCheck }) => needsIdCheck).length;
  return (
    <Group gap={4}>
      {party.isScannedTwice && <StatusBadge tone="bad">{t.scannedTwice}</StatusBadge>}
      {party.balanceOpen && (
        <StatusBadge tone="waiting">
          {toCollect
            ? `${words.toCollect}: ${format.money(toCollect.amount, toCollect.currency)}`
            : words.balanceOpen}
        </StatusBadge>
      )}
      {idChecks > 0 && <StatusBadge tone="info">{words.idChecks(idChecks)}</StatusBadge>}
    </Group>
  );
}

function GuestButtons({ run, party }: PartyProps): ReactElement {
  const manifest = useTexts(manifestTexts);
  const words = useTexts(MANIFEST_WORDS);
  const types = useTexts(GUEST_TYPE_NAMES);
  const format = useFormat();
  const marked = (attendance: Guest['attendance']): Guest[] =>
    party.guests.filter((guest) => guest.attendance === attendance);
  const [awaited, absent] = [marked(null), marked('NO_SHOW')];
  return (
    <Stack gap={6}>
      {party.guests.map((guest) => {
        const { icon: Picture, ...look } = LOOKS[guest.attendance ?? 'WAITING'];
        const isHere = guest.attendance === 'CHECKED_IN';
        return (
          <Button
            key={guest.id}
            {...look}
            h={44}
            justify="flex-start"
            aria-pressed={isHere}
            data-single-click
            leftSection={<Picture size={20} aria-hidden />}
            onClick={() => void markGuests(run, party, [guest], isHere ? null : 'CHECKED_IN')}
          >
            {[
              guest.name ?? types[guest.type],
              guest.attendance === 'NO_SHOW' && words.attendances.NO_SHOW,
              guest.attendanceAt &&
                format.time(localTimeAt(new Date(guest.attendanceAt), run.timeZone)),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Button>
        );
      })}
      {awaited.length > 0 && (
        <Button
          variant="subtle"
          color="red"
          h={44}
          data-single-click
          onClick={() => void markGuests(run, party, awaited, 'NO_SHOW')}
        >
          {manifest.noShow}
        </Button>
      )}
      {absent.length > 0 && (
        <Button
          variant="subtle"
          h={44}
          data-single-click
          onClick={() => void markGuests(run, party, absent, null)}
        >
          {manifest.undo}
        </Button>
      )}
    </Stack>
  );
}

/** The party's standing, and one tap for those who are still awaited. */
function CheckInButton({ run, party }: PartyProps): ReactElement {
  const t = useTexts(crewTexts);
  const { attendances } = useTexts(MANIFEST_WORDS);
  const awaited = party.guests.filter(({ attendance }) => attendance === null);
  const here = party.guests.filter(({ attendance }) => attendance === 'CHECKED_IN').length;
  if (awaited.length > 0)
    return (
      <Button flex={1} h={44} onClick={() => void markGuests(run, party, awaited, 'CHECKED_IN')}>
        {t.checkIn(awaited.length)}
      </Button>
    );
  const mark = here > 0 ? 'CHECKED_IN' : 'NO_SHOW';
  const { icon: Picture, color } = LOOKS[mark];
  return (
    <Group flex={1} gap={6} c={`var(--mantine-color-${color}-light-color)`} wrap="nowrap">
      <Picture size={24} aria-hidden />
      <Text fw={600} size="lg" c="inherit">
        {attendances[mark]}
        {here > 0 && here < party.guests.length && ` (${here}/${party.guests.length})`}
      </Text>
    </Group>
  );
}

export function PartyRow({
  run,
  party,
  stopAt,
}: PartyProps & { stopAt: string | null }): ReactElement {
  const t = useTexts(crewTexts);
  const words = useTexts(MANIFEST_WORDS);
  const types = useTexts(GUEST_TYPE_NAMES);
  const { locales } = useTexts(contentTexts);
  const format = useFormat();
  const [isOpen, { toggle }] = useDisclosure();
  const hasDayCome = useDevice().now >= Date.parse(party.marksFrom);
  const Chevron = isOpen ? IconChevronUp : IconChevronDown;
  const sizes = [...groupedBy(party.guests, ({ type }) => type)].map(
    ([type, some]) => `${some.length} × ${types[type]}`,
  );

  return (
    <li className={classes.party} aria-label={party.name}>
      <Stack gap={6}>
        <div>
          <Text fw={600} size="lg">
            {party.name} · {words.guestCount(party.guests.length)}
          </Text>
          <Text c="dimmed">
            {[
              party.reference,
              ...sizes,
              party.room && words.room(party.room),
              party.flight,
              locales[party.locale],
              ...party.extras.map(({ name, quantity }) => `${quantity} × ${name}`),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Text>
          {party.toldAt && party.toldAt !== stopAt && (
            <Text fw={600}>
              {t.told(format.time(localTimeAt(new Date(party.toldAt), run.timeZone)))}
            </Text>
          )}
          {party.note && <WrittenText>{party.note}</WrittenText>}
          <PartyFlags party={party} />
        </div>
        <Group gap={6} wrap="nowrap">
          {hasDayCome && <CheckInButton run={run} party={party} />}
          {party.phone && <CallButton name={party.name} phone={party.phone} />}
          {hasDayCome && (
            <ActionIcon
              variant="default"
              size={44}
              aria-label={t.oneByOne}
              aria-expanded={isOpen}
              onClick={toggle}
            >
              <Chevron size={20} aria-hidden />
            </ActionIcon>
          )}
        </Group>
        {isOpen && <GuestButtons run={run} party={party} />}
      </Stack>
    </li>
  );
}
