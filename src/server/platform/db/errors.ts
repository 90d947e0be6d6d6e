export interface DatabaseError {
  /** The SQLSTATE, or Node's code for a lost connection. */
  code?: string;
  constraint?: string;
  message?: string;
}

/** The driver's own error, which Drizzle wraps. */
export function databaseErrorOf(error: unknown): DatabaseError {
  return error instanceof Error ? (error.cause ?? error) : {};
}

export function isDeadlock(error: unknown): boolean {
  return databaseErrorOf(error).code === '40P01';
}

/** Raised by the database function `start_over_unless`. */
export function mustStartOver(error: unknown): boolean {
  return databaseErrorOf(error).code === 'KVAGN';
}

const UNAVAILABLE = [
  '55P03',
  '40P01',
  '53300',
  '57P01',
  '57P02',
  '57P03',
  'ECONNREFUSED',
  'ECONNRESET',
  'EPIPE',
];
/** The driver gives these errors no code, so they are recognized by their message. */
const CONNECTION_LOST =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

/**
 * Whether a lock timed out or the database server is unreachable. The same request may then succeed
 * a moment later.
 */
export function isUnavailable(error: unknown): boolean {
  const { code = '', message = '' } = databaseErrorOf(error);
  return UNAVAILABLE.includes(code) || CONNECTION_LOST.test(message);
}
