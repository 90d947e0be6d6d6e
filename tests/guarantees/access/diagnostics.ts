import { ADMIN, open } from '../support/expectations';

async function failedJob({ kervan }) {
  const [job] = await kervan.sql(
    `insert into pgboss.job (name, state, data, completed_on)
     values ('forget-idempotency-keys', 'failed', '{"scope": {"kind": "unrestricted"}}', now())
     returning id`,
  );
  return job;
}

export const access = {
  'GET /diagnostics': open(ADMIN),
  'GET /diagnostics/backup': open(ADMIN),
  'POST /diagnostics/providers/:kind/trial': open(ADMIN, { params: { kind: 'storage' } }),
  'POST /diagnostics/jobs/:id/retry': open(ADMIN, { on: failedJob }),
};
