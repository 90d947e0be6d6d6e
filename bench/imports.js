import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { uploadSheet } from '../tests/support/sheets';

const ROWS = 100_000;

/** Starts a preview or an import, and waits for its end. */
export async function finishPass(client, id, step, body) {
  let run = await client.post(`/imports/${id}/${step}`, body);
  while (run.status.endsWith('ING'))
    run = await setTimeout(100).then(() => client.get(`/imports/${id}`));
  assert.notEqual(run.status, 'FAILED');
  return run;
}

/** Uploads, previews and imports new card ranges, while another user keeps opening a list. */
export async function importRanges({ server, admin, supplier }) {
  const lines = Array.from(
    { length: ROWS },
    (_, index) => `${20_000_000 + index};VISA;CREDIT;CLASSIC;AKBANK T.A.S.`,
  );
  let slowestListMs = 0;
  let isRunning = true;
  async function browse() {
    for (; isRunning; await setTimeout(100)) {
      const sent = performance.now();
      await supplier.get('/products');
      slowestListMs = Math.max(slowestListMs, performance.now() - sent);
    }
  }

  async function importAll() {
    const start = performance.now();
    const { id, options } = (
      await uploadSheet(admin, 'bins', ['BIN;Network;Type;Category;Issuer', ...lines])
    ).body;
    async function secondsAfter(step, body) {
      assert.equal((await finishPass(admin, id, step, body)).counts.created, ROWS);
      return (performance.now() - start) / 1000;
    }
    return {
      previewedS: await secondsAfter('preview', options),
      importedS: await secondsAfter('start'),
    };
  }

  await supplier.get('/products');
  await server.probe();
  const [seconds] = await Promise.all([importAll().finally(() => (isRunning = false)), browse()]);
  return { rows: ROWS, ...seconds, slowestListMs, ...(await server.probe()) };
}
