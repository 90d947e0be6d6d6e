import { TERM_WORDS } from '../../../../shared/suppliers/agreements/terms';
import { formatDate, formatPercent, formatWithZone } from '../../../../shared/format';
import type { Language } from '../../../../shared/language';
import type { Settings } from '../../../platform/context';
import type { ServedFile } from '../../../platform/http/files';
import { makePdf, MUTED, writeFacts, writeHeading, writeText } from '../../../platform/pdf';
import type { OrganizationRow } from '../../../schema/organizations';
import type { getAgreement } from './queries';

const WORDS = {
  en: {
    title: (number: number) => `Supplier contract #${number}`,
    notAccepted: 'Not accepted. These terms bind nobody.',
    supplier: 'Supplier',
    tax: 'Tax office and number',
    platform: 'Platform',
    start: 'Start date',
    end: 'End date',
    noEnd: 'Until a new contract succeeds it',
    rates: 'Commercial terms',
    acceptance: 'Acceptance',
    by: 'Accepted by',
    at: 'Accepted on',
    from: 'In force from',
    until: 'In force through',
  },
  tr: {
    title: (number: number) => `Tedarikçi sözleşmesi #${number}`,
    notAccepted: 'Kabul edilmedi. Bu koşullar bağlayıcı değildir.',
    supplier: 'Tedarikçi',
    tax: 'Vergi dairesi ve numarası',
    platform: 'Platform',
    start: 'Başlangıç tarihi',
    end: 'Bitiş tarihi',
    noEnd: 'Yerine yeni sözleşme yapılana kadar',
    rates: 'Ticari koşullar',
    acceptance: 'Kabul',
    by: 'Kabul eden',
    at: 'Kabul zamanı',
    from: 'Yürürlük tarihi',
    until: 'Son yürürlük günü',
  },
};

export interface PrintedAgreement {
  agreement: Awaited<ReturnType<typeof getAgreement>>;
  organization: OrganizationRow;
  settings: Pick<Settings, 'publicUrl' | 'timeZone'>;
  language: Language;
  now: Date;
}

export function drawAgreement({
  agreement,
  organization,
  settings,
  language,
  now,
}: PrintedAgreement): Promise<ServedFile> {
  const { acceptance, inForce, endDate } = agreement;
  const { party, taxOffice, taxNumber } = acceptance ?? {
    ...organization,
    party: organization.legalTitle ?? organization.name,
  };
  const [t, terms] = [WORDS[language], TERM_WORDS[language]];
  const percent = (rate: number): string => formatPercent(rate, language);
  const title = t.title(agreement.number);

  return makePdf({ title, now }, (pdf) => {
    writeHeading(pdf, title, 20);
    if (!acceptance) writeText(pdf, `${t.notAccepted}\n\n`, MUTED);
    writeFacts(pdf, [
      [t.platform, `Kervan (${new URL(settings.publicUrl).host})`],
      [t.supplier, party],
      [t.tax, `${taxOffice}, ${taxNumber}`],
      [t.start, formatDate(agreement.startDate, language)],
      [t.end, endDate ? formatDate(endDate, language) : t.noEnd],
    ]);

    writeHeading(pdf, t.rates);
    writeFacts(pdf, [
      [terms.commissionRate, percent(agreement.commissionRate)],
      [
        terms.categoryCommissions,
        agreement.categoryCommissions
          .map(({ names, rate }) => `${names[language]}: ${percent(rate)}`)
          .join('\n'),
      ],
      [terms.serviceFeeRate, percent(agreement.serviceFeeRate)],
      [terms.serviceFeeShare, terms.shares[agreement.serviceFeeShare]],
      [terms.paymentProvider, terms.providers[agreement.paymentProvider]],
      [terms.withholdingRate, percent(agreement.withholdingRate)],
    ]);
    writeText(pdf, terms.scope, MUTED);

    if (agreement.text) {
      writeHeading(pdf, terms.text);
      writeText(pdf, agreement.text);
    }
    if (acceptance && inForce) {
      writeHeading(pdf, t.acceptance);
      writeFacts(pdf, [
        [t.by, `${acceptance.by} (${acceptance.email})`],
        [t.at, formatWithZone(acceptance.at, language, settings.timeZone)],
        [t.from, formatDate(inForce.from, language)],
        [t.until, inForce.until && formatDate(inForce.until, language)],
      ]);
    }
  });
}
