import type { ChatSettings } from './chat';
import type { Translator, Writer } from './translator';

export interface TranslationSettings {
  deepl?: { key: string; url?: string };
  chat?: ChatSettings;
  /** The time limit for one whole translation, retries included. */
  timeoutMs: number;
}

/** DeepL translates if it is set, and otherwise the language model. A library loads only if used. */
export async function connectTranslators({
  deepl,
  chat,
  timeoutMs,
}: TranslationSettings): Promise<{ translator: Translator | null; writer: Writer | null }> {
  const model = chat ? (await import('./language-model')).languageModel(chat, timeoutMs) : null;
  const translator = deepl ? (await import('./deepl')).deeplTranslator(deepl, timeoutMs) : model;
  return { translator, writer: model };
}
