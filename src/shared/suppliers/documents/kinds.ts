import type { Locale } from '../../language';
import { LICENSE_TYPES, type LicenseType } from '../organizations/enums';

const OTHER_KINDS = [
  'INSURANCE',
  'TAX_CERTIFICATE',
  'TRADE_REGISTRY',
  'SIGNATURE_CIRCULAR',
  'BANK_LETTER',
  'OTHER',
] as const;
type OtherKind = (typeof OTHER_KINDS)[number];

export type DocumentKind = LicenseType | OtherKind;
export const DOCUMENT_KINDS: [DocumentKind, ...DocumentKind[]] = [...LICENSE_TYPES, ...OTHER_KINDS];

const KIND_NAMES: Record<Locale, Record<OtherKind | 'TOURIST_GUIDE', string>> = {
  EN: {
    TOURIST_GUIDE: 'Tourist guide',
    INSURANCE: 'Insurance policy',
    TAX_CERTIFICATE: 'Tax certificate',
    TRADE_REGISTRY: 'Trade registry record',
    SIGNATURE_CIRCULAR: 'Signature circular',
    BANK_LETTER: 'Bank letter',
    OTHER: 'Other document',
  },
  TR: {
    TOURIST_GUIDE: 'Turist rehberi ruhsatnamesi',
    INSURANCE: 'Sigorta poliçesi',
    TAX_CERTIFICATE: 'Vergi levhası',
    TRADE_REGISTRY: 'Ticaret sicil kaydı',
    SIGNATURE_CIRCULAR: 'İmza sirküleri',
    BANK_LETTER: 'Banka yazısı',
    OTHER: 'Diğer belge',
  },
  RU: {
    TOURIST_GUIDE: 'Лицензия гида',
    INSURANCE: 'Страховой полис',
    TAX_CERTIFICATE: 'Налоговое свидетельство',
    TRADE_REGISTRY: 'Выписка из торгового реестра',
    SIGNATURE_CIRCULAR: 'Образцы подписей',
    BANK_LETTER: 'Письмо из банка',
    OTHER: 'Другой документ',
  },
  DE: {
    TOURIST_GUIDE: 'Reiseleiterlizenz',
    INSURANCE: 'Versicherungspolice',
    TAX_CERTIFICATE: 'Steuerbescheinigung',
    TRADE_REGISTRY: 'Handelsregisterauszug',
    SIGNATURE_CIRCULAR: 'Unterschriftenverzeichnis',
    BANK_LETTER: 'Bankbestätigung',
    OTHER: 'Sonstiges Dokument',
  },
  PL: {
    TOURIST_GUIDE: 'Licencja przewodnika',
    INSURANCE: 'Polisa ubezpieczeniowa',
    TAX_CERTIFICATE: 'Zaświadczenie podatkowe',
    TRADE_REGISTRY: 'Wpis do rejestru handlowego',
    SIGNATURE_CIRCULAR: 'Wzory podpisów',
    BANK_LETTER: 'Zaświadczenie z banku',
    OTHER: 'Inny dokument',
  },
};

export function isLicense(kind: string | null): kind is LicenseType {
  return LICENSE_TYPES.some((type) => type === kind);
}

export function kindName(kind: DocumentKind, locale: Locale): string {
  if (kind === 'TURSAB') return 'TÜRSAB';
  const transfer = /^TRANSFER_(\w+)/.exec(kind)?.[1];
  if (transfer) return locale === 'TR' ? `${transfer} yetki belgesi` : `Transfer ${transfer}`;
  return KIND_NAMES[locale][isLicense(kind) ? 'TOURIST_GUIDE' : kind];
}

export function documentName(
  { kind, number }: { kind: DocumentKind; number: string | null },
  locale: Locale,
): string {
  return number ? `${kindName(kind, locale)} (${number})` : kindName(kind, locale);
}
