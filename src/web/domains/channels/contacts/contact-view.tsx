import { Stack, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { answerInput } from '../../../../shared/channels/contacts/schemas';
import { api, bodyOf, type Schemas } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { contentTexts } from '../../../kit/content/texts';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { MailLink } from '../../../kit/mail-link';
import { Facts } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { reportSending } from '../../../kit/sending';
import { StatusActions } from '../../../kit/status-actions';
import { StatusBadge, type Tone } from '../../../kit/status-badge';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { MailLeft } from '../../messaging/allowances/allowance-notes';
import { contactTexts } from './texts';

type Contact = Schemas['Contact'];

const TONES: Record<Contact['status'], Tone> = {
  OPEN: 'waiting',
  ANSWERED: 'info',
  CLOSED: 'neutral',
  PENDING: 'waiting',
  SUBSCRIBED: 'good',
  UNSUBSCRIBED: 'neutral',
};

export function ContactBadge({ status }: Pick<Contact, 'status'>): ReactElement {
  return <StatusBadge tone={TONES[status]}>{useTexts(contactTexts).statuses[status]}</StatusBadge>;
}

function AnswerForm({ id }: { id: string }): ReactElement {
  const t = useTexts(contactTexts);
  const form = useRecordForm({
    schema: answerInput,
    initialValues: { text: '' },
    save: (body) =>
      bodyOf(api.POST('/api/v1/contacts/{id}/answer', { params: { path: { id } }, body })),
    done: null,
    onSaved: (reply) => reportSending(reply, t.answering),
  });
  return (
    <Form form={form} submitLabel={t.send}>
      <Textarea
        label={t.answer}
        description={t.replyHint}
        required
        autosize
        minRows={4}
        {...form.getInputProps('text')}
      />
      <MailLeft of="answers" />
    </Form>
  );
}

export function ContactView({ id }: { id: string }): ReactElement {
  const t = useTexts(contactTexts);
  const common = useTexts(commonTexts);
  const { locales } = useTexts(contentTexts);
  const format = useFormat();
  const params = { path: { id } };
  const query = useQuery({
    queryKey: ['contacts', id],
    queryFn: () => bodyOf(api.GET('/api/v1/contacts/{id}', { params })),
  });
  const entry = (heading: string, at: string, by: string, text?: string): ReactElement => (
    <div key={heading + at}>
      <Text size="xs" c="dimmed">
        {[heading, format.instant(at), by].join(' · ')}
      </Text>
      {text && <WrittenText>{text}</WrittenText>}
    </div>
  );

  return (
    <QueryResult query={query}>
      {(contact) => (
        <Stack>
          <Facts
            items={[
              { label: common.status, value: <ContactBadge status={contact.status} /> },
              { label: t.fields.name, value: contact.name },
              { label: t.fields.email, value: <MailLink address={contact.email} /> },
              { label: t.fields.phoneNumber, value: contact.phoneNumber },
              { label: t.fields.type, value: t.types[contact.type] },
              { label: t.fields.locale, value: locales[contact.locale] },
              { label: t.fields.websiteId, value: contact.website.name },
              { label: t.received, value: format.instant(contact.createdAt) },
              contact.message !== null && {
                label: t.fields.message,
                value: <WrittenText>{contact.message}</WrittenText>,
              },
              contact.unsubscribeUrl !== null && {
                label: t.unsubscribeUrl,
                value: <WrittenText>{contact.unsubscribeUrl}</WrittenText>,
              },
            ]}
          />
          {contact.consent.length > 0 && <Text fw={600}>{t.consent}</Text>}
          {contact.consent.map(({ step, at, by, wording }) =>
            entry(t.steps[step], at, by, wording),
          )}
          {contact.answers.map(({ at, by, text, isUnsent }) =>
            entry(isUnsent ? t.unsentAnswer : t.answer, at, by, text),
          )}
          <div>
            <StatusActions
              name={contact.email}
              actions={contact.actions}
              wording={t.actions}
              run={(action) => api.POST(`/api/v1/contacts/{id}/${action}`, { params, body: {} })}
            />
          </div>
          {contact.isContactUs && contact.status !== 'CLOSED' && <AnswerForm id={id} />}
        </Stack>
      )}
    </QueryResult>
  );
}
