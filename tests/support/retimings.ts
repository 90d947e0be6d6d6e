/** From 06:00 on 14 May, unless the fields say otherwise. */
export function retimingOf(tours, to, fields = {}) {
  const productIds = [tours].flat().map(({ id }) => id);
  return { date: '2027-05-14', time: '06:00', to, productIds, ...fields };
}

/** Previews and confirms. The guests are told by a job. */
export async function retime(client, tours, to, { reason, ...fields } = {}) {
  const scope = retimingOf(tours, to, fields);
  const { result, obstacles } = await client.post('/retimings/preview', scope);
  if (!result) throw new Error(JSON.stringify(obstacles));
  return client.post('/retimings', { ...scope, reason, fingerprint: result.fingerprint });
}
