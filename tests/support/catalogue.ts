import sharp from 'sharp';

let count = 0;

/** Content that is a name in English. */
export const called = (name = `Entry ${++count}`) => ({ content: { EN: { name } } });

export async function firstId(client, path, q) {
  return (await client.get(path, { q })).items[0].id;
}

export function destinationOf(fields = {}) {
  return {
    name: 'Ürgüp',
    type: 'CITY',
    code: `D${++count}`,
    timeZone: 'Europe/Istanbul',
    ...fields,
  };
}

export async function addDestination(admin, fields?) {
  const { id } = await admin.post('/destinations', destinationOf(fields));
  await admin.post(`/destinations/${id}/submit`);
  return admin.post(`/destinations/${id}/publish`);
}

export async function placeOf(client, fields = {}) {
  const categoryId = await firstId(client, '/place-categories', 'Hotel');
  return {
    ...called(),
    categoryId,
    destinationId: await firstId(client, '/destinations', 'Nevşehir'),
    ...fields,
  };
}

/** An admin's is shared, and a client's private. */
export async function addPlace(client, fields?) {
  return client.post('/places', await placeOf(client, fields));
}

export function eventOf(venueId, fields = {}) {
  const dates = {
    startDate: '2027-07-10',
    startTime: '20:30',
    endDate: '2027-07-10',
    endTime: '23:00',
  };
  return { ...called(), organizer: 'Peri Festivals', venueId, ...dates, ...fields };
}

export function picture({ width = 60, height = 40 } = {}) {
  return sharp({ create: { width, height, channels: 3, background: 'teal' } });
}

export function formWith(bytes, name = 'photo.png') {
  const form = new FormData();
  form.set('file', new File([bytes], name));
  return form;
}

/** Gives the reply's body, be it an item or a refusal. */
export async function upload(client, ownerPath, bytes?, name?) {
  const raw = formWith(bytes ?? (await picture().png().toBuffer()), name);
  return (await client.send('POST', `${ownerPath}/media`, { raw })).body;
}
