import {
  type messages,
  parse,
  type PGlite,
  protocol,
  type QueryOptions,
  type Results,
} from '@electric-sql/pglite';
import { namingOftenUsed } from './prepared';

const { serialize } = protocol;

export interface Statements {
  query: <Row>(text: string, values?: unknown[], options?: QueryOptions) => Promise<Results<Row>>;
  /** Several statements with no values. Gives the rows of the last. */
  script: (text: string) => Promise<unknown[]>;
}

/**
 * Runs statements in the order of the calls, and keeps those that are used often prepared. PGlite's
 * own `query` parses and plans every statement anew, which takes longer than running it.
 */
export function statementsOn(client: PGlite): Statements {
  const nameOf = namingOftenUsed();
  const preparedTypes = new Map<string, number[]>();

  // Merging several hundred parsers takes longer than a simple query, so it is done once for a set.
  const mergedParsers = new Map<string, PGlite['parsers']>();
  function parsersWith(own: QueryOptions['parsers'] = {}): PGlite['parsers'] {
    const key = Object.keys(own).join();
    const merged = mergedParsers.get(key) ?? { ...client.parsers, ...own };
    mergedParsers.set(key, merged);
    return merged;
  }

  const send = (...parts: Uint8Array[]): Promise<messages.BackendMessage[]> =>
    client.execProtocolStream(Buffer.concat(parts), { syncToFs: false });

  function exchange<Result>(work: () => Promise<Result>): Promise<Result> {
    return client.runExclusive(async () => {
      if (!client.ready) throw new Error('The embedded database is closed');
      try {
        return await work();
      } finally {
        await send(serialize.sync());
      }
    });
  }

  /** Gives the types of the statement's parameters. A statement with a name is prepared only once. */
  async function prepare(text: string, name: string | undefined): Promise<number[]> {
    const known = name && preparedTypes.get(name);
    if (known) return known;
    const types = parse.parseDescribeStatementResults(
      await send(serialize.parse({ text, name }), serialize.describe({ type: 'S', name })),
    );
    if (name) preparedTypes.set(name, types);
    return types;
  }

  function textOf(value: unknown, type = 0): string | null {
    if (value === null || value === undefined) return null;
    return (client.serializers[type] ?? String)(value);
  }

  return {
    query: <Row>(text: string, values: unknown[] = [], { rowMode, parsers }: QueryOptions = {}) =>
      exchange(async () => {
        const statement = nameOf(text, values);
        const types = await prepare(text, statement);
        const answer = await send(
          serialize.bind({ statement, values: values.map((each, at) => textOf(each, types[at])) }),
          serialize.describe({ type: 'P' }),
          serialize.execute({}),
        );
        return parse.parseResults(answer, parsersWith(parsers), { rowMode })[0] as Results<Row>;
      }),
    script: (text) =>
      exchange(
        async () =>
          parse.parseResults(await send(serialize.query(text)), client.parsers).at(-1)?.rows ?? [],
      ),
  };
}
