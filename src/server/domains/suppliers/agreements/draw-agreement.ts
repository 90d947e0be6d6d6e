import { TERM_WORDS } from '../../../../shared/suppliers/agreements/terms';
import { formatDate, formatPercent, formatWithZone } from '../../../../shared/format';
import type { Language } from '../../../../shared/language';
import type { Settings } from '../../../platform/context';
import type { ServedFile } from '../../../platform/http/files';
import { makePdf, QUIET, writeFacts, writeHeading, writeText } from '../../../platform/pdf';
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
  contract: Awaited<ReturnType<typeof getAgreement>>;
  organization: OrganizationRow;
  settings: Pick<Settings, 'publicUrl' | 'timeZone'>;
  language: Language;
  now: Date;
}

export function drawAgreement({
  contract,
  organization,
  settings,
  language,
  now,
}: PrintedAgreement): Promise<ServedFile> {
  const { acceptance, inForce, endDate } = contract;
  const { party, taxOffice, taxNumber } = acceptance ?? {
    ...organization,
    party: organization.legalTitle ?? organization.name,
  };
  const [t, terms] = [WORDS[language], TERM_WORDS[language]];
  const percent = (rate: number): string => formatPercent(rate, language);
  const title = t.title(contract.number);

  return makePdf({ title, now }, (pdf) => {
    writeHeading(pdf, title, 20);
    if (!acceptance) writeText(pdf, `${t.notAccepted}\n\n`, QUIET);
    writeFacts(pdf, [
      [t.platform, `Kervan (${new URL(settings.publicUrl).host})`],
      [t.supplier, party],
      [t.tax, `${taxOffice}, ${taxNumber}`],
      [t.start, formatDate(contract.startDate, language)],
      [t.end, endDate ? formatDate(endDate, language) : t.noEnd],
    ]);

    writeHeading(pdf, t.rates);
    writeFacts(pdf, [
      [terms.commissionRate, percent(contract.commissionRate)],
      [
        terms.categoryCommissions,
        contract.categoryCommissions
          .map(({ names, rate }) => `${names[language]}: ${percent(rate)}`)
          .join('\n'),
      ],
      [terms.serviceFeeRate, percent(contract.serviceFeeRate)],
      [terms.serviceFeeShare, terms.shares[contract.serviceFeeShare]],
      [terms.paymentProvider, terms.providers[contract.paymentProvider]],
      [terms.withholdingRate, percent(contract.withholdingRate)],
    ]);
    writeText(pdf, terms.scope, QUIET);

    if (contract.text) {
      writeHeading(pdf, terms.text);
      writeText(pdf, contract.text);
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
