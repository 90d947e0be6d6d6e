export const EUR = { currency: 'EUR' };

/** An agent's or a connection's account in euros, as one client sees it. */
export function accountOf(client, { id }) {
  const path = `/agent-accounts/${id}`;
  const all = async (list, query = {}) =>
    (await client.get(`${path}/${list}`, { ...EUR, pageSize: 500, ...query })).items;
  return {
    path,
    balance: async () =>
      (await client.get(path)).balances.find(({ currency }) => currency === 'EUR'),
    lines: (query?) => all('lines', { sort: 'date', ...query }),
    open: async () =>
      Object.fromEntries((await all('open-items')).map((item) => [item.id, item.balance])),
    disputes: () => all('disputes'),
    statements: async () => (await client.get(`${path}/statements`, EUR)).items,
    transfer: (...order) => client.post(`${path}/transfers`, transferOf(...order)),
    adjust: (...order) => client.post(`${path}/adjustments`, adjustmentOf(...order)),
    reverse: (entry) =>
      client.post(`/agent-account-entries/${entry.id}/reverse`, { reason: 'Wrong' }),
  };
}

/** A negative amount is paid by the supplier. */
export function transferOf(amount, fields?) {
  return {
    ...EUR,
    direction: amount > 0 ? 'IN' : 'OUT',
    method: 'TRANSFER',
    amount: Math.abs(amount),
    ...fields,
  };
}

/** A negative amount lowers what is owed to the supplier. */
export function adjustmentOf(amount, fields?) {
  const side = amount > 0 ? 'DEBIT' : 'CREDIT';
  return {
    ...EUR,
    kind: 'CORRECTION',
    side,
    amount: Math.abs(amount),
    reason: 'Agreed',
    ...fields,
  };
}
