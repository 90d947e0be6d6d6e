import type { FastifyRequest } from 'fastify';
import { LOCALES, type Locale } from '../../../shared/language';
import { fixedMessage } from '../../../shared/message';
import { Refusal } from '../../platform/refusal';
import type { Fields } from './visit';

/** Reading what a browser sent to a storefront. */

const FORM_LIMIT = 100_000;

const formTooLarge = fixedMessage('body_too_large', {
  en: 'The form is larger than the limit of 100 kB.',
  tr: 'Form 100 kB sınırını aşıyor.',
});

/** PostgreSQL cannot store a NUL, and nobody types one. */
export function fieldsIn(encoded: string): Fields {
  return Object.fromEntries(
    [...new URLSearchParams(encoded)].map(([name, value]) => [
      name,
      value.replaceAll('\0', '').replaceAll('\r\n', '\n'),
    ]),
  );
}

export async function readBody({ raw }: FastifyRequest): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > FORM_LIMIT) throw new Refusal(413, formTooLarge);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function localeIn(tag: string | undefined): Locale | undefined {
  return LOCALES.find((locale) => locale.toLowerCase() === tag);
}

export function preferredLocale({ headers }: FastifyRequest, offered: Locale[]): Locale {
  const asked = (headers['accept-language'] ?? '')
    .split(',')
    .map((range) => localeIn(range.trim().toLowerCase().split(/[-;]/)[0]));
  return asked.find((locale) => locale && offered.includes(locale)) ?? offered[0] ?? 'EN';
}
