import { expect, test } from 'vitest';
import { addAdmin, registration } from '../support/people';
import {
  addDraft,
  addPackage,
  ADULT,
  booking,
  priceInput,
  quotaInput,
  seatsLeft,
} from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();

test('a supplier registers, is approved, lists a tour and takes a reservation', async () => {
  const { anonymous, clock } = kervan;
  const admin = await addAdmin(kervan);
  const input = registration();

  const shortPhone = { ...input, manager: { ...input.manager, phone: { number: '532123456' } } };
  expect((await anonymous.refused.post('/registrations', shortPhone)).errors).toMatchObject([
    { path: 'manager.phone.number', message: 'Phone number must be 10 digit.' },
  ]);

  const { organizationId, reviewDueAt } = await anonymous.post('/registrations', input);
  expect(reviewDueAt).toBe('2027-04-12T07:00:00.000Z');
  const organization = `/organizations/${organizationId}`;
  const supplier = kervan.as(input.account.email);

  clock.set('2027-04-07T11:00+03:00');
  await admin.post(`${organization}/reject`, { reason: 'Please add your TÜRSAB licence.' });
  expect(await supplier.get(organization)).toMatchObject({
    ...input.company,
    status: 'REJECTED',
    statusReason: 'Please add your TÜRSAB licence.',
    manager: { phone: { dialCode: '+90', number: '5321234567' } },
  });

  clock.set('2027-04-08T10:00+03:00');
  const resubmitted = await supplier.post(`${organization}/submit`);
  expect(resubmitted.reviewDueAt).toBe('2027-04-15T07:00:00.000Z');
  clock.set('2027-04-09T10:00+03:00');
  expect((await admin.post(`${organization}/approve`)).status).toBe('APPROVED');

  const mails = (await admin.get('/outbox', { sort: 'createdAt' })).items;
  expect(mails.map(({ kind }) => kind).filter((kind) => kind.startsWith('organization'))).toEqual([
    'organization_submitted',
    'organization_rejected',
    'organization_submitted',
    'organization_approved',
  ]);

  const draft = await addDraft(supplier);
  expect(draft.status).toBe('DRAFT');
  const product = `/products/${draft.id}`;
  await supplier.post(`${product}/guest-types`, ADULT);
  const { id: packageId } = await addPackage(supplier, draft);
  await supplier.post(`${product}/quota-contracts`, quotaInput([packageId]));
  expect((await supplier.refused.post(`${product}/publish`)).errors).toMatchObject([
    { code: 'missing_price', fix: `${product}/editor?section=prices` },
  ]);

  await supplier.post(`${product}/price-contracts`, priceInput(packageId, { ADULT: 20_000 }));
  await supplier.post(`${product}/publish`);
  const listing = await supplier.post('/listings', { productId: draft.id });
  await admin.post(`/listings/${listing.id}/approve`);
  expect((await admin.post(`/listings/${listing.id}/show`)).status).toBe('CONFIRMED');

  const held = await supplier.post('/reservations', booking({ packageId }));
  expect(held).toMatchObject({ status: 'CREATED', total: 40_000, currency: 'EUR', seats: 2 });
  expect((await supplier.post(`/reservations/${held.id}/confirm`)).status).toBe('CONFIRMED');
  expect(await seatsLeft(supplier, { packageId })).toBe(18);
  await supplier.post(`/reservations/${held.id}/cancel`);
  expect(await seatsLeft(supplier, { packageId })).toBe(20);
});
