import { Anchor, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { partyText } from '../../../../shared/booking/reservations/guest-words';
import { localeOf } from '../../../../shared/language';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { contentTexts } from '../../../kit/content/texts';
import { useLanguage, useTexts } from '../../../kit/language';
import { MailLink } from '../../../kit/mail-link';
import { Facts } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { RecordHistory } from '../../../kit/record-history';
import { StatusActions } from '../../../kit/status-actions';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { useEntryWording, waitingTexts } from './texts';

type Entry = Schemas['WaitingEntry'];

const TONES: Record<Entry['status'], Tone> = {
  WAITING: 'waiting',
  OFFERED: 'info',
  BOOKED: 'good',
  DECLINED: 'neutral',
  LAPSED: 'neutral',
  LEFT: 'neutral',
  REMOVED: 'neutral',
  EXPIRED: 'neutral',
};

export function EntryBadge({ status }: Pick<Entry, 'status'>): ReactElement {
  return <StatusBadge tone={TONES[status]}>{useTexts(waitingTexts).statuses[status]}</StatusBadge>;
}

/** The words that the list and the drawer both use. */
export function useEntryWords(): Record<'departure' | 'party' | 'turn', (entry: Entry) => string> {
  const t = useTexts(waitingTexts);
  const format = useFormat();
  const locale = localeOf(useLanguage());
  return {
    departure: ({ date, time }) => `${format.date(date)} · ${format.time(time)}`,
    party: ({ party }) =>
      partyText(
        party.map((type) => ({ type })),
        locale,
      ),
    turn: ({ placeInLine, heldUntil }) =>
      placeInLine ? t.place(placeInLine) : heldUntil ? t.until(format.instant(heldUntil)) : '',
  };
}

export function EntryView({ id }: { id: string }): ReactElement {
  const t = useTexts(waitingTexts);
  const common = useTexts(commonTexts);
  const { locales } = useTexts(contentTexts);
  const format = useFormat();
  const words = useEntryWords();
  const wording = useEntryWording();
  const params = { path: { id } };
  const query = useQuery({
    queryKey: ['waiting-entries', id],
    queryFn: () => bodyOf(api.GET('/api/v1/waiting-entries/{id}', { params })),
  });

  return (
    <QueryResult query={query}>
      {(entry) => (
        <Stack>
          <Facts
            items={[
              {
                label: common.status,
                value: (
                  <>
                    <EntryBadge status={entry.status} /> {words.turn(entry)}
                  </>
                ),
              },
              { label: t.traveller, value: entry.name },
              { label: t.email, value: <MailLink address={entry.email} /> },
              { label: t.language, value: locales[entry.locale] },
              { label: t.product, value: entry.product.name },
              { label: t.package, value: entry.package.name },
              { label: t.departure, value: words.departure(entry) },
              { label: t.guests, value: words.party(entry) },
              { label: t.channel, value: t.channels[entry.channel] },
              { label: t.joined, value: format.instant(entry.createdAt) },
              entry.reservation !== null && {
                label: t.reservation,
                value: (
                  <Anchor component={PathLink} to={`/reservations/${entry.reservation.id}`}>
                    {entry.reservation.reference}
                  </Anchor>
                ),
              },
            ]}
          />
          <div>
            <StatusActions
              name={entry.name}
              actions={entry.actions}
              wording={{ remove: t.remove }}
              dangerous={['remove']}
              run={() => api.POST('/api/v1/waiting-entries/{id}/remove', { params })}
            />
          </div>
          <RecordHistory of="waiting-entries" id={id} {...wording} />
        </Stack>
      )}
    </QueryResult>
  );
}
