import { addDays, covers } from '../../../../shared/dates';
import type { Agreement } from '../../../../shared/suppliers/agreements/schemas';
import {
  agreementStates,
  type AgreementAction,
} from '../../../../shared/suppliers/agreements/states';
import { formatDate } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { organizationIdOf, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { todayOf } from '../../../platform/today';
import { agreements, type AgreementRow } from '../../../schema/agreements';
import { postNotice } from '../messages/post';
import { notify } from '../../messaging/notifications/notify';
import { findOrganization } from '../organizations/record';
import { tellStaff } from '../../messaging/templates/send';
import { aboutAgreement, listAgreements, lockAgreement } from './queries';

const anotherOffered = fixedMessage('contract_already_offered', {
  en: 'Another contract is waiting for the organization’s answer. Withdraw that one first.',
  tr: 'Kuruluşun yanıtını bekleyen başka bir sözleşme var. Önce onu geri çekin.',
});
const overlaps = defineMessage<{ number: number; date: string }>('contract_overlaps', {
  en: ({ number, date }) =>
    `Contract #${number} is accepted and begins on ${formatDate(date, 'en')}. A new one must end before that day, or begin after it.`,
  tr: ({ number, date }) =>
    `Kabul edilen ${number} numaralı sözleşme ${formatDate(date, 'tr')} tarihinde başlıyor. Yenisi o günden önce bitmeli veya sonra başlamalıdır.`,
});
const alreadyOver = fixedMessage('contract_over', {
  en: 'This contract would end before it could come into force.',
  tr: 'Bu sözleşme yürürlüğe giremeden sona eriyor.',
});

const notice = defineMessage<{ name: string; number: number }>;
const NOTICES = {
  offer: notice('contract_offered', {
    en: ({ number }) => `Contract #${number} is waiting for your answer`,
    tr: ({ number }) => `${number} numaralı sözleşme yanıtınızı bekliyor`,
  }),
  withdraw: notice('contract_withdrawn', {
    en: ({ number }) => `The platform withdrew contract #${number}`,
    tr: ({ number }) => `Platform ${number} numaralı sözleşmeyi geri çekti`,
  }),
  accept: notice('contract_accepted', {
    en: ({ name, number }) => `${name} accepted contract #${number}`,
    tr: ({ name, number }) => `${name}, ${number} numaralı sözleşmeyi kabul etti`,
  }),
  decline: notice('contract_declined', {
    en: ({ name, number }) => `${name} declined contract #${number}`,
    tr: ({ name, number }) => `${name}, ${number} numaralı sözleşmeyi reddetti`,
  }),
};

/**
 * The first day on which an agreement counts. It is never in the past. If another agreement is in
 * force today, it is tomorrow at the earliest, so that each day has one agreement.
 */
function firstDay(
  tx: Transaction,
  { startDate, endDate }: AgreementRow,
  others: Agreement[],
): string {
  const today = todayOf(tx);
  for (const { number, inForce } of others) {
    if (
      inForce &&
      inForce.from > today &&
      covers({ startDate, endDate: endDate ?? inForce.from }, inForce.from)
    )
      throw conflict(overlaps({ number, date: inForce.from }));
  }
  const earliest = others.some(({ inForce }) => inForce?.today) ? addDays(today, 1) : today;
  const day = startDate > earliest ? startDate : earliest;
  if (endDate && endDate < day) throw conflict(alreadyOver);
  return day;
}

export const agreementMachine: Machine<AgreementRow, AgreementAction> = {
  subject: 'Agreement',
  states: agreementStates,
  table: agreements,
  lock: lockAgreement,
  about: aboutAgreement,

  async prepare(tx, row, action, reason) {
    if (action === 'withdraw') return {};
    if (action === 'decline') return { statusReason: reason };

    const others = await listAgreements(tx, row.organizationId);
    const inForceFrom = firstDay(tx, row, others);
    if (action === 'offer') {
      if (others.some(({ status }) => status === 'OFFERED')) throw conflict(anotherOffered);
      return {};
    }
    const { name, legalTitle, taxOffice, taxNumber } = await findOrganization(
      tx,
      row.organizationId,
    );
    const { name: by, email } = userOf(tx);
    return {
      inForceFrom,
      acceptance: {
        by,
        email,
        at: tx.now.toISOString(),
        party: legalTitle ?? name,
        taxOffice,
        taxNumber,
      },
    };
  },

  async effects(tx, { organizationId, number, statusReason }, action) {
    const { name } = await findOrganization(tx, organizationId);
    const link = `/organizations/${organizationId}/contract`;
    await postNotice(tx, organizationId, {
      event: `${action}_contract`,
      about: `#${number}`,
      text: statusReason,
    });
    await notify(tx, NOTICES[action]({ name, number }), {
      audience: organizationIdOf(tx) ? 'ADMINS' : 'ORGANIZATION',
      organizationId,
      subject: 'Agreement',
      link,
    });
    if (action === 'offer') {
      await tellStaff(tx, { organizationId }, 'contract_offered', () => ({
        organization: name,
        link: tx.settings.publicUrl + link,
      }));
    }
  },
};
