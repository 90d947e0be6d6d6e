import { DrizzleQueryError } from 'drizzle-orm';
import { pino, type DestinationStream, type Logger } from 'pino';
import { databaseErrorOf } from './db/errors';
import { isDiskFull } from './full-disk';

export type { Logger };

/**
 * Describes an error in a way that is safe to log or store. A failed query's own message is not
 * used, because it contains the bound values.
 */
export function describeError(error: unknown): string {
  if (error instanceof DrizzleQueryError) {
    const { code, constraint } = databaseErrorOf(error);
    const cause = isDiskFull(error) && 'the disk is full';
    return `Query failed (${[code, constraint, cause].filter(Boolean).join(', ')}): ${error.query}`;
  }
  const { message, code } = error as Partial<NodeJS.ErrnoException>;
  return message || (code ?? String(error));
}

function serializeError(error: Error): object {
  const frames = error.stack?.split(error.message).at(-1)?.trim();
  return { type: error.name, message: describeError(error), stack: frames };
}

export function createLogger(level: string, destination?: DestinationStream): Logger {
  return pino({ level, serializers: { err: serializeError } }, destination);
}
