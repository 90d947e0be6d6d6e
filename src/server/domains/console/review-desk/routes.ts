import { idParams, named, pageOf, wholePage } from '../../../../shared/api';
import {
  assignmentInput,
  nextReview,
  nextReviewInput,
  ofKind,
  reviewItem,
  reviewItemQuery,
  reviewReason,
  reviewReasonInput,
} from '../../../../shared/console/review-desk/schemas';
import { recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { assign, takeNext } from './assign';
import { getReviewItem, listReviewItems } from './queries';
import { deleteReason, listReasons, saveReason } from './reasons';
import { reviewersOf } from './reviewers';

const items = recordRoutes('/review-items', 'ReviewDesk', reviewItem, getReviewItem);

/** No route here decides anything: each kind's own routes do. */
export const reviewDeskRoutes = [
  items.list(
    'List what waits for review, of the kinds that the caller’s duties cover',
    reviewItemQuery,
    reviewItem,
    listReviewItems,
  ),
  items.get('Get an item while it waits for review'),
  route({
    method: 'POST',
    path: '/review-items/next',
    summary: 'Take the item with the oldest deadline that no other reviewer has',
    access: ['update', 'ReviewDesk'],
    body: nextReviewInput,
    reply: nextReview,
    run: async (tx, { body }) => ({ item: await takeNext(tx, body) }),
  }),
  route({
    method: 'PUT',
    path: '/review-items/:id/assignee',
    summary: 'Assign an item to an admin, or to nobody',
    access: ['update', 'ReviewDesk'],
    params: idParams,
    body: assignmentInput,
    reply: reviewItem,
    run: (tx, { params, body }) => assign(tx, params.id, body),
  }),
  route({
    method: 'GET',
    path: '/reviewers',
    summary: 'List the admins to whom a kind of item can be assigned',
    access: ['read', 'ReviewDesk'],
    query: ofKind,
    reply: pageOf(named),
    run: async (tx, { query }) => wholePage(await reviewersOf(tx, query.kind)),
  }),
  route({
    method: 'GET',
    path: '/review-reasons',
    summary: 'List the saved reasons for rejecting a kind of item',
    access: ['read', 'ReviewDesk'],
    query: ofKind,
    reply: pageOf(reviewReason),
    run: async (tx, { query }) => wholePage(await listReasons(tx, query.kind)),
  }),
  route({
    method: 'POST',
    path: '/review-reasons',
    summary: 'Save a reason for all who review its kind',
    access: ['create', 'ReviewDesk'],
    body: reviewReasonInput,
    reply: reviewReason,
    status: 201,
    run: (tx, { body }) => saveReason(tx, body),
  }),
  route({
    method: 'DELETE',
    path: '/review-reasons/:id',
    summary: 'Delete a saved reason',
    access: ['delete', 'ReviewDesk'],
    params: idParams,
    run: (tx, { params }) => deleteReason(tx, params.id),
  }),
];
