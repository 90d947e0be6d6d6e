import { expect, test } from 'vitest';
import { linkedPhone } from '../../../../../tests/support/crew';
import { addAdmin } from '../../../../../tests/support/people';
import { addNeed, addResources } from '../../../../../tests/support/resources';
import {
  boardOf,
  messagesOf,
  proposeAndApply,
  publishPlan,
} from '../../../../../tests/support/runs';
import { retime } from '../../../../../tests/support/retimings';
import { csvRecords } from '../../../../../tests/support/sheets';
import {
  addBus,
  addCarrier,
  addDriver,
  addParty,
  addRide,
  traveller,
} from '../../../../../tests/support/uetds';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { rowsOf } from '../../../platform/db/rows';
import { runDifferences } from '../../console/backups/check-runs';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const travellers = (count) => Array.from({ length: count }, () => traveller('Anna Berg'));
const idsOf = (some) => some.map(({ id }) => id);
const differences = () => kervan.system.transaction(({ db }) => rowsOf(db, runDifferences));

test('a party of 20 rides in two buses and flies in two baskets, and each list has its own guests', async () => {
  const date = '2027-04-06';
  const carrier = await addCarrier(kervan, admin, 'SHEET');
  await addNeed(carrier, carrier.tour, await addResources(carrier, 'BASKET', [12, 12]));
  for (const identityNumber of ['99999999990', '99999999822']) {
    await addBus(carrier);
    await addDriver(carrier, { identityNumber });
  }
  const group = await addParty(carrier, date, travellers(20));
  const everyone = idsOf(group.guests);
  const [full, rest] = [everyone.slice(0, 16), everyone.slice(16)];
  await addRide(carrier, date, [group], { guestIds: full });
  const { runs, work } = await proposeAndApply(carrier, date);
  const sized = (kind) =>
    runs.filter((run) => run.kind === kind).toSorted((a, b) => b.places - a.places);
  expect([...sized('RIDE'), ...sized('LOAD')].map(({ places }) => places)).toEqual([16, 4, 12, 8]);
  expect(work.filter(({ kind }) => kind !== 'UNTOLD')).toEqual([]);

  const [first, second] = sized('RIDE');
  await carrier.put(`/runs/${second.id}/stops`, {
    version: second.version,
    stops: [{ key: second.stops[0].key, time: '04:20' }],
  });
  await publishPlan(carrier, date);
  expect(await messagesOf(kervan, 'reservation_pick_up', [group])).toMatchObject([
    { body: expect.stringContaining('04:20') },
  ]);
  expect(await carrier.post('/plan/publication/preview', { date })).toMatchObject({
    parties: [],
    unchanged: 1,
  });

  const [{ groups, guests }] = (await carrier.get('/manifest', { date })).items;
  const listed = (run) =>
    groups.find((each) => each.run.id === run.id).stops[0].parties[0].part.guestIds;
  expect([guests, listed(first), listed(second)]).toEqual([20, full, rest]);
  const calls = (run) => groups.find((each) => each.run.id === run.id).stops[0].at;
  expect([calls(first), calls(second)]).toEqual([first.stops[0].at, `${date}T01:20:00.000Z`]);
  expect(calls(first)).not.toBe(calls(second));
  const rows = csvRecords(await carrier.get('/manifest/export', { date, format: 'csv' }));
  expect([rows.length, rows.filter((row) => row['Left to pay']).length]).toEqual([20, 1]);
  const { filings } = await carrier.get('/filings', { date });
  const filed = (run) => idsOf(filings.find(({ runId }) => runId === run.id).passengers);
  expect([filed(first), filed(second)]).toEqual([full, rest]);

  const phones = [
    await linkedPhone(kervan, carrier, { ...first, date }),
    await linkedPhone(kervan, carrier, { ...second, date }),
  ];
  expect(phones.map((phone) => idsOf(phone.party(group).guests))).toEqual([full, rest]);
  kervan.clock.set(`${date}T04:35:00+03:00`);
  for (const phone of phones) expect(await phone.send(phone.scan(group))).toEqual(['MERGED']);

  await retime(carrier, carrier.tour, '05:30', { date, time: '05:00' });
  expect(idsOf((await boardOf(carrier, date)).runs.filter(({ places }) => places > 0))).toEqual(
    idsOf(runs),
  );
  await carrier.post(`/reservations/${group.id}/cancel`);
  const after = (await carrier.get('/filings', { date })).filings;
  expect(after.map(({ passengers }) => passengers.length).sort()).toEqual([16, 4]);
  expect(await differences()).toEqual([]);
});

test('parts move by themselves, follow changes to the party, and are one again when they meet', async () => {
  const date = '2027-05-14';
  const carrier = await addCarrier(kervan, admin, 'SHEET');
  const group = await addParty(carrier, date, travellers(4));
  const [a, b, c, d] = idsOf(group.guests);
  const [one, two] = [await addRide(carrier, date, [group]), await addRide(carrier, date, [])];
  const move = (guestIds, to, fields?) => ({
    ...{ date, kind: 'RIDE', reservationIds: [group.id], guestIds, runId: to?.id ?? null },
    ...fields,
  });
  async function state() {
    const { parties, work } = await boardOf(carrier, date);
    const parts = parties[0].runs.RIDE.parts.map(({ runId, guestIds }) => [runId, guestIds]);
    const codes = work.filter(({ kind }) => kind !== 'UNTOLD').map(({ code }) => code);
    return { parts: Object.fromEntries(parts), codes };
  }

  await carrier.post('/plan/moves', move([c, d], two, { seenOn: one.id }));
  await carrier.post('/plan/moves', move([c], null, { seenOn: two.id }));
  expect(await state()).toEqual({
    parts: { [one.id]: [a, b], [two.id]: [d], null: [c] },
    codes: ['party_unassigned'],
  });
  const refusalOf = async (body) => (await carrier.refused.post('/plan/moves', body)).code;
  expect(await refusalOf(move([d], one, { seenOn: null }))).toBe('party_moved_meanwhile');
  expect(await refusalOf(move([one.id], one))).toBe('guest_not_in_party');

  await kervan.sql('update run_seats set guest_ids = guest_ids || $2::uuid where run_id = $1', [
    two.id,
    a,
  ]);
  expect(await differences()).toHaveLength(1);
  await carrier.post('/plan/moves', move([a], one));
  expect(await differences()).toEqual([]);

  await carrier.post(`/reservations/${group.id}/changes`, {
    guests: group.guests.slice(0, 3).map(({ id, type }) => ({ id, type })),
  });
  expect((await state()).codes).toEqual(['part_cancelled', 'run_empty', 'party_unassigned']);
  await carrier.post('/plan/moves', move([c], one));
  expect(await state()).toEqual({ parts: {}, codes: ['run_empty'] });
  const seats = await kervan.sql('select guest_ids from run_seats where reservation_id = $1', [
    group.id,
  ]);
  expect(seats).toEqual([{ guest_ids: null }]);
});
