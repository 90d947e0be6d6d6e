import type { WordedFinding } from '../../shared/api';
import type { Language } from '../../shared/language';
import { fixedMessage, type Finding, type Message } from '../../shared/message';
import { databaseErrorOf } from './db/errors';
import { storageLimitIn } from './storage-limit';

/** A request that Kervan will not carry out. It undoes the transaction and becomes problem JSON. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly reason: Message,
    readonly findings: Finding[] = [],
  ) {
    super(reason.text('en'));
  }
}

export function worded({ message, path, fix }: Finding, language: Language): WordedFinding {
  return { code: message.code, message: message.text(language), params: message.params, path, fix };
}

const noSuchRecord = fixedMessage('not_found', {
  en: 'This record does not exist.',
  tr: 'Böyle bir kayıt yok.',
});

const notPermitted = fixedMessage('forbidden', {
  en: 'Your role does not allow this.',
  tr: 'Rolünüz bu işleme izin vermiyor.',
});

const stillInUse = fixedMessage('in_use', {
  en: 'This is in use, so it cannot be deleted.',
  tr: 'Bu kayıt kullanımda olduğu için silinemez.',
});

export const changedMeanwhile = fixedMessage('stale_version', {
  en: 'Someone else changed this record after you opened it.',
  tr: 'Siz açtıktan sonra bu kaydı başka biri değiştirdi.',
});

const MOST_FINDINGS_IN_DETAIL = 3;

/** Another organization's record gets this answer too, so that its existence is not disclosed. */
export function notFound(): Refusal {
  return new Refusal(404, noSuchRecord);
}

export function forbidden(): Refusal {
  return new Refusal(403, notPermitted);
}

/** For input that is valid, but that the present state of the records does not allow. */
export function conflict(reason: Message, findings: Finding[] = []): Refusal {
  return new Refusal(409, reason, findings);
}

export function conflictAt(path: string, message: Message): Refusal {
  return conflict(message, [{ path, message }]);
}

export function invalid(findings: Finding[]): Refusal {
  const summary = (language: Language): string =>
    findings
      .slice(0, MOST_FINDINGS_IN_DETAIL)
      .map(({ path, message }) => [path, message.text(language)].filter(Boolean).join(': '))
      .join('; ');
  return new Refusal(422, { code: 'invalid_input', params: {}, text: summary }, findings);
}

export function invalidAt(path: string, message: Message): Refusal {
  return invalid([{ path, message }]);
}

export function refuseIfUsed(uses: Finding[]): void {
  if (uses.length > 0) throw conflict(stillInUse, uses);
}

export function checkVersion(stored: { version: number }, sent: { version?: number }): void {
  if (sent.version !== undefined && sent.version !== stored.version) {
    throw conflict(changedMeanwhile);
  }
}

/** The one row that a query by id found, or a 404. */
export function found<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw notFound();
  return row;
}

/** For `.catch`: turns the breach of one named constraint into a refusal. */
export function onConstraint(name: string, refusal: () => Refusal): (error: unknown) => never {
  return (error) => {
    throw databaseErrorOf(error).constraint === name ? refusal() : error;
  };
}

/** For `.catch`: turns the database's refusal to store more into a `Refusal`. */
export function onStorageLimit(error: unknown): never {
  const limit = storageLimitIn(error);
  throw limit ? conflict(limit) : error;
}

/** For `.catch`: gives a refusal's findings, and throws any other error again. */
export function findingsIn(error: unknown): Finding[] {
  const limit = storageLimitIn(error);
  if (limit) return [{ message: limit }];
  if (!(error instanceof Refusal)) throw error;
  return error.findings.length > 0 ? error.findings : [{ message: error.reason }];
}
