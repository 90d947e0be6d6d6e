import type { Language } from '../../language';
import type { AccountLine } from './schemas';

/** The words that an account's screens, PDF and spreadsheet share. */

const en = {
  statement: 'Account statement',
  supplier: 'Supplier',
  holders: { AGENT: 'Agent', PARTNER: 'Reseller' },
  month: 'Month',
  opening: 'Balance at the start',
  debits: 'Debits',
  credits: 'Credits',
  closing: 'Balance at the end',
  balance: 'Balance',
  confirmedBy: 'Confirmed by',
  disputed: 'Disputed',
  takenOff: 'This sale was taken off the account by a correction',
  link: 'Link',
  madeOn: 'Made on',
  sign: 'A positive amount is owed to the supplier. The supplier owes a negative amount.',
  statuses: { RUNNING: 'Running', ENDED: 'Ended', DISPUTED: 'Disputed', CONFIRMED: 'Confirmed' },
  methods: { CASH: 'Cash', TRANSFER: 'Bank transfer', TERMINAL: 'Card machine' },
  kinds: {
    TRANSFER: 'Settlement',
    OPENING: 'Opening balance',
    CORRECTION: 'Correction',
    REVERSAL: 'Reversal',
    COLLECTED: 'Taken from the guest',
    HANDED_BACK: 'Returned to the guest',
    COMMISSION: 'Commission',
    SALE: 'Sale',
    PAYMENT: 'Payment',
    REFUND: 'Refund',
    RESERVATION: 'Reservation',
  },
};

const tr: typeof en = {
  statement: 'Cari hesap ekstresi',
  supplier: 'Tedarikçi',
  holders: { AGENT: 'Acente', PARTNER: 'Aracı' },
  month: 'Ay',
  opening: 'Dönem başı bakiye',
  debits: 'Borç',
  credits: 'Alacak',
  closing: 'Dönem sonu bakiye',
  balance: 'Bakiye',
  confirmedBy: 'Onaylayan',
  disputed: 'İtiraz edildi',
  takenOff: 'Bu satış bir düzeltmeyle hesaptan çıkarıldı',
  link: 'Bağlantı',
  madeOn: 'Düzenlenme tarihi',
  sign: 'Artı tutar tedarikçinin alacağı, eksi tutar tedarikçinin borcudur.',
  statuses: { RUNNING: 'Sürüyor', ENDED: 'Bitti', DISPUTED: 'İtirazlı', CONFIRMED: 'Onaylandı' },
  methods: { CASH: 'Nakit', TRANSFER: 'Havale', TERMINAL: 'POS cihazı' },
  kinds: {
    TRANSFER: 'Hesap ödemesi',
    OPENING: 'Açılış bakiyesi',
    CORRECTION: 'Düzeltme',
    REVERSAL: 'Ters kayıt',
    COLLECTED: 'Misafirden alınan',
    HANDED_BACK: 'Misafire iade edilen',
    COMMISSION: 'Komisyon',
    SALE: 'Satış',
    PAYMENT: 'Ödeme',
    REFUND: 'İade',
    RESERVATION: 'Rezervasyon',
  },
};

export const ACCOUNT_WORDS: Record<Language, typeof en> = { en, tr };

type Described = Partial<
  Pick<AccountLine, 'reservation' | 'takenOffId' | 'method' | 'reference' | 'note'>
>;

/** What tells a line apart, besides its kind and its reservation's reference. */
export function detailsOf(
  { reservation, takenOffId, method, reference, note }: Described,
  language: Language,
): string {
  if (takenOffId) return ACCOUNT_WORDS[language].takenOff;
  const how = method && ACCOUNT_WORDS[language].methods[method];
  return [reservation?.name, reservation?.ticket, how, reference, note].filter(Boolean).join(' · ');
}
