import * as deepl from 'deepl-node';
import type { Locale } from '../../../shared/language';
import { failureOfStatus, withRetries } from './attempts';
import { ProviderFailure, type Passage, type Translator } from './translator';

const MOST_TEXTS = 50;
/** A request may be 128 KiB, of which the options take a little. */
const MOST_BYTES = 120 * 1024;

const SOURCES = { TR: 'tr', EN: 'en', RU: 'ru', DE: 'de', PL: 'pl' } as const;
const TARGETS = { ...SOURCES, EN: 'en-GB' } as const;

/** A request is all HTML or all plain text, in which a `<` is only a character. */
function batchesOf(passages: Passage[]): Passage[][] {
  const batches: Passage[][] = [];
  for (const isHtml of [false, true]) {
    let batch: Passage[] = [];
    let bytes = 0;
    for (const passage of passages.filter((each) => each.isHtml === isHtml)) {
      const size = encodeURIComponent(passage.text).length;
      if (batch.length === MOST_TEXTS || bytes + size > MOST_BYTES) [batch, bytes] = [[], 0];
      if (batch.length === 0) batches.push(batch);
      batch.push(passage);
      bytes += size;
    }
  }
  return batches;
}

function failureOf(error: unknown): ProviderFailure {
  if (error instanceof deepl.QuotaExceededError) return new ProviderFailure('quotaExhausted');
  if (error instanceof deepl.ConnectionError) return new ProviderFailure('unavailable');
  const { httpStatusCode } = error as deepl.DeepLError;
  return httpStatusCode ? failureOfStatus(httpStatusCode) : new ProviderFailure('badReply');
}

export function deeplTranslator(
  { key, url }: { key: string; url?: string },
  timeoutMs: number,
): Translator {
  const serverUrl = url ?? `https://api${deepl.isFreeAccountAuthKey(key) ? '-free' : ''}.deepl.com`;
  const client = new deepl.DeepLClient(key, {
    serverUrl,
    maxRetries: 0,
    minTimeout: timeoutMs,
    sendPlatformInfo: false,
  });

  async function send(batch: Passage[], from: Locale, to: Locale): Promise<string[]> {
    const results = await client
      .translateText(
        batch.map(({ text }) => text),
        SOURCES[from],
        TARGETS[to],
        {
          formality: 'prefer_more',
          ...(batch[0]?.isHtml && { tagHandling: 'html', tagHandlingVersion: 'v2' }),
        },
      )
      .catch((error: unknown) => {
        throw failureOf(error);
      });
    const texts = results.map(({ text }) => text).filter((text) => typeof text === 'string');
    if (texts.length !== batch.length) throw new ProviderFailure('badReply');
    return texts;
  }

  return {
    name: 'DeepL',
    description: `DeepL at ${new URL(serverUrl).host}`,
    async translate(passages, from, to) {
      const deadline = AbortSignal.timeout(timeoutMs);
      const done = new Map<Passage, string | undefined>();
      for (const batch of batchesOf(passages)) {
        const texts = await withRetries(deadline, () => send(batch, from, to));
        batch.forEach((passage, index) => done.set(passage, texts[index]));
      }
      return passages.map((passage) => done.get(passage) ?? '');
    },
  };
}
