import { parse } from 'csv-parse/sync';

export function importForm(kind, content, name = 'list.csv') {
  const form = new FormData();
  form.set('kind', kind);
  form.set('file', new File([Array.isArray(content) ? content.join('\n') : content], name));
  return form;
}

/** `content` is a file's bytes, its text or its lines. */
export function uploadSheet(client, kind, content) {
  return client.send('POST', '/imports', { raw: importForm(kind, content) });
}

async function pass(kervan, client, id, step, body?) {
  await client.post(`/imports/${id}/${step}`, body);
  await kervan.settled();
  const { items } = await client.get(`/imports/${id}/rows`, { pageSize: 500 });
  const refused = await client.get(`/imports/${id}/rows`, { outcome: 'REFUSED', pageSize: 100 });
  return {
    ...(await client.get(`/imports/${id}`)),
    items,
    reasons: Object.fromEntries(refused.items.map(({ row, errors }) => [row, errors.join(' ')])),
    changes: Object.fromEntries(
      items
        .filter(({ changes }) => changes.length > 0)
        .map(({ row, changes }) => [
          row,
          changes.map(({ field, before, after }) => `${field}: ${before} → ${after}`),
        ]),
    ),
  };
}

/** Imports what was previewed. */
export function startImport(kervan, client, { id }) {
  return pass(kervan, client, id, 'start');
}

/** Gives the import, with the `reasons` of the refused rows and all rows' `changes`, by their numbers. */
export async function previewSheet(kervan, client, kind, content, options = {}) {
  const { status, body } = await uploadSheet(client, kind, content);
  if (status !== 201) throw new Error(`The upload gave ${status}: ${JSON.stringify(body)}`);
  return pass(kervan, client, body.id, 'preview', { ...body.options, ...options });
}

/** Fails unless the import does what its preview said, row by row. */
export async function importSheet(kervan, client, kind, content, options?) {
  const previewed = await previewSheet(kervan, client, kind, content, options);
  const done = await startImport(kervan, client, previewed);
  const said = ({ counts, items }) => JSON.stringify([counts, items]);
  if (done.status !== 'DONE' || said(done) !== said(previewed))
    throw new Error(
      `The preview said ${JSON.stringify(previewed)}, and then came ${JSON.stringify(done)}`,
    );
  return done;
}

export const counts = (some) => ({ created: 0, updated: 0, unchanged: 0, refused: 0, ...some });

export function csvRecords(bytes) {
  return parse(bytes, { bom: true, columns: true, delimiter: /^[^\n]*;/.test(bytes) ? ';' : ',' });
}
