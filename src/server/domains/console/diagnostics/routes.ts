import { z } from 'zod';
import { idParams } from '../../../../shared/api';
import {
  diagnostics,
  PROVIDER_KINDS,
  trialResult,
} from '../../../../shared/console/diagnostics/schemas';
import { route } from '../../../platform/http/route';
import { retryJob } from '../../../platform/jobs/inspect';
import { diagnose } from './diagnose';
import { tryProvider } from './trials';

export const diagnosticRoutes = [
  route({
    method: 'GET',
    path: '/diagnostics',
    summary: 'Check the database, the jobs, the data folder and the providers',
    access: ['read', 'Diagnostics'],
    reply: diagnostics,
    handle: diagnose,
  }),
  route({
    method: 'POST',
    path: '/diagnostics/providers/:kind/trial',
    summary:
      'Give a provider a small piece of real work; a trial e-mail goes to the signed-in admin',
    access: ['update', 'Diagnostics'],
    params: z.strictObject({ kind: z.enum(PROVIDER_KINDS) }),
    reply: trialResult,
    handle: (context, { params }) => tryProvider(context, params.kind),
  }),
  route({
    method: 'POST',
    path: '/diagnostics/jobs/:id/retry',
    summary: 'Run a failed job once more',
    access: ['update', 'Diagnostics'],
    params: idParams,
    run: (tx, { params }) => retryJob(tx, params.id),
  }),
];
