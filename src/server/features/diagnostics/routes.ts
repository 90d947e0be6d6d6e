import { idParams } from '../../../shared/api';
import { diagnostics, trialResult } from '../../../shared/features/diagnostics/schemas';
import { route } from '../../platform/http/route';
import { retryJob } from '../../platform/jobs/inspect';
import { diagnose } from './diagnose';
import { tryMail } from './try-mail';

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
    path: '/diagnostics/providers/mail/trial',
    summary: 'Send a trial e-mail to the signed-in admin',
    access: ['update', 'Diagnostics'],
    reply: trialResult,
    handle: tryMail,
  }),
  route({
    method: 'POST',
    path: '/diagnostics/jobs/:id/retry',
    summary: 'Run a failed job once more',
    access: ['update', 'Diagnostics'],
    params: idParams,
    handle: (context, { params }) => context.transaction((tx) => retryJob(tx, params.id)),
  }),
];
