import { z } from 'zod';
import * as messages from './field-messages';
import { longList } from './long-list';
import { fixedMessage, type Message } from './message';
import { CURRENCIES, MAX_AMOUNT } from './money';
import { maxLength, minLength, required, validEmail, type Rule } from './rules';

type Path = (string | number)[];

/** Refinement options that make a failed check report one of Kervan's messages. */
export function saying(message: Message): { params: { message: Message }; abort: true } {
  return { params: { message }, abort: true };
}

/** Reports a fault from inside `superRefine`. */
export function report(context: z.RefinementCtx, path: Path, message: Message): void {
  context.addIssue({ code: 'custom', path, params: { message } });
}

/** Reports each item whose key an earlier item already has. */
export function reportRepeats(
  context: z.RefinementCtx,
  keys: readonly unknown[],
  pathOf: (index: number) => Path = (index) => [index],
): void {
  const seen = new Set<unknown>();
  keys.forEach((key, index) => {
    if (seen.has(key)) report(context, pathOf(index), messages.repeated);
    seen.add(key);
  });
}

export function obeys(rule: Rule): z.core.$ZodCheck<string> {
  return z.refine<string>((value) => rule(value) === true, saying(rule.message));
}

export const oneLine = z.refine<string>(
  (value) => !/\p{Cc}/u.test(value),
  saying(messages.notOneLine),
);

/** One required line of text, trimmed. */
export function line({ min = 1, max = 200 } = {}): z.ZodString {
  return z
    .string()
    .trim()
    .check(obeys(required), obeys(minLength(min)), obeys(maxLength(max)), oneLine)
    .meta({ minLength: min, maxLength: max });
}

type OptionalText = z.ZodType<string | null, string | null | undefined>;

/** Blanks are never stored: missing, null and empty all become null. */
export function blankAsNull(schema: z.ZodType<string, string>): OptionalText {
  return z
    .string()
    .nullish()
    .transform((value) => value?.trim() || null)
    .pipe(schema.nullable());
}

export function optionalLine(max = 200): OptionalText {
  return blankAsNull(line({ max }));
}

/** Optional text that may run over several lines. */
export function optionalText(max = 2000): OptionalText {
  return blankAsNull(z.string().check(obeys(maxLength(max))));
}

export const id = z.uuid().toLowerCase();

export const email = z
  .string()
  .trim()
  .check(obeys(required), obeys(validEmail))
  .toLowerCase()
  .meta({ format: 'email' });

export const password = z
  .string()
  .check(obeys(required), obeys(minLength(8)), obeys(maxLength(200)))
  .meta({ minLength: 8, maxLength: 200 });

/** A short code that people type and say, kept in capitals. */
export const code = line({ max: 30 })
  .refine((value) => /^[\w-]+$/.test(value), saying(messages.invalidCode))
  .toUpperCase();

export const localDate = z.iso
  .date({ abort: true })
  .refine((value) => value >= '1900-01-01' && value <= '2100-12-31', saying(messages.invalidDate));

export const month = z
  .string()
  .regex(/^(19|20)\d\d-(0[1-9]|1[0-2])$/)
  .describe('As YYYY-MM');

export const localTime = z.iso.time({ precision: -1 });

export const currency = z.enum(CURRENCIES);

export const amount = z.int().min(0).max(MAX_AMOUNT).describe('In minor units: 1250 is 12.50');

export const basisPoints = z.int().min(0).max(10_000).describe('In basis points: 2000 is 20%');

export const version = z.int().min(1).max(2_147_483_647).describe('The version that was read');

/** A moment in a reply: a Date in code, ISO 8601 in UTC on the wire. */
export const instant = z.date();

const notAZone = fixedMessage('invalid_time_zone', {
  en: 'Must be a time zone such as Europe/Istanbul',
  tr: 'Europe/Istanbul gibi bir saat dilimi olmalıdır',
});

/**
 * A time zone's name as Intl spells it. A bare offset is refused, because it does not follow summer
 * time.
 */
function zoneNamed(name: string): string | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
    return /^[A-Z]/.test(timeZone) ? timeZone : undefined;
  } catch {
    return undefined;
  }
}

export const timeZone = line({ max: 60 })
  .refine((name) => zoneNamed(name) !== undefined, saying(notAZone))
  .overwrite((name) => zoneNamed(name) ?? name);

export const position = z
  .strictObject({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) })
  .describe('WGS 84');
export type Position = z.output<typeof position>;

const countryNames = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });

export const country = z
  .string()
  .trim()
  .toUpperCase()
  .refine(
    (value) => /^[A-Z]{2}$/.test(value) && value !== 'ZZ' && countryNames.of(value) !== undefined,
    saying(messages.pleaseSelect),
  )
  .describe('ISO 3166-1 alpha-2');

const MINUTES_IN_A_YEAR = 525_600;
export const minutes = z.int().min(0).max(MINUTES_IN_A_YEAR);

export function sortedSet<Value>(values: Value[]): Value[] {
  return [...new Set(values)].sort();
}

export const weekdays = longList(z.int().min(1).max(7))
  .min(1)
  .overwrite(sortedSet)
  .describe('1 is Monday, 7 is Sunday');

export function distinctIds(most: number): z.ZodArray<typeof id> {
  return z
    .array(id)
    .max(most)
    .superRefine((ids, context) => reportRepeats(context, ids));
}
