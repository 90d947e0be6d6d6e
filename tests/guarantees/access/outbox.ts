import { ADMIN, open } from '../support/expectations';
import { firstOf } from '../support/records';
import { withMailServer } from '../support/with-mail-server';

async function unsentOnceMailWorks(scene) {
  await withMailServer(scene);
  return (await scene.admin.get('/outbox', { status: 'NOT_SENT' })).items[0];
}

export const access = {
  'GET /outbox': open(ADMIN),
  'GET /outbox/:id': open(ADMIN, { on: firstOf('/outbox') }),
  'POST /outbox/:id/retry': open(ADMIN, { on: unsentOnceMailWorks }),
};
