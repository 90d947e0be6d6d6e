import { ADMIN, open } from '../support/expectations';
import { withMailServer } from '../support/with-mail-server';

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
  'POST /diagnostics/providers/mail/trial': open(ADMIN, { on: withMailServer }),
  'POST /diagnostics/jobs/:id/retry': open(ADMIN, { on: failedJob }),
};
