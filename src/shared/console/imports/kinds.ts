import type { HeadingName } from '../../headings';
import { CURRENCIES } from '../../money';
import type { Action, Subject } from '../../permissions';
import { GUEST_TYPE_NAMES, GUEST_TYPES } from '../../offer/products/enums';

/** What can be imported: each kind's columns, and the words that they accept. */

export const IMPORT_KINDS = [
  'bins',
  'destinations',
  'places',
  'products',
  'rates',
  'mappings',
  'agents',
  'bookings',
  'reservations',
  'subscribers',
  'payouts',
] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/**
 * A cell's line breaks stay in a `text` field. They become commas in a `parts` field, and spaces in
 * a field with no type.
 */
export type FieldType =
  | 'name'
  | 'text'
  | 'parts'
  | 'money'
  | 'percent'
  | 'integer'
  | 'degrees'
  | 'date'
  | 'time'
  | 'flag';

export interface ImportField {
  type?: FieldType;
  /** For each code, the other words that a cell may use for it. */
  choices?: Record<string, readonly string[]>;
  required?: boolean;
  /** A row that changes a stored record may leave it out. */
  requiredIfNew?: boolean;
  /** A number whose last digits a spreadsheet has lost is no fault here. */
  mayBeRounded?: boolean;
  /** Other headings that are accepted for this column. */
  also?: readonly string[];
}

const locale = {
  choices: {
    EN: ['English', 'İngilizce'],
    TR: ['Turkish', 'Türkçe'],
    RU: ['Russian', 'Rusça'],
    DE: ['German', 'Almanca'],
    PL: ['Polish', 'Lehçe'],
  },
};
const currency = {
  choices: {
    RUB: ['₽'],
    TRY: ['TL', '₺'],
    EUR: ['€', 'Euro'],
    GBP: ['£'],
    USD: ['$'],
  },
};
const organization = { also: ['supplier', 'tedarikçi'] };
const name = { type: 'name', also: ['adı', 'isim', 'ad soyad', 'full name'] } as const;
const latitude = { type: 'degrees', also: ['lat'] } as const;
const longitude = { type: 'degrees', also: ['lon', 'lng', 'long'] } as const;

