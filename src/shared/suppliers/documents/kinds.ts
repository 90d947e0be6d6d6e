import type { Locale } from '../../language';
import { LICENSE_TYPES, type LicenseType } from '../organizations/enums';

const OTHER_KINDS = {
  INSURANCE: [
    'Insurance policy',
    'Sigorta poliçesi',
    'Страховой полис',
    'Versicherungspolice',
    'Polisa ubezpieczeniowa',
  ],
  TAX_CERTIFICATE: [
    'Tax certificate',
    'Vergi levhası',
    'Налоговое свидетельство',
    'Steuerbescheinigung',
    'Zaświadczenie podatkowe',
  ],
  TRADE_REGISTRY: [
    'Trade registry record',
    'Ticaret sicil kaydı',
    'Выписка из торгового реестра',
    'Handelsregisterauszug',
    'Wpis do rejestru handlowego',
  ],
  SIGNATURE_CIRCULAR: [
    'Signature circular',
    'İmza sirküleri',
    'Образцы подписей',
    'Unterschriftenverzeichnis',
    'Wzory podpisów',
  ],
  BANK_LETTER: [
    'Bank letter',
    'Banka yazısı',
    'Письмо из банка',
    'Bankbestätigung',
    'Zaświadczenie z banku',
  ],
  OTHER: [
    'Other document',
    'Diğer belge',
    'Другой документ',
    'Sonstiges Dokument',
    'Inny dokument',
  ],
};

export type DocumentKind = LicenseType | keyof typeof OTHER_KINDS;
export const DOCUMENT_KINDS = [...LICENSE_TYPES, ...Object.keys(OTHER_KINDS)] as [
  DocumentKind,
  ...DocumentKind[],
];

export function isLicense(kind: string | null): kind is LicenseType {
  return LICENSE_TYPES.some((type) => type === kind);
}

export function kindName(kind: DocumentKind, locale: Locale): string {
  if (kind === 'TURSAB') return 'TÜRSAB';
  const transfer = /^TRANSFER_(\w+)/.exec(kind)?.[1];
  if (transfer) return locale === 'TR' ? `${transfer} yetki belgesi` : `Transfer ${transfer}`;
  const names = isLicense(kind)
    ? [
        'Tourist guide',
        'Turist rehberi ruhsatnamesi',
        'Лицензия гида',
        'Reiseleiterlizenz',
        'Licencja przewodnika',
      ]
    : OTHER_KINDS[kind];
  return names[['EN', 'TR', 'RU', 'DE', 'PL'].indexOf(locale)] ?? kind;
}

export function documentName(
  { kind, number }: { kind: DocumentKind; number: string | null },
  locale: Locale,
): string {
  return number ? `${kindName(kind, locale)} (${number})` : kindName(kind, locale);
}
