import type { Locale } from '../../../../../shared/language';
import type {
  TemplateFields,
  TemplateKey,
} from '../../../../../shared/messaging/templates/schemas';
import { rulesOf, type TemplateType } from '../../../../../shared/messaging/templates/types';
import { DE } from './de';
import { EN } from './en';
import { PL } from './pl';
import { RU } from './ru';
import type { DefaultTexts, Detail, SmsType } from './shape';
import { TR } from './tr';

const TEXTS: Record<Locale, DefaultTexts> = { TR, EN, RU, DE, PL };

/** A piece of a template that is built in the same way in every language. */
type Part = (texts: DefaultTexts) => string;

const link: Part = () => '{{ link }}';
const code: Part = () => '{{ code }}';
const choosePassword: Part = (texts) => texts.choosePassword;
const when: Part = () => '{{ product }}, {{ date }} {{ time }}.';
const whenAndWhere: Part = (texts) =>
  `${when(texts)}{% if pickUp %} ${texts.labels.pickUp}: {{ pickUp }}.{% endif %}`;

/** An SMS is paid for by its length, so it has only the beginning of a long reason. */
const SHORT_REASON = '{% if reason %} ({{ reason | truncate: 100 }}){% endif %}';
const whenAndWhy: Part = (texts) => when(texts) + SHORT_REASON;
const whenWhereAndWhy: Part = (texts) => whenAndWhere(texts) + SHORT_REASON;

/** The trip that a traveller waits for. It has no reference yet. */
const wish: Part = () =>
  '{{ product }} ({{ package }})\n{{ date }}{% if time %}, {{ time }}{% endif %}\n{{ guests }}';

/** The trip, and then a line for each of the named details that has a value. */
function details(...names: Detail[]): Part {
  return ({ labels }) =>
    [
      '{{ product }} ({{ package }})',
      '{{ date }}, {{ time }}',
      `${labels.reference}: {{ reference }}`,
      `${labels.guests}: {{ guests }}`,
      ...names.map((name) => `{%- if ${name} %}\n${labels[name]}: {{ ${name} }}{% endif %}`),
    ].join('\n');
}

/** The paragraphs between an e-mail's own text and its signature. */
const EMAIL_ENDINGS: Record<TemplateType, Part[]> = {
  reservation_verify: [details('total')],
  reservation_confirmed: [details('pickUp', 'total', 'balance', 'link')],
  reservation_requested: [details('total', 'link')],
  reservation_payment_link: [link, details()],
  reservation_passengers: [link, details()],
  reservation_paid: [details('balance', 'link')],
  reservation_refunded: [details()],
  reservation_refund_withdrawn: [details('balance', 'link')],
  reservation_reminder: [details('pickUp', 'total', 'balance', 'link')],
  reservation_changed: [details('pickUp', 'total', 'balance', 'refund', 'reason', 'link')],
  reservation_pick_up: [details('balance', 'link')],
  reservation_retimed: [details('pickUp', 'reason', 'link')],
  reservation_message: [details()],
  reservation_option_moved: [details('total', 'reason')],
  reservation_choice: [link, details('reason')],
  reservation_cancelled: [details('refund', 'balance', 'reason')],
  reservation_rejected: [details('refund', 'reason')],
  supplier_reservation: [details('contact'), link],
  supplier_request: [details('contact'), link],
  supplier_request_lapsing: [details('contact'), link],
  supplier_option_lapsing: [details('contact'), link],
  supplier_change: [details('contact'), link],
  supplier_cancellation: [details('contact', 'reason'), link],
  agent_hand_back: [details('contact')],
  filing_due: [link],

  guest_review_request: [link, details()],
  guest_review_received: [link],
  waiting_confirm: [wish],
  waiting_offer: [wish],
  enquiry_answer: [],
  subscription_confirm: [link],
  subscription_welcome: [link],

  organization_submitted: [link],
  organization_approved: [link],
  organization_rejected: [link],
  organization_banned: [link],
  organization_ban_lifted: [link],
  organization_change_requested: [link],
  organization_change_approved: [link],
  organization_change_rejected: [link],
  contract_offered: [link],
  document_approved: [link],
  document_rejected: [link],
  document_corrected: [link],
  document_expiring: [link],
  document_expired: [link],

  staff_invitation: [choosePassword, link],
  agent_invitation: [link],
  admin_invitation: [choosePassword, link],
  password_reset: [],
  password_reset_invited: [],
  password_reset_deactivated: [],
  email_code: [code],
  password_changed: [],
  email_changed: [],
  two_step_on: [],
  two_step_off: [],
};

/** What follows an SMS's own text. */
const SMS_ENDINGS: Record<SmsType, Part[]> = {
  reservation_confirmed: [whenAndWhere],
  reservation_requested: [when],
  reservation_payment_link: [],
  reservation_reminder: [whenAndWhere],
  reservation_changed: [whenWhereAndWhy],
  reservation_pick_up: [when],
  reservation_retimed: [whenAndWhere],
  reservation_message: [],
  reservation_option_moved: [whenAndWhy],
  reservation_choice: [() => `{{ link }}${SHORT_REASON}`],
  reservation_cancelled: [whenAndWhy],
  reservation_rejected: [when],
  supplier_request_lapsing: [when],
  reservation_passengers: [link],
  filing_due: [],
  document_expiring: [],
  document_expired: [],
};

function hasSms(type: TemplateType): type is SmsType {
  return rulesOf(type).sms === true;
}

/** The name is optional, because a name that a stranger typed may have been left out. */
function greeting(type: TemplateType, texts: DefaultTexts): string {
  const { hello, beforeName, end } = texts.greeting;
  const isByName = !type.startsWith('subscription_') && rulesOf(type).variables.includes('name');
  return `${hello}${isByName ? `{% if name %}${beforeName}{{ name }}{% endif %}` : ''}${end}`;
}

/** For a wording that leaves the reason out. */
export function withReason(
  wording: TemplateFields,
  { channel, locale }: TemplateKey,
): TemplateFields {
  const ending =
    channel === 'SMS' ? SHORT_REASON : `\n\n${TEXTS[locale].labels.reason}: {{ reason }}`;
  return { ...wording, body: wording.body + ending };
}

export function defaultWording({ channel, type, locale }: TemplateKey): TemplateFields {
  const texts = TEXTS[locale];
  const isForGuests = rulesOf(type).audience === 'GUEST';
  if (channel === 'SMS') {
    if (!hasSms(type)) throw new Error(`The message ${type} is not sent by SMS`);
    const ending = SMS_ENDINGS[type].map((part) => part(texts));
    const signature = isForGuests ? ['{{ organization }}'] : [];
    return { subject: null, body: [texts.sms[type], ...ending, ...signature].join(' ') };
  }
  const [subject, ...paragraphs] = texts.emails[type];
  const ending = EMAIL_ENDINGS[type].map((part) => part(texts));
  const signature = isForGuests ? '{{ organization }}' : 'Kervan';
  return {
    subject,
    body: [greeting(type, texts), ...paragraphs, ...ending, signature].join('\n\n'),
  };
}
