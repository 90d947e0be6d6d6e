import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { apiClient } from '../../support/client';
import { visitorOf } from '../../support/storefront';

const isCutOff = (error) =>
  error.message === 'fetch failed' ||
  error.message === 'terminated' ||
  /^ECONN|^EPIPE/.test(error.code);

/**
 * The callers of one story. Each insists, at either process, until it has an answer. Every write is
 * then sent again, as by someone who never heard that answer.
 */
export function callersOf({ processes, mail, sql, hurry }) {
  const tally = { failures: 0 };
  let turn = 0;
  const kervan = {
    get url() {
      return processes[turn % 2].url;
    },
  };

  async function insist(call, isUnavailable = (reply) => reply.status === 503) {
    for (;;) {
      turn++;
      const reply = await call().catch((error) => {
        if (!isCutOff(error)) throw error;
      });
      if (reply && !isUnavailable(reply)) return reply;
      tally.failures++;
      await setTimeout(100);
    }
  }

  async function twice(call, isUnavailable?) {
    return [await insist(call, isUnavailable), await insist(call, isUnavailable)];
  }

  function as({ token }) {
    const call = (method, path, options?) => () =>
      apiClient(kervan.url, { token }).send(method, path, options);
    const bodyOf = (path, { status, body }, below = 300) => {
      if (status >= below) throw new Error(`${path} gave ${status}: ${JSON.stringify(body)}`);
      return body;
    };
    return {
      get: async (path, query?) =>
        bodyOf(path, await insist(call('GET', `${path}?${new URLSearchParams(query)}`))),
      preview: async (path, body) =>
        bodyOf(path, await insist(call('POST', `${path}/preview`, { body }))),
      /** For a route where a repeat is meant to make another record. */
      async once(path, options) {
        return bodyOf(path, await insist(call('POST', path, options)));
      },
      /** With an `Idempotency-Key`, so both answers are about one record. */
      async post(path, body?) {
        const headers = { 'idempotency-key': randomUUID() };
        const replies = await twice(call('POST', path, { body, headers }));
        const [first, second] = replies.map((reply) => bodyOf(path, reply));
        expect(second.id, path).toBe(first.id);
        return second;
      },
      /** For a route that takes no key. It may refuse a repeat, so the story must look at what it did. */
      async attempt(method, path, body?) {
        const failures = tally.failures;
        const [first, second] = await twice(call(method, path, { body }));
        bodyOf(path, first, tally.failures === failures ? 300 : 500);
        bodyOf(path, second, 500);
      },
    };
  }

  /** A guest who reloads a page that fails, and presses every button twice. */
  function guest() {
    const visitor = visitorOf(kervan);
    async function answered(call) {
      const page = await insist(call);
      expect(page.status, page.path).toBeLessThan(500);
      return page;
    }
    return {
      open: (target) => answered(() => visitor.open(target)),
      post: (target, form) => answered(() => visitor.post(target, form)),
      async submit(page, action, values?) {
        await answered(() => page.submit(action, values));
        await answered(() => page.submit(action, values));
      },
    };
  }

  /** Past row-level security. It waits for a database that is down, and repeats after a deadlock with a job. */
  const query = (text, values?) =>
    insist(
      () =>
        sql(text, values).catch((error) => {
          if (
            !/^57P|^40P01|^ECONN|^EPIPE/.test(error.code) &&
            !/terminated|connection error/.test(error.message)
          )
            throw error;
        }),
      () => false,
    );

  /** Waits for background work, and spares it the wait for its schedule. */
  async function until(read, job?) {
    for (let round = 1; round < 600; round++) {
      const result = await read();
      if (result) return result;
      if (round % 8 === 0)
        await insist(
          () =>
            hurry(job).then(
              () => true,
              () => false,
            ),
          () => false,
        );
      await setTimeout(250);
    }
    throw new Error(`Never came about: ${read}`);
  }

  /** The link to a private page, once the mail server has it. */
  function linkMailedTo(recipient, page, job?) {
    const link = new RegExp(`http\\S+/${page}[/?][\\w.~=-]+`);
    return until(
      () =>
        mail.received
          .filter(({ to }) => to.includes(recipient))
          .flatMap(({ raw }) => link.exec(raw.replaceAll('=\r\n', '').replaceAll('=3D', '=')) ?? [])
          .at(-1),
      job,
    );
  }

  return { tally, kervan, insist, twice, as, guest, query, until, linkMailedTo };
}
