import { and, eq, isNull, or } from 'drizzle-orm';
import type { TemplateFields, TemplateKey } from '../../../../shared/messaging/templates/schemas';
import { rulesOf, type TemplateType } from '../../../../shared/messaging/templates/types';
import type { Transaction } from '../../../platform/context';
import { filter } from '../../../platform/lists';
import { templates, type TemplateRow } from '../../../schema/templates';
import { ACCOUNT_WORDINGS } from './defaults/accounts';
import { CONTACT_WORDINGS } from './defaults/contacts';
import { ORGANIZATION_WORDINGS } from './defaults/organizations';
import { RESERVATION_WORDINGS } from './defaults/reservations';
import type { DefaultWording } from './defaults/shape';

const DEFAULTS: Record<TemplateType, DefaultWording> = {
  ...ACCOUNT_WORDINGS,
  ...CONTACT_WORDINGS,
  ...ORGANIZATION_WORDINGS,
  ...RESERVATION_WORDINGS,
};

/** What comes before the name, what joins the two, and what ends the line. */
const GREETINGS = {
  EN: ['Hello', ' ', ','],
  TR: ['Merhaba', ' ', ','],
  RU: ['Здравствуйте', ', ', '!'],
  DE: ['Guten Tag', ' ', ','],
  PL: ['Dzień dobry', ', ', ','],
};

/** A name that a stranger typed may have been left out. */
function greeting({ type, locale }: TemplateKey): string {
  const [hello, joint, end] = GREETINGS[locale];
  const isByName = !type.startsWith('subscription_') && rulesOf(type).variables.includes('name');
  return `${hello}${isByName ? `{% if name %}${joint}{{ name }}{% endif %}` : ''}${end}`;
}

export function defaultWording({ channel, type, locale }: TemplateKey): TemplateFields {
  const { email, sms } = DEFAULTS[type];
  const isForGuests = rulesOf(type).audience === 'GUEST';
  if (channel === 'SMS')
    return { subject: null, body: `${sms?.[locale]}${isForGuests ? ' {{ organization }}' : ''}` };
  const [subject, ...paragraphs] = email[locale];
  return {
    subject,
    body: [
      greeting({ channel, type, locale }),
      ...paragraphs,
      isForGuests ? '{{ organization }}' : 'Kervan',
    ].join('\n\n'),
  };
}

/** The wordings that apply to an organization: its own first, and then the platform's. */
export function storedWordings(
  tx: Transaction,
  organizationId: string | null,
  type?: TemplateType,
): Promise<TemplateRow[]> {
  return tx.db
    .select()
    .from(templates)
    .where(
      and(
        filter(templates.type, type),
        or(
          isNull(templates.organizationId),
          organizationId ? eq(templates.organizationId, organizationId) : undefined,
        ),
      ),
    )
    .orderBy(isNull(templates.organizationId));
}

export function isAbout({ channel, type, locale }: TemplateKey): (row: TemplateRow) => boolean {
  return (row) => row.channel === channel && row.type === type && row.locale === locale;
}
