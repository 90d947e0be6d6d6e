import { formatMonth } from '../../../../shared/format';
import { defineMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import type { StatementRow } from '../../../schema/ledger';
import { notify } from '../../messaging/notifications/notify';

const notice = defineMessage<{ month: string; currency: string }>;
const NOTICES = {
  close: notice('statement_closed', {
    en: ({ month, currency }) =>
      `The ${currency} statement for ${formatMonth(month, 'en')} is closed`,
    tr: ({ month, currency }) => `${formatMonth(month, 'tr')} ${currency} hesap özeti kapandı`,
  }),
  restate: notice('statement_restated', {
    en: ({ month, currency }) =>
      `Test payments were taken out of the ${currency} statement for ${formatMonth(month, 'en')}`,
    tr: ({ month, currency }) =>
      `${formatMonth(month, 'tr')} ${currency} hesap özetinden deneme ödemeleri çıkarıldı`,
  }),
  adjust: notice('statement_adjusted', {
    en: ({ month, currency }) =>
      `The ${currency} statement for ${formatMonth(month, 'en')} has a new adjustment`,
    tr: ({ month, currency }) =>
      `${formatMonth(month, 'tr')} ${currency} hesap özetine düzeltme eklendi`,
  }),
  pay: notice('statement_paid', {
    en: ({ month, currency }) =>
      `The ${currency} statement for ${formatMonth(month, 'en')} is paid`,
    tr: ({ month, currency }) => `${formatMonth(month, 'tr')} ${currency} hesap özeti ödendi`,
  }),
};

const closedWithNoIban = notice('statement_needs_iban', {
  en: ({ month, currency }) =>
    `The ${currency} statement for ${formatMonth(month, 'en')} is closed. To be paid, you need an approved IBAN`,
  tr: ({ month, currency }) =>
    `${formatMonth(month, 'tr')} ${currency} hesap özeti kapandı. Ödenebilmesi için onaylı bir IBAN’ınız olmalı`,
});

export async function announce(
  tx: Transaction,
  row: StatementRow,
  action: keyof typeof NOTICES,
  after: Snapshot,
  { reason, needsIban = false }: { reason?: string; needsIban?: boolean } = {},
): Promise<void> {
  const { id, organizationId, month, currency } = row;
  await recordHistory(
    tx,
    { subject: 'Statement', id, name: `${month} ${currency}`, organizationId },
    { action, after, reason },
  );
  await notify(tx, (needsIban ? closedWithNoIban : NOTICES[action])({ month, currency }), {
    audience: 'ORGANIZATION',
    organizationId,
    subject: 'Statement',
    link: `/payments/statements/${id}`,
  });
}
