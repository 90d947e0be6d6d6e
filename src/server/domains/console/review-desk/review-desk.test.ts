import { beforeEach, expect, test } from 'vitest';
import { destinationOf } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import { addDocumentOf } from '../../../../../tests/support/dealings';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { editOrganization, IBANS, summarize } from '../../../../../tests/support/second-thoughts';
import { addTour } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { after, DAY, HOUR, MINUTE } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const content = await addAdmin(kervan, ['content']);
const onboarding = await addAdmin(kervan, ['onboarding']);
const supplier = await addSupplier(kervan, admin, { name: 'Kaya Balloons' });

const start = new Date(START);
const at = (sinceStart) => kervan.clock.set(after(start, sinceStart));
const queue = async (reader = admin, query = {}) =>
  (await reader.get('/review-items', query)).items;
const idsIn = async (reader, query?) => (await queue(reader, query)).map(({ id }) => id);
const next = async (reviewer, body = {}) => (await reviewer.post('/review-items/next', body)).item;
const assignment = ({ id }, body) => [`/review-items/${id}/assignee`, body];

async function submitTour(name = 'Sunrise flight') {
  const tour = await addTour(supplier, { product: { name } });
  return { ...(await supplier.post('/listings', { productId: tour.id })), tour };
}

async function propose() {
  const { id } = await supplier.post('/destinations', destinationOf({ name: 'Ortahisar' }));
  return supplier.post(`/destinations/${id}/submit`);
}

/** Rejects by each kind's own route. */
async function reject({ id, kind }) {
  const body = { reason: 'Not yet.' };
  if (kind === 'EDIT') body.fingerprint = (await admin.get(`/listings/${id}/changes`)).fingerprint;
  if (kind === 'COMPANY_CHANGE') body.version = (await admin.get(`/organizations/${id}`)).version;
  const path = {
    ORGANIZATION: `/organizations/${id}`,
    DOCUMENT: `/documents/${id}`,
    COMPANY_CHANGE: `/organizations/${id}/pending-change`,
    LISTING: `/listings/${id}`,
    EDIT: `/listings/${id}/changes`,
    DESTINATION: `/destinations/${id}`,
  }[kind];
  await admin.post(`${path}/reject`, body);
}

beforeEach(async () => {
  at(0);
  for (const item of await queue()) await reject(item);
});

test('one queue has all six kinds, oldest deadline first, and each admin sees those of their duties', async () => {
  const shown = await submitTour('Valley walk');
  await admin.post(`/listings/${shown.id}/approve-and-show`, { version: shown.version });
  const submissions = [
    () => addApplicant(kervan, { name: 'Peri Tours' }),
    () => addDocumentOf(supplier),
    () => editOrganization(supplier, { iban: IBANS[0] }),
    () => submitTour(),
    () => summarize(supplier, shown.tour, 'Now with lunch'),
    propose,
  ];
  for (const [hour, submit] of submissions.entries()) {
    at(hour * HOUR);
    await submit();
  }
  // Adding to what waits already does not put its deadline off.
  at(3 * DAY);
  await editOrganization(supplier, { iban: IBANS[1] });
  await summarize(supplier, shown.tour, 'Now with dinner');

  const items = await queue();
  const due = (days, hours) => after(start, days * DAY + hours * HOUR).toISOString();
  const document = (await supplier.get('/documents')).items[0];
  expect(
    items.map((each) => [
      each.kind,
      each.name,
      each.organization.name,
      each.reviewDueAt,
      each.overdue,
    ]),
  ).toEqual([
    ['EDIT', 'Valley walk', 'Kaya Balloons', due(2, 4), true],
    ['LISTING', 'Sunrise flight', 'Kaya Balloons', due(3, 3), false],
    ['DESTINATION', 'Ortahisar', 'Kaya Balloons', due(3, 5), false],
    ['ORGANIZATION', 'Peri Tours', 'Peri Tours', due(7, 0), false],
    ['DOCUMENT', document.name, 'Kaya Balloons', due(7, 1), false],
    ['COMPANY_CHANGE', 'Kaya Balloons', 'Kaya Balloons', due(7, 2), false],
  ]);
  const ids = items.map(({ id }) => id);
  expect(await idsIn(content)).toEqual(ids.slice(0, 3));
  expect(await idsIn(onboarding)).toEqual(ids.slice(3));
  expect(await idsIn(admin, { overdue: true })).toEqual([ids[0]]);
  expect(await idsIn(admin, { q: 'kaya sunrise' })).toEqual([ids[1]]);
  expect(await idsIn(admin, { kind: 'DOCUMENT' })).toEqual([ids[4]]);
  expect((await next(onboarding)).id).toBe(ids[3]);
  expect(String(await admin.get('/review-items', { format: 'csv' }))).toMatch(
    /Peri Tours.*Ada Admin/,
  );

  expect((await content.refused.get(`/review-items/${ids[3]}`)).status).toBe(404);
  expect((await content.refused.put(...assignment(items[3], { assigneeId: null }))).status).toBe(
    404,
  );
  for (const path of ['/review-items', '/reviewers', '/review-reasons'])
    expect((await content.refused.get(path, { kind: 'DOCUMENT' })).status).toBe(403);

  for (const item of items) await reject(item);
  expect(await queue()).toEqual([]);
  expect(await next(admin)).toBeNull();
});