export const IMPORT_FIELDS = {
  bins: {
    prefix: { required: true, also: ['BIN', 'IIN', 'BIN no'] },
    prefixEnd: { also: ['BIN end'] },
    bank: { also: ['bank code', 'banka kodu'] },
    issuer: { also: ['bank name', 'banka adı'] },
    scheme: { also: ['network', 'brand', 'şema'] },
    type: {
      also: ['card type', 'kart türü', 'tip'],
      choices: {
        CREDIT: ['Kredi', 'Kredi kartı'],
        DEBIT: ['Banka kartı'],
        PREPAID: ['Ön ödemeli'],
        UNKNOWN: ['Bilinmiyor'],
      },
    },
    cardProduct: { also: ['category', 'kategori'] },
    commercial: { type: 'flag', also: ['commercial card', 'ticari kart'] },
  },
  destinations: {
    code: { also: ['plate code', 'plaka', 'plaka kodu'] },
    name: { ...name, required: true },
    type: {
      choices: {
        NONE: [],
        PROVINCE: ['İl'],
        REGION: ['Bölge'],
        STATE: ['Eyalet'],
        COUNTRY: ['Ülke'],
        CITY: ['Şehir', 'İlçe'],
      },
    },
    parent: { also: ['parent code', 'province code', 'il kodu', 'province', 'il'] },
    secondaryId: { also: ['id'] },
    timeZone: {},
    latitude,
    longitude,
    status: {
      choices: { DRAFT: ['Taslak'], PENDING_APPROVAL: ['Onay bekliyor'], PUBLISHED: ['Yayında'] },
    },
  },
  places: {
    name: { ...name, required: true },
    destination: { required: true },
    category: {},
    address: { type: 'parts' },
    latitude,
    longitude,
    description: { type: 'text' },
    locale,
    organization,
  },
  products: {
    code: { required: true, also: ['product code', 'ürün kodu'] },
    name,
    category: {},
    destination: {},
    tags: { type: 'parts' },
    orderType: { choices: { RESERVATION: ['Rezervasyon'], PURCHASE: ['Satın alma'] } },
    transferIncluded: { type: 'flag' },
    locale,
    organization,
  },
  rates: {
    productCode: { required: true, also: ['product', 'ürün'] },
    contract: { type: 'name', required: true, also: ['season', 'sezon'] },
    startDate: { type: 'date', also: ['from', 'başlangıç'] },
    endDate: { type: 'date', also: ['to', 'bitiş'] },
    currency,
    taxRate: { type: 'percent', also: ['VAT', 'KDV'] },
    priority: { type: 'integer' },
    channel: {
      choices: {
        DESK: ['Satış masası'],
        WEBSITE: ['Web sitesi'],
        MARKETPLACE: ['Pazar yeri'],
        PARTNER: ['İş ortağı'],
      },
    },
    package: {},
    guestType: {
      choices: Object.fromEntries(GUEST_TYPES.map((type) => [type, [GUEST_TYPE_NAMES.tr[type]]])),
    },
    minParty: { type: 'integer' },
    groupSize: { type: 'integer' },
    label: {},
    weekdays: { type: 'parts' },
    startTime: { type: 'time' },
    endTime: { type: 'time' },
    price: { type: 'money', required: true, also: ['amount', 'tutar'] },
    organization,
  },
  mappings: {
    partner: { required: true },
    kind: {
      required: true,
      also: ['type', 'tür'],
      choices: {
        CATEGORY: ['Kategori'],
        DESTINATION: ['Destinasyon'],
        TAG: ['Etiket'],
        PRODUCT: ['Ürün'],
        PACKAGE: ['Paket'],
        GUEST_TYPE: ['Misafir tipi'],
      },
    },
    productCode: {},
    code: { required: true },
    name,
    record: {},
    organization,
  },
  agents: {
    name: {
      ...name,
      required: true,
      also: [...name.also, 'agent', 'agency', 'acente', 'acenta', 'acente adı'],
    },
    legalTitle: { also: ['company', 'legal name', 'unvan', 'ünvan', 'firma'] },
    taxOffice: {},
    taxNumber: { also: ['tax no', 'VAT number', 'VKN', 'vergi no'] },
    address: { type: 'parts' },
    contactName: { type: 'name', also: ['contact', 'ilgili kişi'] },
    email: { also: ['mail'] },
    phone: { also: ['tel', 'mobile'] },
    locale,
    commissionRate: { type: 'percent', also: ['commission', 'commission rate', 'komisyon oranı'] },
    products: { type: 'parts', also: ['product codes', 'tours', 'turlar'] },
    creditLimit: { type: 'money', also: ['limit'] },
    currency,
    active: { type: 'flag', also: ['aktif'] },
    note: { type: 'text', also: ['notes', 'notlar'] },
    organization,
  },
  bookings: {
    partner: { required: true },
    partnerReference: {
      required: true,
      also: ['reference', 'referans', 'booking reference', 'rezervasyon no'],
    },
    productCode: { requiredIfNew: true, also: ['product', 'ürün'] },
    package: { also: ['option', 'package code', 'paket kodu'] },
    date: { type: 'date', requiredIfNew: true, also: ['travel date'] },
    time: { type: 'time' },
    guests: { type: 'parts', requiredIfNew: true },
    name: { ...name, requiredIfNew: true },
    email: {},
    phone: {},
    locale,
    hotel: {},
    flight: {},
    note: { type: 'text' },
    status: { also: ['booking status', 'rezervasyon durumu'] },
    organization,
    netPrice: { type: 'money', also: ['net', 'net amount', 'net total', 'net tutar'] },
    currency,
  },
  reservations: {
    ownReference: {
      required: true,
      also: [
        'reference',
        'referans',
        'ref',
        'booking reference',
        'booking no',
        'rezervasyon no',
        'voucher',
        'voucher no',
      ],
    },
    productCode: { required: true, also: ['product', 'ürün', 'tour', 'tur'] },
    package: { also: ['option', 'package code', 'paket kodu'] },
    date: { type: 'date', required: true, also: ['travel date', 'tour date', 'tur tarihi'] },
    time: { type: 'time' },
    guests: { type: 'parts', also: ['pax', 'kişi', 'kişi sayısı', 'number of guests'] },
    adults: { type: 'integer', also: ['adult'] },
    children: { type: 'integer', also: ['child'] },
    infants: { type: 'integer', also: ['infant'] },
    name: {
      type: 'name',
      required: true,
      also: [...name.also, 'guest', 'guest name', 'customer', 'misafir', 'müşteri'],
    },
    email: { also: ['mail'] },
    phone: { also: ['tel', 'mobile'] },
    locale,
    pickUp: {},
    hotel: {},
    room: { also: ['room no', 'oda no'] },
    flight: {},
    note: { type: 'text', also: ['notes', 'notlar'] },
    price: { type: 'money', also: ['total', 'amount', 'toplam', 'tutar'] },
    currency,
    paid: { type: 'money', also: ['paid', 'deposit', 'kapora', 'tahsilat'] },
    method: {
      also: ['payment method', 'ödeme yöntemi'],
      choices: {
        CASH: ['Nakit'],
        TRANSFER: ['Havale', 'EFT', 'Bank transfer'],
        TERMINAL: ['POS', 'Kart', 'Kredi kartı', 'Card', 'Credit card'],
      },
    },
    agent: { type: 'name', also: ['agency', 'acenta'] },
    agentTicket: { also: ['ticket', 'ticket no', 'bilet', 'bilet no'] },
    agentCollects: {
      choices: { AGENT: ['Acente', 'Acenta'], OPERATOR: ['Operatör'], DEPOSIT: ['Kapora'] },
    },
    agentCollected: { type: 'money', also: ['agent deposit', 'acente kaporası'] },
    bookedOn: { type: 'date', also: ['booking date', 'rezervasyon tarihi'] },
    status: {},
    organization,
  },
  subscribers: {
    email: { required: true, also: ['mail', 'e-mail address'] },
    name,
    phone: {},
    locale,
    website: {},
    status: {},
  },
  payouts: {
    reference: {
      required: true,
      also: [
        'end to end ID',
        'EndToEndId',
        'payment reference',
        'ref',
        'referans no',
        'ödeme referansı',
        'description',
        'açıklama',
      ],
    },
    status: {
      required: true,
      also: ['result', 'TxSts', 'sonuç', 'işlem durumu'],
      // The codes are ISO 20022's. Only those that say that the money has left count as paid.
      choices: {
        PAID: [
          'Ödendi',
          'Başarılı',
          'İşlem başarılı',
          'Gerçekleşti',
          'Tamamlandı',
          'Successful',
          'Success',
          'Completed',
          'Executed',
          'ACSC',
          'ACCC',
        ],
        FAILED: [
          'Ödenmedi',
          'Başarısız',
          'İşlem başarısız',
          'Gerçekleşmedi',
          'Ret',
          'Red',
          'Hatalı',
          'Reddedildi',
          'İade',
          'İade edildi',
          'İptal',
          'İptal edildi',
          'Not paid',
          'Unpaid',
          'Rejected',
          'Returned',
          'Cancelled',
          'RJCT',
          'CANC',
        ],
        PENDING: [
          'Bekliyor',
          'Beklemede',
          'İşlemde',
          'Waiting',
          'Processing',
          'PDNG',
          'RCVD',
          'ACTC',
          'ACCP',
          'ACSP',
        ],
      },
    },
    amount: {
      type: 'money',
      also: ['amount', 'tutar', 'işlem tutarı'].flatMap((heading) =>
        ['', 'TL', ...CURRENCIES].map((unit) => `${heading} ${unit}`),
      ),
    },
    currency: { ...currency, also: ['döviz', 'döviz cinsi'] },
    iban: { also: ['beneficiary IBAN', 'alıcı IBAN'] },
    bankReference: { mayBeRounded: true, also: ['dekont no', 'banka referansı'] },
    reason: { also: ['error', 'hata', 'hata açıklaması', 'ret nedeni'] },
  },
} as const satisfies Record<ImportKind, Partial<Record<HeadingName, ImportField>>>;

