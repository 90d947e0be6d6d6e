import { Paper, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { SendButton } from '../../../kit/sending';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { DeliveryBadge, QUEUED_POLL_MS } from '../../messaging/outbox/delivery';
import { outboxTexts } from '../../messaging/outbox/texts';
import { templateTexts } from '../../messaging/templates/texts';
import { reservationTexts } from './texts';

export function MessagesSection({
  reservation: { id, status, chooseBy, contact },
}: {
  reservation: Schemas['Reservation'];
}): ReactElement {
  const t = useTexts(reservationTexts).messages;
  const types: Record<string, string> = useTexts(templateTexts).types;
  const { channels } = useTexts(outboxTexts);
  const format = useFormat();
  const params = { path: { id } };
  const query = useQuery({
    queryKey: ['reservations', id, 'messages'],
    queryFn: () => bodyOf(api.GET('/api/v1/reservations/{id}/messages', { params })),
    refetchInterval: ({ state }) =>
      Boolean(state.data?.items.some((each) => each.status === 'QUEUED')) && QUEUED_POLL_MS,
  });
  const maySend =
    useCan()('update', 'Reservation') &&
    status === 'CONFIRMED' &&
    !chooseBy &&
    (contact.email ?? contact.phone);

  return (
    <Section
      title={t.title}
      actions={
        maySend && (
          <SendButton
            compact
            label={t.again.label}
            wording={{ QUEUED: t.again.done }}
            send={() => bodyOf(api.POST('/api/v1/reservations/{id}/messages', { params }))}
          />
        )
      }
    >
      <QueryResult query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Text c="dimmed">{t.none}</Text>
          ) : (
            items.map((message) => (
              <details key={message.id}>
                <summary style={{ cursor: 'pointer', minHeight: 24 }}>
                  {types[message.kind]}{' '}
                  <Text span c="dimmed">
                    · {channels[message.channel]} · {format.instant(message.createdAt)}
                  </Text>{' '}
                  <DeliveryBadge status={message.status} />
                </summary>
                <Paper withBorder p="md" mt="xs" lang={message.locale.toLowerCase()}>
                  <Text c="dimmed" size="xs">
                    {message.recipient}
                  </Text>
                  <Text fw={600}>{message.subject}</Text>
                  <WrittenText>{message.body}</WrittenText>
                </Paper>
              </details>
            ))
          )
        }
      </QueryResult>
    </Section>
  );
}