test('Next holds one item for a reviewer, for an hour or until they pass it over', async () => {
  const first = await propose();
  at(MINUTE);
  const second = await propose();

  expect(await next(admin)).toMatchObject({ id: first.id, assignee: { id: admin.id } });
  expect((await next(admin)).id).toBe(first.id);
  expect((await next(admin, { skip: [first.id] })).id).toBe(second.id);
  expect((await next(content)).id).toBe(first.id);
  expect(await next(content, { skip: [first.id] })).toBeNull();
  expect(await idsIn(content, { assignedTo: 'OTHERS' })).toEqual([second.id]);
  expect(await idsIn(content, { assignedTo: 'NOBODY' })).toEqual([first.id]);

  at(MINUTE + HOUR);
  expect((await next(content, { skip: [first.id] })).id).toBe(second.id);
  expect(await idsIn(admin, { assignedTo: 'ME' })).toEqual([]);
});

test('an assignment lasts while its admin may decide, and for one submission', async () => {
  const colleague = await addAdmin(kervan, ['content']);
  const item = await propose();
  const assigneeNow = async () => (await admin.get(`/review-items/${item.id}`)).assignee?.id;
  const give = () => admin.put(...assignment(item, { assigneeId: colleague.id, formerId: null }));

  for (const assigneeId of [onboarding.id, (await supplier.get('/auth/me')).id])
    expect((await admin.refused.put(...assignment(item, { assigneeId }))).errors).toMatchObject([
      { path: 'assigneeId', code: 'not_a_reviewer' },
    ]);
  await give();
  await give();
  expect(
    await content.refused.put(...assignment(item, { assigneeId: content.id, formerId: null })),
  ).toMatchObject({ status: 409, code: 'already_assigned' });

  at(DAY);
  expect(await next(content)).toBeNull();
  expect(await next(colleague)).toMatchObject({ id: item.id, heldUntil: null });
  await next(colleague, { skip: [item.id] });
  expect(await assigneeNow()).toBe(colleague.id);

  await reject({ ...item, kind: 'DESTINATION' });
  await supplier.post(`/destinations/${item.id}/submit`);
  expect(await queue()).toMatchObject([
    { assignee: null, reviewDueAt: after(start, 4 * DAY).toISOString() },
  ]);

  await give();
  await admin.put(`/admins/${colleague.id}`, { duties: ['onboarding'], version: 1 });
  expect(await assigneeNow()).toBeUndefined();
  await admin.delete(`/admins/${colleague.id}`);
  expect((await next(content)).id).toBe(item.id);
});

