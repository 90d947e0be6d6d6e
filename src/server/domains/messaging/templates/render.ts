import { Liquid, LiquidError, toValue } from 'liquidjs';
import type { TemplateFields, TemplateKey } from '../../../../shared/messaging/templates/schemas';
import { rulesOf } from '../../../../shared/messaging/templates/types';
import { isRequired, tooLong } from '../../../../shared/field-messages';
import { type Locale, LOCALES } from '../../../../shared/language';
import {
  defineMessage,
  fixedMessage,
  type Finding,
  type Message,
} from '../../../../shared/message';

/** With no loop and no way to name a value, the work of a template is bounded by its length. */
const TAGS = ['if', 'unless', 'case', 'comment', 'raw'];
const FILTERS = ['upcase', 'downcase', 'capitalize', 'default', 'truncate'];

/** Liquid's own filters for case know no language, and would make ALI of Ali in Turkish. */
function caseFilters(locale: Locale): Record<string, (text: string) => string> {
  const upcase = (text: string): string => text.toLocaleUpperCase(locale);
  // Outside Turkish, İ would become an i with a second dot.
  const downcase = (text: string): string => text.replaceAll('İ', 'i').toLocaleLowerCase(locale);
  return {
    upcase,
    downcase,
    capitalize: ([first = '', ...rest]) => upcase(first) + downcase(rest.join('')),
  };
}

function engineFor(locale: Locale): Liquid {
  const liquid = new Liquid({
    templates: {},
    strictFilters: true,
    strictVariables: true,
    ownPropertyOnly: true,
    // An empty value counts as absent in `{% if reason %}`.
    jsTruthy: true,
    memoryLimit: 200_000,
    renderLimit: 1000,
  });
  for (const name of Object.keys(liquid.tags)) if (!TAGS.includes(name)) delete liquid.tags[name];
  for (const name of Object.keys(liquid.filters))
    if (!FILTERS.includes(name)) delete liquid.filters[name];
  for (const [name, change] of Object.entries(caseFilters(locale))) {
    liquid.registerFilter(name, function (value: unknown) {
      const text = String(toValue(value) ?? '');
      this.context.memoryLimit.use(text.length);
      return change(text);
    });
  }
  return liquid;
}

const ENGINES = Object.fromEntries(LOCALES.map((locale) => [locale, engineFor(locale)])) as Record<
  Locale,
  Liquid
>;

/** Twilio's limit. */
const LONGEST_SMS = 1600;

const unknownVariable = defineMessage<{ name: string }>('unknown_variable', {
  en: ({ name }) => `This message has no variable “${name}”.`,
  tr: ({ name }) => `Bu iletide “${name}” adlı bir değişken yok.`,
});
const brokenTemplate = defineMessage<{ line: number }>('broken_template', {
  en: ({ line }) =>
    `Line ${line} cannot be read. Close each {{ and {%, and use only ${[...TAGS, ...FILTERS].join(', ')}.`,
  tr: ({ line }) =>
    `${line}. satır okunamıyor. Her {{ ve {% kapatılmalıdır; yalnızca şunlar kullanılabilir: ${[...TAGS, ...FILTERS].join(', ')}.`,
});
const secretMissing = defineMessage<{ name: string }>('variable_required', {
  en: ({ name }) => `The message is of no use without {{ ${name} }}, unchanged.`,
  tr: ({ name }) => `İletide {{ ${name} }} değişkeni olduğu gibi yer almalıdır.`,
});
const secretInSubject = defineMessage<{ name: string }>('secret_in_subject', {
  en: ({ name }) => `{{ ${name} }} is private, so it cannot be in the subject.`,
  tr: ({ name }) => `{{ ${name} }} gizli olduğu için konu satırında kullanılamaz.`,
});
const smsHasNoSubject = fixedMessage('sms_has_no_subject', {
  en: 'An SMS has no subject.',
  tr: 'SMS’in konusu olmaz.',
});
const comesOutEmpty = fixedMessage('template_empty', {
  en: 'This would send no text at all.',
  tr: 'Bu şablondan hiç metin çıkmıyor.',
});

export type TemplateValues = Partial<Record<string, string>>;

/** Values are put in as they are, and never read as a template themselves. */
export function render(
  { subject, body }: TemplateFields,
  values: TemplateValues,
  locale: Locale,
): { subject: string; body: string } {
  const filled = (text: string): string =>
    (ENGINES[locale].parseAndRenderSync(text, values) as string).toWellFormed();
  return {
    subject: filled(subject ?? '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
    body: filled(body)
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  };
}

function faultIn(
  part: 'subject' | 'body',
  text: string,
  { channel, type, locale }: TemplateKey,
  values: TemplateValues,
): Message | undefined {
  const { variables, secret, carries } = rulesOf(type);
  try {
    const used = ENGINES[locale].fullVariablesSync(text);
    const unknown = used.find((name) => !variables.some((each) => each === name));
    if (unknown) return unknownVariable({ name: unknown });

    const { body: result } = render({ subject: null, body: text }, values, locale);
    if (result === '') return comesOutEmpty;
    if (channel === 'SMS' && result.length > LONGEST_SMS) return tooLong({ maximum: LONGEST_SMS });
    if (carries && part !== 'subject' && !result.includes(values[carries] ?? ''))
      return secretMissing({ name: carries });
    if (!secret) return undefined;
    if (part === 'subject')
      return used.includes(secret) ? secretInSubject({ name: secret }) : undefined;
    return result.includes(values[secret] ?? '') ? undefined : secretMissing({ name: secret });
  } catch (error) {
    // Deep nesting overflows the parser's stack, which is no LiquidError.
    return brokenTemplate({
      line: (error instanceof LiquidError ? error.token.getPosition()[0] : undefined) ?? 1,
    });
  }
}

/** Why a wording would not make a usable message from these values. */
export function faultsOf(
  key: TemplateKey,
  { subject, body }: TemplateFields,
  values: TemplateValues,
): Finding[] {
  const subjectFault =
    key.channel === 'SMS'
      ? subject && smsHasNoSubject
      : subject
        ? faultIn('subject', subject, key, values)
        : isRequired;
  const bodyFault = faultIn('body', body, key, values);
  return [
    ...(subjectFault ? [{ path: 'subject', message: subjectFault }] : []),
    ...(bodyFault ? [{ path: 'body', message: bodyFault }] : []),
  ];
}
