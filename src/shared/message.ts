import type { Language } from './language';

export type MessageParams = Record<string, string | number>;

/** Something to tell a user: a stable code for programs, and its wording for people. */
export interface Message {
  code: string;
  params: MessageParams;
  text: (language: Language) => string;
}

/** A message about one input (`path`), or about something that a portal page can mend (`fix`). */
export interface Finding {
  message: Message;
  path?: string;
  fix?: string;
}

export function fixedMessage(code: string, wording: Record<Language, string>): Message {
  return { code, params: {}, text: (language) => wording[language] };
}

export function defineMessage<Params extends MessageParams>(
  code: string,
  wording: Record<Language, (params: Params) => string>,
): (params: Params) => Message {
  return (params) => ({ code, params, text: (language) => wording[language](params) });
}
