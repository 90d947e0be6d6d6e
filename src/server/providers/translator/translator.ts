import type { FieldShape, LocaleTexts } from '../../../shared/content/fields';
import type { Locale } from '../../../shared/language';

export interface Passage {
  text: string;
  isHtml: boolean;
  /** The preferred limit, which a provider may be unable to keep to. */
  maxLength: number;
}

interface Provider {
  /** The name that users see: `DeepL`, or the model's name. */
  name: string;
  /** Names the server for diagnostics, without its credentials. */
  description: string;
}

export interface Translator extends Provider {
  /** Gives one text for each passage, in order, or throws a `ProviderFailure`. */
  translate: (passages: Passage[], from: Locale, to: Locale) => Promise<string[]>;
}

export interface Commission {
  locale: Locale;
  fields: (FieldShape & { label: string })[];
  facts: Record<string, string>;
  brief: string | null;
}

export interface Writer extends Provider {
  /** Gives unchecked texts, or throws a `ProviderFailure`. */
  write: (commission: Commission) => Promise<LocaleTexts>;
}

export type FailureKind =
  | 'rateLimited'
  | 'quotaExhausted'
  | 'keyRefused'
  | 'requestRefused'
  | 'contentRefused'
  | 'cutShort'
  | 'badReply'
  | 'timedOut'
  | 'unavailable';

/** Holds none of the provider's own words, since an error's text may quote the API key. */
export class ProviderFailure extends Error {
  constructor(readonly kind: FailureKind) {
    super(`The provider failed: ${kind}`);
  }
}
