import { and, eq, ne } from 'drizzle-orm';
import type {
  ContentFields,
  FieldShape,
  FieldValue,
  LocaleTexts,
} from '../../../../shared/content/fields';
import { DAY, HOUR } from '../../../../shared/dates';
import type {
  GenerateInput,
  Suggestion,
  TranslateInput,
} from '../../../../shared/catalogue/translation/schemas';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf, userOf } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { sanitizeRichText } from '../../../platform/rich-text';
import { spendAttempt } from '../../../platform/throttle';
import { draftFrom } from './draft';
import { organizations } from '../../../schema/organizations';
import { statedFacts, type Facts } from './facts';
import { refuseAsProviderDid } from './failures';

const noTranslator = fixedMessage('translator_not_configured', {
  en: 'No translator is connected. Set DEEPL_API_KEY, or AI_BASE_URL and AI_MODEL.',
  tr: 'Bağlı bir çevirmen yok. DEEPL_API_KEY veya AI_BASE_URL ve AI_MODEL ayarlarını yapın.',
});

/**
 * The platform pays for each call and anyone can register, so only an approved organization gets
 * the full allowance.
 */
function spendCall(context: Context): Promise<void> {
  const organizationId = organizationIdOf(context);
  const subject = organizationId ?? userOf(context).id;
  return context.unrestricted(async (tx) => {
    const isUnapproved =
      organizationId !== null &&
      (await tx.db.$count(
        organizations,
        and(eq(organizations.id, organizationId), ne(organizations.status, 'APPROVED')),
      )) > 0;
    await spendAttempt(tx, [
      isUnapproved
        ? { name: 'translation before approval', most: 20, within: DAY, subject }
        : { name: 'translation', most: 120, within: HOUR, subject },
    ]);
  });
}

/** A provider's answer is as untrusted as a user's input. */
function cleaned(fields: readonly FieldShape[], texts: LocaleTexts): Suggestion['texts'] {
  const entries = fields.map((each): [string, FieldValue] => {
    const parts = [texts[each.name] ?? []]
      .flat()
      .map((text) => text.replaceAll('\0', '').toWellFormed().trim());
    const lines = parts.map((text) => text.replace(/\s+/g, ' ')).filter(Boolean);
    const values = {
      line: lines.join(' '),
      text: parts.join('\n'),
      richText: sanitizeRichText(parts.join('')),
      list: lines,
    };
    return [each.name, values[each.kind]];
  });
  return Object.fromEntries(entries.filter(([, value]) => value.length > 0));
}

/** Sorted, since a translation may well move a bold word within its sentence. */
function tagsOf(html: FieldValue = ''): string {
  return (sanitizeRichText(String(html)).match(/<[a-z][^>]*>/g) ?? []).sort().join('');
}

export async function translate(
  context: Context,
  { from, to, fields }: TranslateInput,
): Promise<Suggestion> {
  const { translator } = context.providers;
  if (!translator) throw conflict(noTranslator);
  await spendCall(context);

  const passages = fields.flatMap(({ name, kind, max, value }) =>
    [value]
      .flat()
      .filter((text) => text.trim())
      .map((text) => ({ name, text, isHtml: kind === 'richText', maxLength: max })),
  );
  const results = await translator
    .translate(
      passages.map(({ name, ...passage }) => passage),
      from,
      to,
    )
    .catch(refuseAsProviderDid);
  const byField = fields.map(({ name }): [string, string[]] => [
    name,
    results.filter((_text, index) => passages[index]?.name === name),
  ]);
  const texts = cleaned(fields, Object.fromEntries(byField));

  const changed = fields.filter(
    ({ name, kind, value }) => kind === 'richText' && tagsOf(value) !== tagsOf(texts[name]),
  );
  return { provider: translator.name, texts, markupChanged: changed.map(({ name }) => name) };
}

export async function generate(
  context: Context,
  all: ContentFields,
  facts: Facts,
  { locale, brief }: GenerateInput,
): Promise<Suggestion> {
  const { writer } = context.providers;
  const fields = all.filter(({ generated }) => generated !== false);
  if (!writer)
    return {
      provider: null,
      texts: cleaned(fields, draftFrom(facts, fields, locale)),
      markupChanged: [],
    };

  await spendCall(context);
  const commission = {
    locale,
    brief,
    fields: fields.map((each) => ({ ...each, label: each.label.en })),
    facts: { name: facts.name, ...Object.fromEntries(statedFacts(facts)) },
  };
  const texts = await writer.write(commission).catch(refuseAsProviderDid);
  return { provider: writer.name, texts: cleaned(fields, texts), markupChanged: [] };
}
