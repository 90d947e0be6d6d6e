import { textIn } from '../../content/fields';
import { textWithLinks, wordsOf } from '../../content/words';
import { formatMoney } from '../../format';
import { type Language, LOCALES } from '../../language';
import { defineMessage, type Finding, fixedMessage } from '../../message';
import type { Currency } from '../../money';
import { fold } from '../../text';
import { productContent } from '../products/content';
import { editorPath } from '../products/editor-path';
import { type ContactDetail, contactDetailsIn } from './contact-details';
import type { Revision } from './revision';

/** What a supplier is warned of before a review, and the reviewer during it. None blocks anything. */

const SHORTEST = { summary: 40, fullDescription: 150 };
const MOST_QUOTED = 80;

const CONTACT_KINDS: Record<ContactDetail['kind'], Record<Language, string>> = {
  PHONE: { en: 'A phone number', tr: 'Telefon numarası' },
  EMAIL: { en: 'An e-mail address', tr: 'E-posta adresi' },
  LINK: { en: 'A link', tr: 'Bağlantı' },
  MESSENGER: { en: 'A way to write directly', tr: 'Doğrudan yazışma yolu' },
};

const hasContact = defineMessage<{ kind: ContactDetail['kind']; text: string }>('contact_details', {
  en: ({ kind, text }) => `${CONTACT_KINDS[kind].en}: “${text}”`,
  tr: ({ kind, text }) => `${CONTACT_KINDS[kind].tr} var: “${text}”`,
});

const shouts = defineMessage<{ text: string }>('shouting', {
  en: ({ text }) => `It shouts: “${text}”`,
  tr: ({ text }) => `Bağırır gibi yazılmış: “${text}”`,
});

const noPhoto = fixedMessage('no_photo', { en: 'There is no photo.', tr: 'Hiç fotoğraf yok.' });

const missingText = fixedMessage('missing_text', { en: 'It is empty.', tr: 'Boş bırakılmış.' });

const thinText = defineMessage<{ least: number }>('thin_text', {
  en: ({ least }) => `It says little. Travellers expect at least ${least} characters.`,
  tr: ({ least }) => `Çok kısa. Gezginler en az ${least} karakter bekler.`,
});

function priceMessage(
  code: string,
  en: string,
  tr: string,
): ReturnType<typeof defineMessage<{ amount: number; usual: number; currency: Currency }>> {
  return defineMessage(code, {
    en: ({ amount, usual, currency }) =>
      `${formatMoney(amount, currency, 'en')} is far ${en} the ${formatMoney(usual, currency, 'en')} that is usual for such products.`,
    tr: ({ amount, usual, currency }) =>
      `${formatMoney(amount, currency, 'tr')}, benzer ürünlerin olağan fiyatının (${formatMoney(usual, currency, 'tr')}) çok ${tr}.`,
  });
}
const priceLow = priceMessage('price_low', 'below', 'altında');
const priceHigh = priceMessage('price_high', 'above', 'üstünde');

const resembles = defineMessage<{ name: string; supplier: string }>('near_duplicate', {
  en: ({ name, supplier }) => `It is very like “${name}” of ${supplier}.`,
  tr: ({ name, supplier }) => `“${name}” (${supplier}) ürününe çok benziyor.`,
});

const ACRONYMS = new Set(
  'UNESCO VIP ATV UTV SUV SUP PADI SSI CMAS BBQ GPS USB DVD SPA VAT KDV TÜRSAB TURSAB SHGM USD EUR GBP TRY IST SAW AYT ADB ESB DLM BJV NAV ASR TZX GZP III VII VIII'.split(
    ' ',
  ),
);

/** Two words of capitals with no small letter between them, or a row of exclamation marks. */
export function shoutingIn(text: string): string | undefined {
  const loud = text.match(/(?<!\p{L})\p{Lu}[^\p{Ll}\n]*\p{Lu}(?!\p{L})/gu)?.find((run) => {
    const words = run.match(/\p{Lu}{3,}/gu) ?? [];
    return words.filter((word) => !ACRONYMS.has(word)).length >= 2;
  });
  return loud ?? /\S{0,20}!{3,}/.exec(text)?.[0];
}

interface Written {
  /** The field, as the difference between two revisions names it. */
  path: string;
  section: Parameters<typeof editorPath>[1];
  text: string;
}

