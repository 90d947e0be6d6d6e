import { actionInput, idParams } from '../../../../shared/api';
import {
  guestReview,
  guestReviewQuery,
  reviewAnswerInput,
} from '../../../../shared/channels/guest-reviews/schemas';
import { guestReviewStates } from '../../../../shared/channels/guest-reviews/states';
import { actionNames } from '../../../../shared/states';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { setAnswer } from './answer';
import { guestReviewMachine, moderateAnswer } from './moderate';
import { getGuestReview, listGuestReviews } from './queries';

const PATH = '/guest-reviews';
const reviews = recordRoutes(PATH, 'GuestReview', guestReview, getGuestReview);

const MODERATION = {
  hide: 'Hide the supplier’s answer, for a reason',
  show: 'Show the supplier’s answer again',
};

export const guestReviewRoutes = [
  reviews.list('List guests’ reviews', guestReviewQuery, guestReview, listGuestReviews),
  reviews.get('Get a guest’s review'),
  historyRoute(PATH, 'GuestReview', getGuestReview),
  ...actionRoutes(PATH, guestReviewMachine, guestReview, getGuestReview),
  route({
    method: 'PUT',
    path: `${PATH}/:id/answer`,
    summary: 'Write or change the supplier’s public answer',
    access: ['update', 'GuestReview'],
    params: idParams,
    body: reviewAnswerInput,
    reply: guestReview,
    async run(tx, { params, body }) {
      await setAnswer(tx, params.id, body);
      return getGuestReview(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: `${PATH}/:id/answer`,
    summary: 'Remove the supplier’s answer',
    access: ['update', 'GuestReview'],
    params: idParams,
    run: (tx, { params }) => setAnswer(tx, params.id, { answer: null }),
  }),
  ...actionNames(guestReviewStates).map((action) =>
    route({
      method: 'POST',
      path: `${PATH}/:id/answer/${action}`,
      summary: MODERATION[action],
      access: [action, 'GuestReview'],
      params: idParams,
      body: actionInput,
      reply: guestReview,
      async run(tx, { params, body }) {
        await moderateAnswer(tx, params.id, action, body);
        return getGuestReview(tx, params.id);
      },
    }),
  ),
];
