import pg from 'pg';
import { vi } from 'vitest';

/**
 * What the driver sends during `work`. Statements that share one write to the socket are one trip.
 * Their answers are given together, or else timing would decide how many writes follow them.
 */
export async function roundTripsOf(work) {
  const trips = [];
  const send = pg.Client.prototype.query;
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (sent, ...rest) {
    const isFirst = this.connection.stream.writableLength === 0;
    if (isFirst) trips.push({ client: this, statements: [], answers: [] });
    const trip = trips.findLast(({ client }) => client === this);
    const answer = send.call(this, sent, ...rest);
    trip?.statements.push(sent.text ?? sent);
    trip?.answers.push(answer);
    return answer?.finally(() => Promise.allSettled(trip?.answers ?? []));
  });
  try {
    await work();
  } finally {
    spy.mockRestore();
  }
  return trips.map(({ client, statements }) => ({
    client,
    statements,
    text: statements.join('; '),
  }));
}
