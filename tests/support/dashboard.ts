import { expect } from 'vitest';
import { sumOf } from '../../src/shared/money';
import { differencesIn } from './check';

const total = (items, name) => sumOf(items.map((item) => item[name]));

async function wholeList(client, path, query) {
  const page = await client.get(path, { ...query, pageSize: 100 });
  expect(page.items).toHaveLength(page.total);
  return page;
}

function ranking(items, keyOf) {
  const amounts = new Map();
  for (const item of items.filter(keyOf))
    amounts.set(keyOf(item), (amounts.get(keyOf(item)) ?? 0) + item.netSales);
  return [...amounts]
    .filter(([, amount]) => amount !== 0)
    .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
    .slice(0, 8);
}

/** Works out each figure of a client's dashboard from the rows of its list. Gives the dashboard. */
export async function expectDashboardEqualsLists(kervan, client, period) {
  // The lists are read first, because they must be right before the dashboard has counted the changes.
  const { items, sums } = await wholeList(client, '/sales', period);
  const departures = await wholeList(client, '/occupancy', period);
  const dashboard = await client.get('/dashboard', period);
  const sold = await kervan.sql(
    'select reservations.id, product_id, agent_id, destination_id from reservations join products on products.id = product_id',
  );
  const ofReservation = (name) => (item) =>
    sold.find(({ id }) => id === item.reservationId)?.[name];

  for (const currency of new Set([...items, ...dashboard.sales].map((each) => each.currency))) {
    const own = items.filter((item) => item.currency === currency);
    const figures = dashboard.sales.find((each) => each.currency === currency);
    const isAdmin = figures.revenue !== null;
    for (const name of isAdmin ? ['netSales', 'revenue'] : ['netSales']) {
      expect(figures[name].now).toBe(total(own, name));
      expect(sums.find((each) => each.currency === currency)?.[name] ?? 0).toBe(total(own, name));
    }
    for (const { from, to, amount } of figures.overTime) {
      const ofStep = own.filter(({ date }) => from <= date && date <= to);
      expect(amount).toBe(total(ofStep, 'netSales'));
    }
    for (const [part, keyOf] of Object.entries({
      byChannel: (item) => item.channel,
      byOrganization: (item) => isAdmin && item.organization.id,
      byProduct: ofReservation('product_id'),
      byAgent: (item) => !isAdmin && ofReservation('agent_id')(item),
      byDestination: (item) => isAdmin && ofReservation('destination_id')(item),
    }))
      expect(figures[part].map(({ id, channel, amount }) => [id ?? channel, amount])).toEqual(
        ranking(own, keyOf),
      );
  }
  for (const name of ['seats', 'capacity']) {
    expect(dashboard.occupancy[name].now).toBe(total(departures.items, name));
    expect(departures.sums[name]).toBe(total(departures.items, name));
  }
  const countOf = async (filters) => (await client.get('/reservations', filters)).total;
  expect(dashboard.requests).toBe(await countOf({ status: 'PENDING_CONFIRMATION' }));
  expect(dashboard.cancellations.now).toBe(
    await countOf({
      status: 'CANCELLED',
      booked: true,
      bookedFrom: period.from,
      bookedTo: period.to,
    }),
  );
  return dashboard;
}

/** What `kervan check` says of the dashboard's totals. */
export async function differencesOfTotals(kervan) {
  return (await differencesIn(kervan)).filter((words) => words.startsWith('The dashboard'));
}
