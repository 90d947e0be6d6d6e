import { describe, expect, test } from 'vitest';
import {
  addDestination,
  addPlace,
  eventOf,
  firstId,
  placeOf,
  upload,
} from '../../../../../tests/support/catalogue';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addDraft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { MINUTE } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const other = await addSupplier(kervan, admin);

const withStop = (placeId) => ({ stops: [{ placeId }], version: 1 });

test('every organization reads a shared place, and only an admin changes it', async () => {
  const { id } = await addPlace(admin, {
    content: { EN: { name: 'Pigeon Valley' }, TR: { name: 'Güvercinlik Vadisi' } },
  });
  expect((await other.get('/places', { q: 'guvercinlik' })).items).toMatchObject([
    { name: 'Pigeon Valley', organization: null, canEdit: false, actions: [] },
  ]);
  expect(
    (await other.refused.put(`/places/${id}`, await placeOf(other, { version: 1 }))).status,
  ).toBe(403);
  expect((await other.refused.post(`/places/${id}/archive`)).status).toBe(403);
  expect((await other.refused.delete(`/places/${id}`)).status).toBe(403);
});

test('a private place is on no other organization’s product, not even by an admin’s hand', async () => {
  const { id } = await addPlace(supplier);
  const path = `/products/${(await addDraft(other)).id}/itinerary`;
  for (const client of [other, admin])
    expect((await client.refused.put(path, withStop(id))).errors).toMatchObject([
      { path: 'stops.0.placeId' },
    ]);

  await admin.put(`/places/${id}`, await placeOf(admin, { version: 1 }));
  await other.put(path, withStop(id));
  expect(
    (
      await admin.refused.put(
        `/places/${id}`,
        await placeOf(admin, { organizationId: supplier.organizationId, version: 2 }),
      )
    ).code,
  ).toBe('in_use');
  expect((await admin.refused.delete(`/places/${id}`)).code).toBe('in_use');
});

test('a destination’s filter takes in all that lies below it', async () => {
  const parentId = await firstId(admin, '/destinations', 'Muğla');
  const { name } = await addPlace(admin, {
    destinationId: (await addDestination(admin, { parentId })).id,
  });
  expect((await admin.get('/places', { destinationId: parentId })).items).toMatchObject([{ name }]);
});

describe('an event', () => {
  test('has its dates in its venue’s zone, and is upcoming until it ends there', async () => {
    const venue = await addPlace(admin, {
      destinationId: (await addDestination(admin, { timeZone: 'Europe/Berlin' })).id,
    });
    const event = await admin.post(
      '/events',
      eventOf(venue.id, { startDate: '2027-04-04', endDate: '2027-04-05', endTime: '09:30' }),
    );
    expect(event).toMatchObject({
      timeZone: 'Europe/Berlin',
      startsAt: '2027-04-04T18:30:00.000Z',
      endsAt: '2027-04-05T07:30:00.000Z',
    });

    const upcoming = async () =>
      (await admin.get('/events', { period: 'UPCOMING', q: event.name })).total;
    expect(await upcoming()).toBe(1);
    kervan.clock.advance(31 * MINUTE);
    expect(await upcoming()).toBe(0);
  });

  test('needs a shared venue, and an end that is not before its start', async () => {
    expect(
      (await admin.refused.post('/events', eventOf((await addPlace(supplier)).id))).errors[0].path,
    ).toBe('venueId');
    expect(
      (
        await admin.refused.post(
          '/events',
          eventOf((await addPlace(admin)).id, { endTime: '20:29' }),
        )
      ).errors[0].path,
    ).toBe('endTime');
  });

  test('is hidden until published, and shows a supplier only its own ticket products', async () => {
    const [mine, theirs] = [await addDraft(supplier), await addDraft(other)];
    const { id, products } = await admin.post(
      '/events',
      eventOf((await addPlace(admin)).id, { productIds: [mine.id, theirs.id] }),
    );
    expect(products).toHaveLength(2);
    await upload(admin, `/events/${id}`);
    for (const path of [`/events/${id}`, `/events/${id}/media`])
      expect((await supplier.refused.get(path)).status).toBe(404);

    await admin.post(`/events/${id}/publish`);
    expect((await supplier.get(`/events/${id}`)).products).toMatchObject([{ id: mine.id }]);
    expect((await supplier.get(`/events/${id}/history`)).items).toEqual([]);
  });
});
