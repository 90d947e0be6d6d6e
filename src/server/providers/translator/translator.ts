import type { FieldShape, LocaleTexts } from '../../../shared/content/fields';
import type { Locale } from '../../../shared/language';

export interface Passage {
  text: string;
  isHtml: boolean;
  /** A wish, which a provider may not be able to heed. */
  maxLength: number;
}

interface Provider {
  /** For users: `DeepL`, or the model's name. */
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

/** It keeps nothing that the provider said, since an error's text may quote the key. */
export class ProviderFailure extends Error {
  constructor(readonly kind: FailureKind) {
    super(`The provider failed: ${kind}`);
  }
}
