import { booking, party } from './tours';

let count = 0;

/** A hotel desk that earns 20%. */
export function addAgent(supplier, fields = {}) {
  return supplier.post('/agents', {
    name: `Hotel desk ${++count}`,
    commissionRate: 2000,
    ...fields,
  });
}

/** An agent's reply, as an edit would send it back. */
export function agentAsInput({ id, organization, createdAt, products, phone, ...agent }) {
  const unnamed = (rows) => rows.map(({ name, ...row }) => row);
  return {
    ...agent,
    phone: phone && { number: phone },
    commissions: unnamed(agent.commissions),
    netPrices: unnamed(agent.netPrices),
  };
}

export async function editAgent(supplier, { id }, fields) {
  return supplier.put(`/agents/${id}`, {
    ...agentAsInput(await supplier.get(`/agents/${id}`)),
    ...fields,
  });
}

export const limitOf = (amount) => ({ creditLimits: [{ currency: 'EUR', amount }] });

/** A confirmed booking, which the agent collects for unless `sale` says otherwise. */
export function agentBooking(tour, { id }, adults = 2, sale = {}, fields = {}) {
  return booking(tour, {
    guests: party({ ADULT: adults }),
    confirm: true,
    agent: { id, collects: 'AGENT', ...sale },
    ...fields,
  });
}

/** Six seats of every departure in May, until 48 hours before, unless `fields` say otherwise. */
export function allotmentOf({ packageId }, fields = {}) {
  const may = { startDate: '2027-05-01', endDate: '2027-05-31' };
  return { packageId, ...may, seats: 6, releaseHours: 48, ...fields };
}

export function allot(supplier, { id }, tour, fields?) {
  return supplier.post(`/agents/${id}/allotments`, allotmentOf(tour, fields));
}

/** What the desk sees when it books for that agent, or for none. */
export async function leftFor(supplier, { packageId }, agent?, date = '2027-05-14') {
  const query = { from: date, to: date, ...(agent && { agentId: agent.id }) };
  return (await supplier.get(`/packages/${packageId}/departures`, query)).items[0].left;
}

/** What the agent owes, by the ledger. */
export async function owedBy(kervan, { id }) {
  const [{ owed }] = await kervan.sql(
    `select coalesce(sum(amount), 0)::int as owed from ledger_lines where account = 'AGENT_BALANCE' and debtor_id = $1`,
    [id],
  );
  return owed;
}
