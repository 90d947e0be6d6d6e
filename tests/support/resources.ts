import { addTour, ADULT } from './tours';

let count = 0;

/** A basket of 20, unless the fields say otherwise. */
export function addResource(client, fields = {}) {
  const kind = fields.kind ?? 'BASKET';
  const capacity = ['GUIDE', 'DRIVER'].includes(kind) ? null : 20;
  return client.post('/resources', { kind, name: `Resource ${++count}`, capacity, ...fields });
}

/** One resource for each capacity. */
export async function addResources(client, kind, capacities) {
  const added = [];
  for (const capacity of capacities) added.push(await addResource(client, { kind, capacity }));
  return added;
}

export function needOf(resources, fields = {}) {
  return { resourceIds: resources.map(({ id }) => id), isShared: true, minutes: 60, ...fields };
}

export function addNeed(client, { packageId }, resources, fields = {}) {
  return client.post('/resource-needs', { packageId, ...needOf(resources, fields) });
}

/** The body of an edit that changes these fields of a resource, and keeps its other limits. */
export async function resourceEdit(client, { id }, changes) {
  const { kind, name, capacity, weeklyDaysOff, absences, active, version } = await client.get(
    `/resources/${id}`,
  );
  return { kind, name, capacity, weeklyDaysOff, absences, active, version, ...changes };
}

export async function editResource(client, resource, changes) {
  return client.put(`/resources/${resource.id}`, await resourceEdit(client, resource, changes));
}

export function outOfService(date, times = {}) {
  return { absences: [{ kind: 'OUT_OF_SERVICE', startDate: date, endDate: date, ...times }] };
}

/** A tour whose party pays €3,000 for each group of a size, and whose quota counts those groups. */
export function addCharter(client, groupSize = 20, quota = {}, options = {}) {
  return addTour(client, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }],
    rates: [{ groupSize, amount: 300_000 }],
    quota: { strategy: 'PER_UNIT', capacity: 50, ...quota },
    ...options,
  });
}
