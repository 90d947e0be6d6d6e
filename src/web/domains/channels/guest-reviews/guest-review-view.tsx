import { Alert, Anchor, Group, Stack, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { reviewAnswerFields } from '../../../../shared/channels/guest-reviews/schemas';
import { api, bodyOf } from '../../../api/client';
import { commonTexts } from '../../../kit/common-texts';
import { Form } from '../../../kit/form/form';
import { useRecordForm } from '../../../kit/form/use-record-form';
import { useTexts } from '../../../kit/language';
import { Facts } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import { QueryResult } from '../../../kit/query-result';
import { useReading } from '../../../kit/reading/use-reading';
import { RecordHistory } from '../../../kit/record-history';
import { useCan } from '../../../kit/session';
import { SingleAction, StatusActions } from '../../../kit/status-actions';
import { useFormat } from '../../../kit/use-format';
import { WrittenText } from '../../../kit/written-text';
import { type GuestReview, GuestReviewBadge, Stars } from './parts';
import { guestReviewTexts } from './texts';
import { useGuestReviewWording } from './wording';

function AnswerForm({ review }: { review: GuestReview }): ReactElement {
  const t = useTexts(guestReviewTexts);
  const params = { path: { id: review.id } };
  const form = useRecordForm({
    schema: reviewAnswerFields,
    initialValues: { answer: review.answer ?? '' },
    version: review.version,
    done: t.happened.answer,
    save: (fields, { version }) =>
      bodyOf(
        api.PUT('/api/v1/guest-reviews/{id}/answer', { params, body: { ...fields, version } }),
      ),
  });
  return (
    <Form form={form} submitLabel={t.publishAnswer}>
      <Textarea
        label={t.fields.answer}
        description={review.answerHiddenReason ? t.answerStaysHidden : t.answerHint}
        required
        autosize
        minRows={4}
        {...form.getInputProps('answer')}
      />
      {review.answer && (
        <div>
          <SingleAction
            compact
            dangerous
            name={review.product.name}
            wording={t.removeAnswer}
            run={() => api.DELETE('/api/v1/guest-reviews/{id}/answer', { params })}
          />
        </div>
      )}
      <Text size="sm" c="dimmed">
        {t.cannotHide}
      </Text>
    </Form>
  );
}

function Moderation({ review }: { review: GuestReview }): ReactElement {
  const t = useTexts(guestReviewTexts);
  const { id, version, answer, product } = review;
  const reading = useReading({ id, version, facts: { answer } }, t.fields);
  const params = { path: { id } };
  return (
    <Group gap="xs">
      <StatusActions
        name={product.name}
        actions={review.actions}
        wording={t.actions}
        dangerous={['hide']}
        reading={reading}
        run={(action, reason) =>
          api.POST(`/api/v1/guest-reviews/{id}/${action}`, { params, body: { reason, version } })
        }
      />
      <StatusActions
        name={product.name}
        actions={review.answerActions}
        wording={t.answerActions}
        dangerous={['hide']}
        reading={reading}
        run={(action, reason) =>
          api.POST(`/api/v1/guest-reviews/{id}/answer/${action}`, {
            params,
            body: { reason, version },
          })
        }
      />
    </Group>
  );
}

function Details({ review }: { review: GuestReview }): ReactElement {
  const t = useTexts(guestReviewTexts);
  const common = useTexts(commonTexts);
  const format = useFormat();
  const can = useCan();
  const wording = useGuestReviewWording();
  const { reservation, text, answer, hiddenReason, answerHiddenReason } = review;
  const answers = can('update', 'GuestReview');
  return (
    <Stack>
      <Facts
        items={[
          { label: t.fields.rating, value: <Stars rating={review.rating} /> },
          { label: common.status, value: <GuestReviewBadge status={review.status} /> },
          { label: t.product, value: review.product.name },
          !answers && { label: t.supplier, value: review.organization.name },
          {
            label: t.reservation,
            value: can('read', 'Reservation') ? (
              <Anchor component={PathLink} to={`/reservations/${reservation.id}`} inherit>
                {reservation.reference}
              </Anchor>
            ) : (
              reservation.reference
            ),
          },
          { label: t.travelDate, value: format.date(review.travelDate) },
          { label: t.written, value: format.instant(review.createdAt) },
          { label: t.shownOn, value: review.onMarketplace ? t.everywhere : t.ownSites },
          { label: t.author, value: review.author ?? t.aGuest },
          {
            label: t.fields.text,
            value: text ? <WrittenText>{text}</WrittenText> : review.erasedAt ? t.erased : t.noText,
          },
          !answers &&
            answer !== null && {
              label: t.fields.answer,
              value: <WrittenText>{answer}</WrittenText>,
            },
        ]}
      />
      {hiddenReason && (
        <Alert color="yellow" title={t.hiddenBecause}>
          <WrittenText>{hiddenReason}</WrittenText>
        </Alert>
      )}
      {answerHiddenReason && (
        <Alert color="yellow" title={t.answerHiddenBecause}>
          <WrittenText>{answerHiddenReason}</WrittenText>
        </Alert>
      )}
      {can('hide', 'GuestReview') && <Moderation review={review} />}
      {answers && !review.erasedAt && <AnswerForm key={String(answer === null)} review={review} />}
      <RecordHistory of="guest-reviews" id={review.id} {...wording} />
    </Stack>
  );
}

export function GuestReviewView({ id }: { id: string }): ReactElement {
  const query = useQuery({
    queryKey: ['guest-reviews', 'one', id],
    queryFn: () => bodyOf(api.GET('/api/v1/guest-reviews/{id}', { params: { path: { id } } })),
  });
  return <QueryResult query={query}>{(review) => <Details review={review} />}</QueryResult>;
}
