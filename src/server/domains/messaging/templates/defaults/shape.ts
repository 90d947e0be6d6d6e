import type { TEMPLATE_RULES, TemplateType } from '../../../../../shared/messaging/templates/types';

export type Email = [subject: string, ...paragraphs: string[]];

/** The types of message that are also sent by SMS. */
export type SmsType = {
  [Type in TemplateType]: (typeof TEMPLATE_RULES)[Type] extends { sms: true } ? Type : never;
}[TemplateType];

/** The details of a reservation that a message lists only when they have a value. */
export type Detail = 'contact' | 'pickUp' | 'total' | 'balance' | 'refund' | 'reason' | 'link';

/** One language's words for the default templates. `layout.ts` adds what all languages share. */
export interface DefaultTexts {
  greeting: { hello: string; beforeName: string; end: string };
  labels: Record<'reference' | 'guests' | Detail, string>;
  /** Comes before the link in an invitation. */
  choosePassword: string;
  emails: Record<TemplateType, Email>;
  sms: Record<SmsType, string>;
}

/** For a message that an organization can cause before its name may be shown. */
export function namedOr(named: string, nameless: string): string {
  return `{% if organization %}${named}{% else %}${nameless}{% endif %}`;
}
