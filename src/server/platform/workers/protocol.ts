import type { Language } from '../../../shared/language';
import type { Finding, Message } from '../../../shared/message';
import { Refusal } from '../refusal';

/** What the server and a worker process say to each other. */

export interface Request {
  name: string;
  input: unknown;
}

export type Outcome = { output: unknown } | { refusal: PlainRefusal } | { error: Error };

/**
 * The worker sends `started` once the task's code is loaded, and the time limit counts from then.
 */
export type Reply = 'started' | (Outcome & { residentBytes: number });

/** V8 writes these words to stderr when its heap is full, and so does a worker's watchdog. */
export const OUT_OF_MEMORY = 'out of memory';

type PlainMessage = Omit<Message, 'text'> & { texts: Record<Language, string> };

/**
 * A refusal with its texts already worded in each language. A `Message` holds a function, which
 * cannot be sent to another process.
 */
interface PlainRefusal {
  status: number;
  reason: PlainMessage;
  findings: (Omit<Finding, 'message'> & { message: PlainMessage })[];
}

export function packRefusal({ status, reason, findings }: Refusal): PlainRefusal {
  const pack = ({ code, params, text }: Message): PlainMessage => ({
    code,
    params,
    texts: { en: text('en'), tr: text('tr') },
  });
  return {
    status,
    reason: pack(reason),
    findings: findings.map((finding) => ({ ...finding, message: pack(finding.message) })),
  };
}

export function unpackRefusal({ status, reason, findings }: PlainRefusal): Refusal {
  const unpack = ({ code, params, texts }: PlainMessage): Message => ({
    code,
    params,
    text: (language) => texts[language],
  });
  return new Refusal(
    status,
    unpack(reason),
    findings.map((finding) => ({ ...finding, message: unpack(finding.message) })),
  );
}
