import { expect } from 'vitest';
import { inCash } from '../../support/cash';
import { addPlace } from '../../support/catalogue';
import { editSection } from '../../support/desk';
import { addSupplier } from '../../support/people';
import { addNeed, addResource } from '../../support/resources';
import { retimingOf } from '../../support/retimings';
import { booking } from '../../support/tours';
import { addBus, addDriver, setFiling, traveller } from '../../support/uetds';
import { UETDS_PASSWORD } from '../../support/uetds-server';
import { addCurrentTour, day } from './scene';

/** A sale that takes a basket, a retiming, a run made by hand or proposed, its publication, its filing, and cash collected. */
export async function eveningPlan({ kervan, admin, ministry }, callers) {
  const carrier = await addSupplier(kervan, admin);
  const account = { userName: '700001', password: UETDS_PASSWORD };
  await setFiling(carrier, { mode: 'LIVE', ...account });
  const tour = await addCurrentTour(carrier);
  const hotel = await addPlace(carrier);
  const pickUpPlaces = [{ placeId: hotel.id, minutesBefore: 30 }];
  await editSection(carrier, tour, 'points', { transferType: 'PICK_UP', pickUpPlaces });
  await addNeed(carrier, tour, [await addResource(carrier)]);
  const [bus, driver] = [await addBus(carrier), await addDriver(carrier)];
  const staff = callers.as(carrier);
  ministry.once('seferEkle', (carryOut) => (carryOut(), 'drop'));

  return async (round) => {
    const date = day(2 + round);
    const guests = [traveller('Hans Müller'), traveller('Greta Müller')];
    const contact = { name: 'Hans Müller', email: `rider${round}@example.test` };
    const { id } = await staff.post(
      '/reservations',
      booking(tour, { date, guests, contact, pickUpPlaceId: hotel.id, confirm: true }),
    );
    const later = retimingOf(tour, '07:00', { date });
    const { result } = await staff.preview('/retimings', later);
    await staff.attempt('POST', '/retimings', { ...later, fingerprint: result.fingerprint });
    if (round === 1) {
      const proposal = await staff.preview('/plan/proposal', { date });
      await staff.attempt('POST', '/plan/proposal', { date, fingerprint: proposal.fingerprint });
    } else
      await staff.attempt('POST', '/runs', {
        ...{ kind: 'RIDE', date, departsAt: `${date}T07:00:00+03:00`, reservationIds: [id] },
        ...{ carrierId: bus.id, driverId: driver.id },
      });
    const { fingerprint } = await staff.preview('/plan/publication', { date });
    await staff.attempt('POST', '/plan/publication', { date, fingerprint });
    await staff.post(`/reservations/${id}/collect`, {
      balance: 40_000,
      tenders: inCash({ EUR: 15_000 }),
    });

    const filings = async () => (await staff.get('/filings', { date })).filings;
    const onFile = () =>
      ministry.tripsOf(account).filter((trip) => trip.hareketTarihi.startsWith(date));
    await callers.until(async () => {
      // A lease that has not been renewed for five seconds belongs to an attempt that was cut off.
      await callers.query(
        `update filings set busy_until = now(), retry_at = now() where retry_at is not null
          and (attempt is null or busy_until < now() + interval '115 seconds')`,
      );
      const [{ state, runId }] = await filings();
      // Only a person can tell that a call which was about to be made never was.
      if (state === 'UNSURE' && onFile().length === 0)
        await staff.attempt('POST', `/runs/${runId}/filing/answer`, { reference: null });
      return state === 'FILED';
    }, 'file-runs');

    return async () => {
      expect(await staff.get(`/reservations/${id}`)).toMatchObject({
        time: '07:00',
        total: 40_000,
        received: 15_000,
      });
      expect(
        (await staff.get('/plan', { date })).runs.filter(({ kind }) => kind === 'RIDE'),
      ).toHaveLength(1);
      expect(onFile().map(({ crew, passengers }) => [crew.length, passengers.length])).toEqual([
        [1, 2],
      ]);
      expect(ministry.breaches).toEqual([]);
    };
  };
}