export function fieldsOf(kind: ImportKind): [HeadingName, ImportField][] {
  return Object.entries(IMPORT_FIELDS[kind]) as [HeadingName, ImportField][];
}

/** Whether these columns say all that a new record needs. */
export function hasUsualColumns(kind: ImportKind, columns: object): boolean {
  return fieldsOf(kind).every(
    ([name, { required, requiredIfNew }]) => !(required ?? requiredIfNew) || name in columns,
  );
}

type ValueOf<Field> = Field extends { choices: infer Choices }
  ? keyof Choices & string
  : Field extends { type: 'flag' }
    ? boolean
    : Field extends { type: 'money' | 'percent' | 'integer' | 'degrees' }
      ? number
      : string;

type Fields<Kind extends ImportKind> = (typeof IMPORT_FIELDS)[Kind];
type Needed<Kind extends ImportKind> = {
  [Name in keyof Fields<Kind>]: Fields<Kind>[Name] extends { required: true } ? Name : never;
}[keyof Fields<Kind>];

/** A row as it was read. An empty cell is left out. */
export type Values<Kind extends ImportKind> = {
  [Name in keyof Fields<Kind>]?: ValueOf<Fields<Kind>[Name]>;
} & { [Name in Needed<Kind>]: ValueOf<Fields<Kind>[Name]> };

/** An import needs the same permission as the form that creates such a record. */
export const IMPORT_PERMISSIONS: Record<ImportKind, [Action, Subject]> = {
  bins: ['create', 'Bin'],
  destinations: ['create', 'Destination'],
  places: ['create', 'Place'],
  products: ['create', 'Product'],
  rates: ['create', 'PriceContract'],
  mappings: ['create', 'Mapping'],
  agents: ['create', 'Agent'],
  bookings: ['create', 'Reservation'],
  // Each row sets its own price.
  reservations: ['create', 'PriceOverride'],
  subscribers: ['create', 'Contact'],
  payouts: ['update', 'PayoutRun'],
};
