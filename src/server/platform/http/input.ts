import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { defineMessage, fixedMessage, type Finding } from '../../../shared/message';
import { validate } from '../../../shared/validation';
import { invalid, notFound, Refusal } from '../refusal';

export const BODY_LIMIT = 1024 * 1024;
const MAX_DEPTH = 32;
/** The largest valid body, a price contract, has about 34,000 values. */
const MOST_VALUES = 40_000;
const MOST_FINDINGS = 100;

const malformedJson = defineMessage<{ cause: string }>('malformed_json', {
  en: ({ cause }) => `The body is not valid JSON: ${cause}`,
  tr: ({ cause }) => `İstek gövdesi geçerli bir JSON değil: ${cause}`,
});

const notUtf8 = fixedMessage('not_utf8', {
  en: 'The body is not valid UTF-8.',
  tr: 'İstek gövdesi geçerli bir UTF-8 metni değil.',
});

const hasNul = fixedMessage('nul_character', {
  en: 'Must not contain a NUL character',
  tr: 'NUL karakteri içeremez',
});

const brokenUnicode = fixedMessage('broken_unicode', {
  en: 'Contains half of a Unicode surrogate pair',
  tr: 'Yarım kalmış bir Unicode karakteri içeriyor',
});

const tooDeep = fixedMessage('too_deep', {
  en: `Is nested more than ${MAX_DEPTH} levels deep`,
  tr: `${MAX_DEPTH} düzeyden daha derin iç içe geçmiş`,
});

const tooManyValues = fixedMessage('too_many_values', {
  en: 'The body has more than 40,000 values.',
  tr: 'İstek gövdesinde 40.000’den fazla değer var.',
});

const utf8 = new TextDecoder('utf-8', { fatal: true });

function decode(bytes: Buffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Refusal(400, notUtf8);
  }
}

/** Counts commas and opening brackets outside strings. That is far quicker than parsing. */
function hasTooManyValues(json: string): boolean {
  let values = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '\\') index++;
    else if (character === '"') isInString = !isInString;
    else if (
      !isInString &&
      (character === ',' || character === '[' || character === '{') &&
      ++values > MOST_VALUES
    )
      return true;
  }
  return false;
}

function parseJson(text: string): unknown {
  try {
    return text.trim() === '' ? undefined : JSON.parse(text);
  } catch (error) {
    throw new Refusal(400, malformedJson({ cause: (error as Error).message }));
  }
}

/** Finds text that PostgreSQL cannot store, wherever in the input it is. */
function findUnstorable(value: unknown, path: (string | number)[] = []): Finding | undefined {
  if (path.length > MAX_DEPTH) return { path: String(path[0]), message: tooDeep };
  if (typeof value === 'string') {
    if (value.includes('\0')) return { path: path.join('.'), message: hasNul };
    if (!value.isWellFormed()) return { path: path.join('.'), message: brokenUnicode };
  } else if (typeof value === 'object' && value !== null && !(value instanceof File)) {
    // One path serves the whole walk, which makes no garbage for each of up to 40,000 values.
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      const inKey = findUnstorable(key, path);
      if (inKey) return inKey;
      path.push(key);
      const inItem = findUnstorable((value as Record<string, unknown>)[key], path);
      if (inItem) return inItem;
      path.pop();
    }
  }
  return undefined;
}

/** For a route that reads its own input. */
export function checkStorable<Value>(value: Value): Value {
  const finding = findUnstorable(value);
  if (finding) throw invalid([finding]);
  return value;
}

export function readJson(bytes: Buffer): unknown {
  const text = decode(bytes);
  // A megabyte of tiny values takes so long to parse and to check that other requests would wait.
  if (text.length > MOST_VALUES && hasTooManyValues(text)) throw new Refusal(413, tooManyValues);
  return parseJson(text);
}

function refusalFor(part: string | undefined, findings: Finding[]): Refusal {
  // A malformed id in the path names no record.
  const [first] = findings;
  if (part === 'params') return first ? new Refusal(404, first.message, findings) : notFound();
  return invalid(findings.slice(0, MOST_FINDINGS));
}

/** Takes JSON bodies only, and checks every part of a request against its route's schemas. */
export function readInputStrictly(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, bytes, done) => {
    try {
      done(null, readJson(bytes as Buffer));
    } catch (error) {
      done(error as Error);
    }
  });

  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (input: unknown) => {
    const unstorable = findUnstorable(input);
    if (unstorable) return { error: refusalFor(httpPart, [unstorable]) };
    // No body reads as an empty one, so that the reply names the fields that are missing.
    const checked = validate(schema, input ?? {});
    return checked.ok
      ? { value: checked.value }
      : { error: refusalFor(httpPart, checked.findings) };
  });
}
