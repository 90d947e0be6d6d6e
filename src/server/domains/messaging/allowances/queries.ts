import { DAILY_MAIL } from '../../../../shared/messaging/allowances/rules';
import { type Allowances, MAIL_ALLOWANCES } from '../../../../shared/messaging/allowances/schemas';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { notFound } from '../../../platform/refusal';
import { renewalOf, senderOf, spentToday } from './mail';
import { storageOf } from './storage';

export async function allowancesOf(tx: Transaction, organizationId: string): Promise<Allowances> {
  if ((organizationIdOf(tx) ?? organizationId) !== organizationId) throw notFound();
  const { standing } = await senderOf(tx, organizationId);
  const spent = await spentToday(tx, organizationId);
  return {
    standing,
    mail: MAIL_ALLOWANCES.flatMap((name) => {
      const limit = DAILY_MAIL[name][standing];
      return limit === null ? [] : { name, used: spent[name] ?? 0, limit };
    }),
    renewsAt: renewalOf(tx),
    storage: await storageOf(tx, organizationId),
  };
}
