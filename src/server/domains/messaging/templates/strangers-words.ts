import { rulesOf, type TemplateType } from '../../../../shared/messaging/templates/types';
import type { Transaction } from '../../../platform/context';
import type { Sender } from '../allowances/mail';
import type { TemplateValues } from './render';

/** A name can carry a message, which Kervan would then send to any address in the platform's name. */

const LONGEST_NAME = 60;

/** Whether a text is short and has no link, e-mail address or phone number in it. */
export function isPlainName(text: string): boolean {
  return (
    text.length <= LONGEST_NAME &&
    !/[@:]|[\p{L}\d]{2}[.。]\p{L}{2}|(\d\D{0,2}){6}/u.test(text.normalize('NFKC'))
  );
}

/** The values of a message, without what nobody has vouched for. */
export function withoutStrangersWords(
  { actor }: Transaction,
  type: TemplateType,
  values: TemplateValues,
  { standing, isAskedByVisitor }: Sender,
  isAddressConfirmed = false,
): TemplateValues {
  const { name = '', organization = '' } = values;
  const plainName = isPlainName(name) && !isAskedByVisitor ? name : '';
  if (rulesOf(type).audience === 'GUEST') return { ...values, name: plainName };
  if (isAddressConfirmed) return values;
  // An agent's person words their own name, and nobody has approved them.
  if (actor.scope.kind === 'agent') return { ...values, name: '' };
  if (standing === 'APPROVED') return values;
  // An admin has read the names, but also has to reject an application that is only an advertisement.
  if (actor.kind === 'user' && actor.member.role === 'admin')
    return {
      ...values,
      name: plainName,
      organization: isPlainName(organization) ? organization : '…',
    };
  return { ...values, name: '', organization: '', inviter: '' };
}
