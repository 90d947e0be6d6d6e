import type { MailTemplate } from './queue-mail';

type Wording<Params> = (params: Params) => { subject: string; paragraphs: string[] };

/** A message to a user by name, with the greeting and the signature that all such messages have. */
export function letter<Params extends { name: string }>(
  kind: string,
  en: Wording<Params>,
  tr: Wording<Params>,
): MailTemplate<Params> {
  const written = (greeting: string, wording: Wording<Params>) => (params: Params) => {
    const { subject, paragraphs } = wording(params);
    return { subject, body: [`${greeting} ${params.name},`, ...paragraphs, 'Kervan'].join('\n\n') };
  };
  return { kind, wording: { en: written('Hello', en), tr: written('Merhaba', tr) } };
}
