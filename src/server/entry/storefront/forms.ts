import type { z } from 'zod';
import { HOUR } from '../../../shared/dates';
import { isRequired } from '../../../shared/field-messages';
import { formatDate } from '../../../shared/format';
import type { Finding, Message } from '../../../shared/message';
import { validate } from '../../../shared/validation';
import type { FormState } from '../../../storefront/site';
import { say, sayRefusal, type Word } from '../../../storefront/words';
import { invalid, Refusal } from '../../platform/refusal';
import { spendAttempt } from '../../platform/throttle';
import type { Fields, Visit } from './visit';

export function checked<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  more: Finding[] = [],
): z.output<Schema> {
  const result = validate(schema, input);
  if (!result.ok || more.length > 0)
    throw invalid([...(result.ok ? [] : result.findings), ...more]);
  return result.value;
}

/** A number of guests or items. Anything else is none. */
export function countIn(form: Fields, name: string): number {
  return /^\d{1,3}$/.test(form[name] ?? '') ? Number(form[name]) : 0;
}

export function missing(form: Visit['query'], names: string[]): Finding[] {
  return names.filter((name) => !form[name]?.trim()).map((path) => ({ path, message: isRequired }));
}

/**
 * For `.catch`: a form as it was sent, with its refusal in the visitor's language. Only the
 * storefront's own words are used, since the portal's name contracts and other inside matters.
 */
export function refusedForm({
  site: { locale },
  form = {},
}: Pick<Visit, 'site' | 'form'>): (error: unknown) => { status: number; form: FormState } {
  return (error) => {
    if (!(error instanceof Refusal) || error.status === 404) throw error;
    const worded = (message: Message, otherwise: Word): string =>
      sayRefusal(locale, message, otherwise);
    const faults = Object.fromEntries(
      error.findings.flatMap(({ path, message }) =>
        path ? [[path, worded(message, 'invalid')]] : [],
      ),
    );
    const departures = error.findings
      .filter(({ message }) => message.code === 'next_free_departure')
      .map(({ message: { params } }) =>
        `${formatDate(String(params.date), locale)} ${params.time}`.trim(),
      )
      .join('; ');
    const summary = [
      worded(error.reason, 'not_on_sale'),
      departures && say(locale, 'next_free_departure', { departures }),
    ];
    return {
      status: error.status,
      form: { values: form, faults: { ...faults, '': summary.join(' ').trim() } },
    };
  };
}

/** So many browsers can use their whole allowance before their network is throttled. */
const BROWSERS_ON_A_NETWORK = 5;

/** Allows a browser `most` in an hour. Those on one network that send no cookie share that allowance. */
export function spendVisitorsAttempt(
  { context, address, browser }: Visit,
  name: string,
  most: number,
): Promise<void> {
  const limit = { name, most, within: HOUR };
  return context.unrestricted((tx) =>
    spendAttempt(tx, [
      { ...limit, most: BROWSERS_ON_A_NETWORK * most, address },
      { ...limit, subject: browser.id },
      ...(browser.isNew ? [{ ...limit, subject: 'no cookie', address }] : []),
    ]),
  );
}