test('the bell tells an admin, once, of an item that a colleague assigned to them', async () => {
  const colleague = await addAdmin(kervan, ['content']);
  const item = await propose();
  const told = async (reader) =>
    (await reader.get('/notifications', { pageSize: 100 })).items.filter(
      ({ link }) => link === `/review-desk/${item.id}`,
    );
  await next(colleague);
  await content.put(...assignment(item, { assigneeId: content.id }));
  await admin.put(...assignment(item, { assigneeId: colleague.id }));
  await admin.put(...assignment(item, { assigneeId: colleague.id }));

  expect(await told(colleague)).toMatchObject([
    { text: 'A review was assigned to you: Ortahisar', read: false },
  ]);
  for (const other of [admin, content, supplier]) expect(await told(other)).toEqual([]);
  await admin.delete(`/admins/${colleague.id}`);
  expect(await queue()).toMatchObject([{ assignee: null }]);
});

test('a name with contact details has a warning while it waits, in an application or a change', async () => {
  const name = 'BEST TOUR call +90 532 123 45 67';
  const warned = async ({ organizationId }) =>
    (await onboarding.get(`/organizations/${organizationId}`)).warnings.some(
      ({ code }) => code === 'name_not_plain',
    );
  expect(await warned(await addApplicant(kervan, { name }))).toBe(true);
  expect(await warned(await addApplicant(kervan, { name: 'Peri Tours' }))).toBe(false);

  const renamed = await addSupplier(kervan, admin, { name: 'Vadi Tours' });
  const { id, version } = await editOrganization(renamed, { name });
  expect(await queue(onboarding, { kind: 'COMPANY_CHANGE' })).toMatchObject([
    { name: 'Vadi Tours' },
  ]);
  expect(await warned(renamed)).toBe(true);
  await onboarding.post(`/organizations/${id}/pending-change/approve`, { version });
  expect(await warned(renamed)).toBe(false);
});

test('a document that is sent again gets a new deadline', async () => {
  const { id } = await addDocumentOf(supplier);
  await reject({ id, kind: 'DOCUMENT' });
  at(DAY);
  await supplier.post(`/documents/${id}/submit`);
  expect(await queue()).toMatchObject([{ reviewDueAt: after(start, 8 * DAY).toISOString() }]);
});

test('approving and showing is one step, of the version that was read, and does both or neither', async () => {
  const { id, tour, version } = await submitTour();
  const path = `/listings/${id}/approve-and-show`;
  await summarize(supplier, tour, 'Cheaper by phone');
  expect((await content.refused.post(path, { version })).code).toBe('stale_version');

  const read = { version: (await content.get(`/listings/${id}`)).version };
  await supplier.post(`/products/${tour.id}/unpublish`);
  expect((await content.refused.post(path, read)).code).toBe('cannot_be_listed');
  expect(await idsIn(content)).toEqual([id]);

  await supplier.post(`/products/${tour.id}/publish`);
  expect((await content.post(path, read)).status).toBe('CONFIRMED');
  expect((await content.refused.post(path, read)).code).toBe('action_not_available');
  expect(await queue()).toEqual([]);
});

test('reasons are saved once for a kind, shared by its reviewers, bounded, and erased with an address', async () => {
  const kind = 'LISTING';
  const texts = async () =>
    (await admin.get('/review-reasons', { kind })).items.map(({ text }) => text);
  const saved = await content.post('/review-reasons', { kind, text: ' No photo. ' });
  expect(await admin.post('/review-reasons', { kind, text: 'No photo.' })).toEqual(saved);
  await content.post('/review-reasons', { kind: 'EDIT', text: 'No links.' });
  await content.post('/review-reasons', { kind, text: 'Ask ayse@example.test first.' });
  await admin.post('/personal-data/erase', { email: 'ayse@example.test' });
  expect(await texts()).toEqual(['No photo.']);

  expect((await onboarding.refused.post('/review-reasons', { kind, text: 'No.' })).status).toBe(
    403,
  );
  expect((await onboarding.refused.delete(`/review-reasons/${saved.id}`)).status).toBe(404);
  await admin.delete(`/review-reasons/${saved.id}`);
  expect(await texts()).toEqual([]);

  await kervan.sql(
    `insert into review_reasons (kind, text) select 'LISTING', n from generate_series(1, 30) n`,
  );
  expect((await content.refused.post('/review-reasons', { kind, text: 'More.' })).code).toBe(
    'too_many_reasons',
  );
});
