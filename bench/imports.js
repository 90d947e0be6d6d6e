import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { uploadSheet } from '../tests/support/sheets';
import { percentile } from './measure.js';

/** Uploads, previews and imports new card ranges, while another user keeps opening a list. */
export async function importRanges(admin, reader, rows, first) {
  const lines = Array.from(
    { length: rows },
    (_, index) => `${first + index};VISA;CREDIT;CLASSIC;AKBANK T.A.S.`,
  );
  const waits = [];
  let isRunning = true;
  const browsing = (async () => {
    for (; isRunning; await setTimeout(100)) {
      const sent = performance.now();
      await reader.get('/products');
      waits.push(performance.now() - sent);
    }
  })();

  const start = performance.now();
  const secondsSoFar = () => Math.round((performance.now() - start) / 100) / 10;
  const { id, options } = (
    await uploadSheet(admin, 'bins', ['BIN;Network;Type;Category;Issuer', ...lines])
  ).body;
  async function pass(step, body) {
    let run = await admin.post(`/imports/${id}/${step}`, body);
    while (run.status.endsWith('ING'))
      run = await setTimeout(100).then(() => admin.get(`/imports/${id}`));
    assert.equal(run.counts.created, rows);
    return secondsSoFar();
  }
  const result = {
    rows,
    previewedAfterS: await pass('preview', options),
    importedAfterS: await pass('start'),
  };
  isRunning = false;
  await browsing;
  return { ...result, listP99Ms: percentile(waits, 0.99), listMaxMs: percentile(waits, 1) };
}
