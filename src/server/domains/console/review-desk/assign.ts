import { and, eq, isNotNull, or, sql } from 'drizzle-orm';
import { HOLD_MINUTES, REVIEW_KINDS } from '../../../../shared/console/review-desk/rules';
import type {
  AssignmentInput,
  NextReviewInput,
  ReviewItem,
} from '../../../../shared/console/review-desk/schemas';
import { after, MINUTE } from '../../../../shared/dates';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict, invalidAt } from '../../../platform/refusal';
import { lockTable } from '../../../platform/trees';
import { reviewAssignments } from '../../../schema/review-desk';
import { notify } from '../../messaging/notifications/notify';
import { firstOpenItem, getReviewItem } from './queries';
import { reviewersOf } from './reviewers';
import { waiting, waitingAmong } from './waiting';

const takenMeanwhile = defineMessage<{ name: string }>('already_assigned', {
  en: ({ name }) => `This went to ${name} after you opened it.`,
  tr: ({ name }) => `Siz açtıktan sonra bu iş ${name} adlı kişiye atandı.`,
});

const cannotDecide = fixedMessage('not_a_reviewer', {
  en: 'Choose an active admin whose duties cover this kind of review.',
  tr: 'Görevleri bu tür incelemeyi kapsayan etkin bir yönetici seçin.',
});

const assignedToYou = defineMessage<{ name: string }>('review_assigned', {
  en: ({ name }) => `A review was assigned to you: ${name}`,
  tr: ({ name }) => `Size bir inceleme atandı: ${name}`,
});

/** The time of submission is copied in the database, which keeps it more finely than a `Date`. */
async function store(
  { db }: Transaction,
  { id, kind }: ReviewItem,
  assigneeId: string | null,
  heldUntil: Date | null = null,
): Promise<void> {
  await db.delete(reviewAssignments).where(eq(reviewAssignments.recordId, id));
  if (!assigneeId) return;
  await db.execute(sql`insert into ${reviewAssignments} (record_id, submitted_at, assignee_id, held_until)
    select ${waiting.id}, ${waiting.submittedAt}, ${assigneeId}::uuid, ${heldUntil?.toISOString() ?? null}::timestamptz
    from ${waitingAmong([kind])} where ${waiting.id} = ${id}`);
}

/** A reviewer holds one item at a time. Their assignments that have been decided go with it. */
async function letGo(tx: Transaction): Promise<void> {
  // `offset 0` keeps this a look-up for each assignment, however long the queue is.
  const isDecided = sql`not exists (select from ${waitingAmong(REVIEW_KINDS)}
    where ${waiting.id} = ${reviewAssignments.recordId} offset 0)`;
  await tx.db
    .delete(reviewAssignments)
    .where(
      and(
        eq(reviewAssignments.assigneeId, userOf(tx).id),
        or(isNotNull(reviewAssignments.heldUntil), isDecided),
      ),
    );
}

/** Callers take turns under the lock, so no two are given the same item. */
export async function takeNext(
  tx: Transaction,
  input: NextReviewInput,
): Promise<ReviewItem | null> {
  await lockTable(tx, reviewAssignments);
  await letGo(tx);
  const item = await firstOpenItem(tx, input);
  if (!item || item.assignee) return item ?? null;
  const { id, name } = userOf(tx);
  const heldUntil = after(tx.now, HOLD_MINUTES * MINUTE);
  await store(tx, item, id, heldUntil);
  return { ...item, assignee: { id, name }, heldUntil };
}

/** A document's name is in the caller's language, so its organization's name stands for it. */
function tellAssignee(tx: Transaction, item: ReviewItem, recipientId: string): Promise<void> {
  const { id, kind, organization } = item;
  const { name } = (kind === 'DOCUMENT' && organization) || item;
  return notify(tx, assignedToYou({ name }), {
    audience: 'ADMINS',
    recipientId,
    organizationId: organization?.id ?? null,
    subject: 'ReviewDesk',
    link: `/review-desk/${id}`,
  });
}

export async function assign(
  tx: Transaction,
  id: string,
  { assigneeId, formerId }: AssignmentInput,
): Promise<ReviewItem> {
  await lockTable(tx, reviewAssignments);
  const item = await getReviewItem(tx, id);
  const { assignee: present } = item;
  if (formerId !== undefined && present && ![formerId, assigneeId].includes(present.id))
    throw conflict(takenMeanwhile({ name: present.name }));
  const assignee =
    (await reviewersOf(tx, item.kind)).find((each) => each.id === assigneeId) ?? null;
  if (assigneeId && !assignee) throw invalidAt('assigneeId', cannotDecide);
  await store(tx, item, assigneeId);
  const hadItAlready = assigneeId === present?.id && !item.heldUntil;
  if (assigneeId && assigneeId !== userOf(tx).id && !hadItAlready)
    await tellAssignee(tx, item, assigneeId);
  return { ...item, assignee, heldUntil: null };
}
