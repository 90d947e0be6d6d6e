import type pg from 'pg';

/** A connection's statements. Each is sent at once, without waiting for the answer to the last. */
export interface Pipeline {
  send: (statement: pg.QueryConfig, values?: unknown[]) => Promise<pg.QueryResult>;
  /** Sends the statements that open a transaction. If they fail, so does every later statement. */
  begin: (text: string) => void;
  /** Ends a read-only transaction. The commit travels with the connection's next statement, if one comes soon. */
  endReading: () => void;
  /** False while the opening of a transaction is unanswered, and for good if it failed. */
  isReusable: () => boolean;
}

const COMMIT_WITHIN_MS = 2;

export function isSelect(text: string): boolean {
  if (/^\s*with\b/.test(text)) return !/\b(insert|update|delete|merge)\b/i.test(text);
  return /^\s*select\b/.test(text);
}

export function pipelineOn(client: pg.Client): Pipeline {
  const { stream } = client.connection;
  let opening: Promise<unknown> | undefined;
  let isHeldBack = false;
  let owedCommit: NodeJS.Timeout | undefined;

  /**
   * Statements that are sent together share one write to the socket, because a write costs more
   * than a simple query.
   */
  function write(statement: pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> {
    if (owedCommit) commit();
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return client.query(statement, values);
  }

  function commit(): void {
    clearTimeout(owedCommit);
    owedCommit = undefined;
    // Nothing was written, so a failure loses nothing but the connection.
    write({ text: 'commit' }).catch(() => stream.destroy());
  }

  return {
    send(statement, values) {
      if (!opening) return write(statement, values);
      // Had `begin` itself failed, the next statement would run with no transaction and no scope.
      // So only reads travel with it, and their rows are given out only once it has succeeded.
      isHeldBack ||= !isSelect(statement.text);
      return isHeldBack
        ? opening.then(() => write(statement, values))
        : Promise.all([opening, write(statement, values)]).then(([, result]) => result);
    },
    begin(text) {
      isHeldBack = false;
      opening = write({ text });
      opening.then(
        () => (opening = undefined),
        () => (isHeldBack = true),
      );
    },
    endReading() {
      owedCommit = setTimeout(commit, COMMIT_WITHIN_MS);
    },
    isReusable: () => opening === undefined,
  };
}
