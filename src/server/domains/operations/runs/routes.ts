import { z } from 'zod';
import { idParams } from '../../../../shared/api';
import {
  board,
  dayInput,
  moveInput,
  newRunInput,
  ownTimeInput,
  proposal,
  proposalInput,
  proposalScope,
  publication,
  publicationInput,
  publicationScope,
  runInput,
  stopsInput,
} from '../../../../shared/operations/runs/schemas';
import type { Board, DayInput } from '../../../../shared/operations/runs/schemas';
import type { Context, Transaction } from '../../../platform/context';
import { route } from '../../../platform/http/route';
import { readBoard } from './board';
import {
  addRun,
  moveParties,
  removeRun,
  setOwnTime,
  setStops,
  tidyRuns,
  updateRun,
} from './edit-runs';
import { applyProposal, previewProposal } from './proposal';
import { previewPublication, publishPlan } from './publish';

function boardFor(context: Context, day: DayInput): Promise<Board> {
  return context.reading((tx) => readBoard(tx, day));
}

/** The board is read after the edit has committed, since sales wait for an edit's lock. */
async function boardAfter(
  context: Context,
  edit: (tx: Transaction) => Promise<DayInput>,
): Promise<Board> {
  return boardFor(context, await context.transaction(edit));
}

export const runRoutes = [
  route({
    method: 'GET',
    path: '/plan',
    summary: 'Get a day’s board: its parties, its runs and what is left to do',
    access: ['read', 'Run'],
    query: dayInput,
    reply: board,
    handle: (context, { query }) => boardFor(context, query),
  }),
  route({
    method: 'POST',
    path: '/runs',
    summary: 'Add a run',
    access: ['create', 'Run'],
    body: newRunInput,
    reply: board,
    status: 201,
    handle: (context, { body }) => boardAfter(context, (tx) => addRun(tx, body)),
  }),
  route({
    method: 'PUT',
    path: '/runs/:id',
    summary: 'Change a run’s name, vehicle, crew or end',
    access: ['update', 'Run'],
    params: idParams,
    body: runInput,
    reply: board,
    handle: (context, { params, body }) =>
      boardAfter(context, (tx) => updateRun(tx, params.id, body)),
  }),
  route({
    method: 'DELETE',
    path: '/runs/:id',
    summary: 'Remove a run, which leaves its parties unassigned',
    access: ['delete', 'Run'],
    params: idParams,
    query: z.strictObject({
      version: z.coerce
        .number()
        .int()
        .min(1)
        .optional()
        .describe('If given, the run must be unchanged'),
    }),
    async run(tx, { params, query }) {
      await removeRun(tx, params.id, query);
    },
  }),
  route({
    method: 'PUT',
    path: '/runs/:id/stops',
    summary: 'Order and time a ride’s stops',
    access: ['update', 'Run'],
    params: idParams,
    body: stopsInput,
    reply: board,
    handle: (context, { params, body }) =>
      boardAfter(context, (tx) => setStops(tx, params.id, body)),
  }),
  route({
    method: 'POST',
    path: '/runs/:id/pick-up-time',
    summary: 'Give a party a pick-up time of its own',
    access: ['update', 'Run'],
    params: idParams,
    body: ownTimeInput,
    reply: board,
    handle: (context, { params, body }) =>
      boardAfter(context, (tx) => setOwnTime(tx, params.id, body)),
  }),
  route({
    method: 'POST',
    path: '/plan/moves',
    summary: 'Put parties on a run, or take them off',
    access: ['update', 'Run'],
    body: moveInput,
    reply: board,
    handle: (context, { body }) => boardAfter(context, (tx) => moveParties(tx, body)),
  }),
  route({
    method: 'POST',
    path: '/plan/tidy',
    summary: 'Take note of the reservations that have changed since they were planned',
    access: ['update', 'Run'],
    body: dayInput,
    reply: board,
    handle: (context, { body }) => boardAfter(context, (tx) => tidyRuns(tx, body)),
  }),
  route({
    method: 'POST',
    path: '/plan/proposal/preview',
    summary: 'Propose runs for a day, and store nothing',
    access: ['create', 'Run'],
    body: proposalScope,
    reply: proposal,
    handle: (context, { body }) => previewProposal(context, body),
  }),
  route({
    method: 'POST',
    path: '/plan/proposal',
    summary: 'Apply the proposal that was previewed',
    access: ['create', 'Run'],
    body: proposalInput,
    reply: board,
    async handle(context, { body }) {
      await applyProposal(context, body);
      return boardFor(context, body);
    },
  }),
  route({
    method: 'POST',
    path: '/plan/publication/preview',
    summary: 'List who would be told their pick-up time, and who cannot be reached',
    access: ['publish', 'Run'],
    body: publicationScope,
    reply: publication,
    scope: 'reading',
    run: (tx, { body }) => previewPublication(tx, body),
  }),
  route({
    method: 'POST',
    path: '/plan/publication',
    summary: 'Publish a day’s runs, and tell the guests whose time or place is new',
    access: ['publish', 'Run'],
    body: publicationInput,
    reply: board,
    async handle(context, { body }) {
      await context.transaction((tx) => publishPlan(tx, body));
      return boardFor(context, body);
    },
  }),
];