function writtenIn(revision: Revision): Written[] {
  const { content, packages, images, places, meetingPlaceIds } = revision;
  const texts = LOCALES.flatMap((locale) =>
    productContent.map(({ name, kind }): Written => {
      const text = [content[locale]?.[name] ?? []].flat().join('\n');
      const path = `content.${locale}.${name}`;
      return { path, section: 'content', text: kind === 'richText' ? textWithLinks(text) : text };
    }),
  );
  const showsName = LOCALES.some((locale) => !textIn(revision, 'title', locale));
  return [
    { path: 'name', section: 'basic', text: showsName ? revision.name : '' },
    ...texts,
    {
      path: 'packages',
      section: 'packages',
      text: Object.values(packages)
        .flatMap((each) => [each, ...Object.values(each.content ?? {})].map(({ name }) => name))
        .join('\n'),
    },
    { path: 'captions', section: 'media', text: images.map(({ alt }) => alt).join('\n') },
    ...Object.entries(places).map(([id, place]): Written => ({
      path: 'places',
      section: meetingPlaceIds.includes(id) ? 'points' : 'itinerary',
      text: [...Object.values(place.content).map(({ name }) => name), place.address].join('\n'),
    })),
  ];
}

const quoted = (text: string): string => text.slice(0, MOST_QUOTED).toWellFormed();
const MOST_IN_A_FIELD = 5;

/** The checks that need nothing but the revision. */
export function contentWarnings(productId: string, revision: Revision): Finding[] {
  const warnings: Finding[] = [];
  for (const { path, section, text } of writtenIn(revision)) {
    if (!text) continue;
    const at = { path, fix: editorPath(productId, section) };
    const details = new Map(contactDetailsIn(text).map((each) => [each.text, each.kind]));
    for (const [words, kind] of [...details].slice(0, MOST_IN_A_FIELD))
      warnings.push({ ...at, message: hasContact({ kind, text: quoted(words) }) });
    const loud = shoutingIn(text);
    if (loud) warnings.push({ ...at, message: shouts({ text: quoted(loud) }) });
  }

  if (revision.images.every(({ isIcon }) => isIcon))
    warnings.push({ path: 'images', fix: editorPath(productId, 'media'), message: noPhoto });

  const locale = revision.contentLanguage;
  for (const field of productContent) {
    if (field.name !== 'summary' && field.name !== 'fullDescription') continue;
    const { length } = wordsOf(field, textIn(revision, field.name, locale));
    const least = SHORTEST[field.name];
    if (length < least)
      warnings.push({
        path: `content.${locale}.${field.name}`,
        fix: editorPath(productId, 'content'),
        message: length === 0 ? missingText : thinText({ least }),
      });
  }
  return warnings;
}

const ENOUGH_PEERS = 3;

/**
 * `peers` are the "from" prices of the category's other products, and `others` those of the whole
 * marketplace, in the same currency. The less there is to compare with, the further off a price must be.
 */
export function priceWarnings(
  productId: string,
  { amount, currency }: { amount: number; currency: Currency },
  { peers, others }: Record<'peers' | 'others', number[]>,
): Finding[] {
  const prices = (peers.length > 0 ? peers : others).toSorted((a, b) => a - b);
  const median = prices[Math.floor(prices.length / 2)];
  if (!median) return [];
  const times = peers.length >= ENOUGH_PEERS ? 4 : peers.length > 0 ? 6 : 10;
  const message = amount * times < median ? priceLow : amount > median * times ? priceHigh : null;
  if (!message) return [];
  const usual = Math.round(median);
  const fix = editorPath(productId, 'prices');
  return [{ path: 'price', fix, message: message({ amount, usual, currency }) }];
}

/** A product's titles and summaries, each as the set of its words. */
export type Likeness = Record<'titles' | 'summaries', Set<string>[]>;

const FEWEST_WORDS_OF_SUMMARY = 8;

export function likenessOf(texts: Record<keyof Likeness, (string | null | undefined)[]>): Likeness {
  const sets = (all: (string | null | undefined)[], fewest: number): Set<string>[] =>
    [...new Set(all)]
      .map((text) => new Set(fold(text ?? '').match(/[\p{L}\d]+/gu)))
      .filter(({ size }) => size >= fewest);
  return {
    titles: sets(texts.titles, 1),
    summaries: sets(texts.summaries, FEWEST_WORDS_OF_SUMMARY),
  };
}

function overlap(some: Set<string>[], others: Set<string>[]): number {
  let most = 0;
  for (const one of some)
    for (const other of others) {
      let shared = 0;
      for (const word of one) if (other.has(word)) shared++;
      most = Math.max(most, shared / (one.size + other.size - shared));
    }
  return most;
}

const ALIKE = 0.75;
const MOST_NAMED = 3;

export interface Neighbour {
  name: string;
  supplier: string;
  likeness: Likeness;
}

/** Two products are alike if their titles, or their summaries, share three words in four. */
export function duplicateWarnings(own: Likeness, neighbours: Neighbour[]): Finding[] {
  return neighbours
    .flatMap(({ likeness: { titles, summaries }, name, supplier }) => {
      const share = Math.max(overlap(own.titles, titles), overlap(own.summaries, summaries));
      return share >= ALIKE ? { share, name, supplier } : [];
    })
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_NAMED)
    .map(({ name, supplier }) => ({ message: resembles({ name, supplier }) }));
}
