import { Button, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { noteInput } from '../../../../shared/booking/reservations/schemas';
import { api, bodyOf } from '../../../api/client';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { useCan } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { reservationTexts } from './texts';

function NoteForm({ id, onSaved }: { id: string; onSaved: () => void }): ReactElement {
  const t = useTexts(reservationTexts).notes;
  const form = useRecordForm({
    schema: noteInput,
    initialValues: { text: '' },
    save: (body) => api.POST('/api/v1/reservations/{id}/notes', { params: { path: { id } }, body }),
    done: null,
    onSaved,
  });
  return (
    <Form form={form} submitLabel={t.add} leavesWith={[]}>
      <Textarea label={t.write} autoFocus autosize minRows={2} {...form.getInputProps('text')} />
    </Form>
  );
}

export function NotesSection({ id }: { id: string }): ReactElement {
  const t = useTexts(reservationTexts).notes;
  const format = useFormat();
  const [isWriting, { open, close }] = useDisclosure();
  const query = useQuery({
    queryKey: ['reservations', id, 'notes'],
    queryFn: () => bodyOf(api.GET('/api/v1/reservations/{id}/notes', { params: { path: { id } } })),
  });
  return (
    <Section
      title={t.title}
      description={t.hint}
      actions={
        useCan()('update', 'Reservation') &&
        !isWriting && (
          <Button variant="default" size="xs" onClick={open}>
            {t.write}
          </Button>
        )
      }
    >
      {isWriting && <NoteForm id={id} onSaved={close} />}
      <QueryResult query={query}>
        {({ items }) =>
          items.map((note) => (
            <div key={note.id}>
              <WrittenText>{note.text}</WrittenText>
              <Text size="xs" c="dimmed">
                {note.authorName} · {format.instant(note.createdAt)}
              </Text>
            </div>
          ))
        }
      </QueryResult>
    </Section>
  );
}
