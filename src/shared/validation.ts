import type { z } from 'zod';
import * as messages from './field-messages';
import { MOST_ISSUES } from './long-list';
import type { Finding, Message } from './message';

type Issue = z.core.$ZodIssue;
type Checked<Value> = { ok: true; value: Value } | { ok: false; findings: Finding[] };

const FORMAT_MESSAGES: Record<string, Message> = {
  uuid: messages.invalidId,
  date: messages.invalidDate,
  time: messages.invalidTime,
};

/** An enum longer than this (countries, say) is not spelled out in a message. */
const MOST_OPTIONS_NAMED = 20;

function isBlank(input: unknown): boolean {
  return input === undefined || input === null || input === '';
}

function messageFor(issue: Issue): Message {
  switch (issue.code) {
    case 'custom':
      return (issue.params?.message as Message | undefined) ?? messages.invalidFormat;
    case 'invalid_type':
      if (isBlank(issue.input)) return messages.isRequired;
      if (Math.abs(issue.input as number) === Infinity) return messages.numberOutOfRange;
      return messages.wrongType({ expected: issue.expected });
    case 'invalid_value':
      return isBlank(issue.input) || issue.values.length > MOST_OPTIONS_NAMED
        ? messages.pleaseSelect
        : messages.notAnOption({ options: issue.values.join(', ') });
    case 'invalid_format':
      if (isBlank(issue.input)) return messages.isRequired;
      return FORMAT_MESSAGES[issue.format] ?? messages.invalidFormat;
    case 'too_small': {
      const minimum = Number(issue.minimum);
      if (issue.origin === 'int') return messages.numberOutOfRange;
      if (issue.origin === 'array') return messages.tooFewItems({ minimum });
      return (issue.origin === 'string' ? messages.tooShort : messages.tooSmall)({ minimum });
    }
    case 'too_big': {
      const maximum = Number(issue.maximum);
      if (issue.origin === 'int') return messages.numberOutOfRange;
      if (issue.origin === 'array') return messages.tooManyItems({ maximum });
      return (issue.origin === 'string' ? messages.tooLong : messages.tooBig)({ maximum });
    }
    default:
      return messages.invalidFormat;
  }
}

function findingsFor(issue: Issue): Finding[] {
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.slice(0, MOST_ISSUES).map((field) => ({
      path: [...issue.path, field].join('.'),
      message: messages.unknownField({ field }),
    }));
  }
  return [{ path: issue.path.join('.'), message: messageFor(issue) }];
}

/**
 * Checks input against a schema. Only a field's first error is reported, with a path such as
 * `a.0.b`.
 */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Checked<z.output<Schema>> {
  // Zod's own wordings are never shown, so it is spared making them.
  const result = schema.safeParse(input, { reportInput: true, error: () => 'invalid' });
  if (result.success) return { ok: true, value: result.data };

  const byPath = new Map<string | undefined, Finding>();
  for (const finding of result.error.issues.slice(0, MOST_ISSUES).flatMap(findingsFor)) {
    if (!byPath.has(finding.path)) byPath.set(finding.path, finding);
  }
  return { ok: false, findings: [...byPath.values()] };
}
