export function boardOf(client, date) {
  return client.get(`/plan?date=${date}`);
}

/** Gives the new run, as the board shows it. */
export async function addRun(client, { kind = 'RIDE', ...fields }) {
  const before = await boardOf(client, fields.date);
  const { runs } = await client.post('/runs', { kind, ...fields });
  return runs.find(({ id }) => !before.runs.some((run) => run.id === id));
}

/** Gives the board. */
export async function proposeAndApply(client, date, more = {}) {
  const { fingerprint } = await client.post('/plan/proposal/preview', { date, ...more });
  return client.post('/plan/proposal', { date, ...more, fingerprint });
}

/** Gives the board. The guests are told by a job. */
export async function publishPlan(client, date, more = {}) {
  const { fingerprint } = await client.post('/plan/publication/preview', { date, ...more });
  return client.post('/plan/publication', { date, ...more, fingerprint });
}
