import { and, eq, inArray } from 'drizzle-orm';
import {
  rulesOf,
  type TemplateType,
  type Variable,
} from '../../../shared/features/templates/types';
import { localeOf, type Locale } from '../../../shared/language';
import type { StaffRole } from '../../../shared/permissions';
import { inE164 } from '../../../shared/phone';
import type { Transaction } from '../../platform/context';
import { users, type UserRow } from '../../schema/accounts';
import { queueMessage, type Outgoing } from '../outbox/queue';
import { faultsOf, render, type TemplateValues } from './render';
import { defaultWording, isAbout, storedWordings } from './wordings';

type ValuesOf<Type extends TemplateType> = Record<Variable<Type>, string>;

export interface Addressee extends Pick<
  Outgoing,
  'locale' | 'reservationId' | 'hasAttachments' | 'unsubscribeUrl'
> {
  organizationId: string | null;
  email: string | null;
  /** E.164. Used by the types that have an SMS. */
  phone?: string | null;
}

/** Writes a message from its templates, as an e-mail and, if it has one, an SMS. */
export async function sendMessage<Type extends TemplateType>(
  tx: Transaction,
  type: Type,
  values: ValuesOf<Type>,
  { email, phone, ...envelope }: Addressee,
): Promise<void> {
  const { sms, secret = type.startsWith('reservation_') ? 'link' : undefined } = rulesOf(type);
  const stored = await storedWordings(tx, envelope.organizationId, type);

  for (const [channel, recipient] of [
    ['EMAIL', email],
    ['SMS', sms && phone],
  ] as const) {
    if (!recipient) continue;
    const key = { channel, type, locale: envelope.locale };
    // A wording that passed with sample values may still fail with these. The message goes anyway.
    const wording =
      stored.filter(isAbout(key)).find((each) => faultsOf(key, each, values).length === 0) ??
      defaultWording(key);
    await queueMessage(tx, {
      ...envelope,
      ...render(wording, values),
      channel,
      kind: type,
      recipient,
      bodyOnceSent:
        secret && (values as TemplateValues)[secret]
          ? render(wording, { ...values, [secret]: '••••••' }).body
          : null,
    });
  }
}

/** About a user's own account, and so kept from their organization. Needs the unrestricted scope. */
export function mailUser<Type extends TemplateType>(
  tx: Transaction,
  { name, email, language }: Pick<UserRow, 'name' | 'email' | 'language'>,
  type: Type,
  values: Omit<ValuesOf<Type>, 'name'>,
): Promise<void> {
  return sendMessage(tx, type, { ...values, name } as ValuesOf<Type>, {
    email,
    locale: localeOf(language),
    organizationId: null,
  });
}

/** Writes to each active user of an organization who has one of the roles, in their own language. */
export async function tellStaff<Type extends TemplateType>(
  tx: Transaction,
  {
    organizationId,
    reservationId,
    roles = ['MANAGER'],
    except,
  }: {
    organizationId: string;
    reservationId?: string;
    roles?: StaffRole[];
    except?: string | null;
  },
  type: Type,
  valuesIn: (locale: Locale) => Omit<ValuesOf<Type>, 'name'>,
): Promise<void> {
  const staff = await tx.db
    .select()
    .from(users)
    .where(
      and(
        eq(users.organizationId, organizationId),
        inArray(users.staffRole, roles),
        eq(users.status, 'ACTIVE'),
      ),
    );
  for (const { name, email, phone, language } of staff.filter(({ id }) => id !== except)) {
    const locale = localeOf(language);
    await sendMessage(tx, type, { ...valuesIn(locale), name } as ValuesOf<Type>, {
      email,
      phone: phone && inE164(phone),
      locale,
      organizationId,
      reservationId,
    });
  }
}
