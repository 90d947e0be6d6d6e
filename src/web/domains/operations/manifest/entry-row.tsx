import { Anchor, Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { IconSquare, IconSquareCheck, IconSquareX } from '@tabler/icons-react';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { partyText } from '../../../../shared/booking/reservations/guest-words';
import { localTimeAt } from '../../../../shared/dates';
import { localeOf } from '../../../../shared/language';
import type { AttendanceInput } from '../../../../shared/operations/manifest/schemas';
import { guestText, MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { api, type Schemas } from '../../../api/client';
import { contentTexts } from '../../../kit/content/texts';
import { useLanguage, useTexts } from '../../../kit/language';
import { notify } from '../../../kit/notify';
import { PathLink } from '../../../kit/path-link';
import { useCan } from '../../../kit/session';
import { StatusBadge } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { guestTypeTexts } from '../../offer/products/guest-type-texts';
import { Collect } from './collect';
import classes from './manifest.module.css';
import { manifestTexts } from './texts';

type Entry = Schemas['ManifestEntry'];

const LOOKS = {
  CHECKED_IN: { icon: IconSquareCheck, variant: 'light', color: 'green' },
  NO_SHOW: { icon: IconSquareX, variant: 'light', color: 'red' },
  WAITING: { icon: IconSquare, variant: 'default', color: undefined },
};

/** What a guide must see to before the party goes. */
export function EntryFlags({
  entry: { toCollect, balanceOpen, hasTestPayments, guests, missingAnswers },
}: {
  entry: Entry;
}): ReactElement {
  const words = useTexts(MANIFEST_WORDS);
  const format = useFormat();
  const idChecks = guests.filter(({ needsIdCheck }) => needsIdCheck).length;
  return (
    <>
      <Group gap={4}>
        {balanceOpen && (
          <StatusBadge tone="waiting">
            {toCollect
              ? `${words.toCollect}: ${format.money(toCollect.amount, toCollect.currency)}`
              : words.balanceOpen}
          </StatusBadge>
        )}
        {hasTestPayments && <StatusBadge tone="bad">{words.testPayment}</StatusBadge>}
        {idChecks > 0 && <StatusBadge tone="info">{words.idChecks(idChecks)}</StatusBadge>}
      </Group>
      {missingAnswers.length > 0 && (
        <Text c="var(--mantine-color-error)">
          {words.missing}: {missingAnswers.map((each) => words.answers[each]).join(', ')}
        </Text>
      )}
    </>
  );
}

interface EntryRowProps {
  /** With a `partySize`, it has only those of the party who are on this run. */
  entry: Entry & { partySize?: number };
  /** What the heading above it says already. */
  stop: { name: string | null; at: string | null };
  load: string | null;
}

export function EntryRow({ entry, stop, load }: EntryRowProps): ReactElement {
  const t = useTexts(manifestTexts);
  const words = useTexts(MANIFEST_WORDS);
  const { types } = useTexts(guestTypeTexts);
  const { locales } = useTexts(contentTexts);
  const language = useLanguage();
  const format = useFormat();
  const queryClient = useQueryClient();
  const { id, name, reference, phone, pickUpAt } = entry;
  const mayMark = useCan()('update', 'Manifest');
  const canCheckIn = mayMark && entry.canCheckIn;

  const mark = useMutation({
    mutationFn: (body: AttendanceInput) =>
      api.POST('/api/v1/reservations/{id}/attendance', { params: { path: { id } }, body }),
    // Taps are sent in order, however slow the connection.
    scope: { id },
    onError: notify.failed,
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['manifest'] }),
  });
  const asked = mark.isPending ? mark.variables : undefined;
  const guests = entry.guests.map((guest) =>
    asked && (asked.guestIds?.includes(guest.id) ?? true)
      ? { ...guest, attendance: asked.attendance }
      : guest,
  );
  const idsOf = (attendance: AttendanceInput['attendance']): string[] =>
    guests.filter((guest) => guest.attendance === attendance).map((guest) => guest.id);
  const [here, awaited, absent] = [idsOf('CHECKED_IN'), idsOf(null), idsOf('NO_SHOW')];
  const isAllHere = here.length === guests.length;
  // Another guide may have scanned or marked the party since this row was drawn.
  const seen = guests.map((guest) => ({ id: guest.id, attendance: guest.attendance }));
  const time = pickUpAt
    ? pickUpAt !== stop.at && format.time(localTimeAt(new Date(pickUpAt), entry.timeZone))
    : entry.openingDate && format.time(entry.time);

  return (
    <li className={classes.entry} aria-label={name}>
      <div>
        {canCheckIn ? (
          <Checkbox
            size="md"
            label={
              <Text span fw={600}>
                {name}
              </Text>
            }
            checked={isAllHere}
            indeterminate={here.length > 0 && !isAllHere}
            onChange={() =>
              mark.mutate({
                attendance: isAllHere ? null : 'CHECKED_IN',
                guestIds: entry.partySize ? guests.map((guest) => guest.id) : undefined,
                seen,
              })
            }
          />
        ) : (
          <Text fw={600}>{name}</Text>
        )}
        <Text c="dimmed" mt={4}>
          {useCan()('read', 'Reservation') ? (
            <Anchor component={PathLink} to={`/reservations/${id}`}>
              {reference}
            </Anchor>
          ) : (
            reference
          )}{' '}
          ·{' '}
          {[
            entry.partnerName,
            entry.partnerReference,
            entry.agentName,
            entry.agentTicket,
            locales[entry.locale],
          ]
            .filter(Boolean)
            .join(' · ')}
          {phone && (
            <>
              {' '}
              ·{' '}
              <Anchor href={`tel:${phone}`} style={{ whiteSpace: 'nowrap' }}>
                {phone}
              </Anchor>
            </>
          )}
        </Text>
        <Text>
          <strong>{time}</strong>{' '}
          {[
            entry.hotel !== stop.name && entry.hotel,
            entry.room && words.room(entry.room),
            entry.flight,
          ]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      </div>
      <Group gap={6}>
        <Text fw={600} w="100%">
          {partyText(guests, localeOf(language))}
          {entry.partySize && ` · ${words.ofParty(entry.partySize)}`}
        </Text>
        {guests.map((guest, index) => {
          const own = guestText(guest, guests, language);
          if (!entry.canCheckIn && !own) return null;
          const { icon: Mark, ...look } = LOOKS[guest.attendance ?? 'WAITING'];
          const isHere = guest.attendance === 'CHECKED_IN';
          const noShow = guest.attendance === 'NO_SHOW' && words.attendances.NO_SHOW;
          const counted = [index + 1, types[guest.type], noShow].filter(Boolean).join(' · ');
          const label = [
            own || index + 1,
            !own && guest.type !== 'ADULT' && types[guest.type],
            noShow,
          ]
            .filter(Boolean)
            .join(' · ');
          return canCheckIn ? (
            <Button
              key={guest.id}
              {...look}
              className={classes.guest}
              px="xs"
              aria-pressed={isHere}
              aria-label={own ? undefined : counted}
              leftSection={<Mark size={18} aria-hidden />}
              onClick={() =>
                mark.mutate({
                  attendance: isHere ? null : 'CHECKED_IN',
                  guestIds: [guest.id],
                  seen,
                })
              }
            >
              {label}
            </Button>
          ) : (
            <Group key={guest.id} gap={4} wrap="nowrap" mr="xs">
              <Mark size={16} aria-hidden />
              <Text>{label}</Text>
            </Group>
          );
        })}
      </Group>
      <Stack gap={4} align="flex-start">
        <Text>
          {[
            ...(entry.openingDate && pickUpAt ? [format.time(entry.time)] : []),
            ...(load ? [load] : []),
            entry.package.name,
            ...entry.extras.map((extra) => `${extra.quantity} × ${extra.name}`),
          ].join(' · ')}
        </Text>
        <EntryFlags entry={entry} />
        {mayMark && <Collect entry={entry} />}
        {entry.note && <WrittenText>{entry.note}</WrittenText>}
        {canCheckIn && !isAllHere && (
          <Button
            data-screen-only
            variant="default"
            size="xs"
            onClick={() =>
              mark.mutate(
                awaited.length > 0
                  ? { attendance: 'NO_SHOW', guestIds: awaited, seen }
                  : { attendance: null, guestIds: absent, seen },
              )
            }
          >
            {awaited.length > 0 ? t.noShow : t.undo}
          </Button>
        )}
      </Stack>
    </li>
  );
}
