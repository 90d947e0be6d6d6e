import { databaseErrorOf } from './db/errors';

/** PostgreSQL's SQLSTATE, and Node's codes. */
const CODES = ['53100', 'ENOSPC', 'EDQUOT'];

/** When the embedded engine stops, its error has no code and only this text. */
const SYSTEM_WORDS = /: (No space left on device|Quota exceeded)$/;

/** Whether the database, the file storage or a temporary file failed for lack of room. */
export function isDiskFull(error: unknown): boolean {
  const { code, message = '' } = databaseErrorOf(error);
  return code ? CODES.includes(code) : SYSTEM_WORDS.test(message);
}
