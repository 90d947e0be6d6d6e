import pg from 'pg';
import { vi } from 'vitest';

/** What the driver sends during `work`. Statements that share one write to the socket are one trip. */
export async function roundTripsOf(work) {
  const trips = [];
  const send = pg.Client.prototype.query;
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (sent, ...rest) {
    const isFirst = this.connection.stream.writableLength === 0;
    if (isFirst) trips.push({ client: this, statements: [] });
    trips.findLast(({ client }) => client === this)?.statements.push(sent.text ?? sent);
    return send.call(this, sent, ...rest);
  });
  try {
    await work();
  } finally {
    spy.mockRestore();
  }
  return trips.map((trip) => ({ ...trip, text: trip.statements.join('; ') }));
}
