import { defineMessage, fixedMessage } from '../../message';

/** Why a product as a whole is off sale, besides the statuses that `productReasons` asks about. */

export const marketplaceOffline = fixedMessage('marketplace_offline', {
  en: 'The marketplace is offline.',
  tr: 'Pazar yeri yayında değil.',
});

export const notChosen = fixedMessage('not_chosen', {
  en: 'The marketplace offers only chosen products, and this is not one of them.',
  tr: 'Pazar yeri yalnızca seçili ürünleri sunuyor ve bu ürün seçilmemiş.',
});

export const otherCurrency = defineMessage<{ currencies: string }>('other_currency', {
  en: ({ currencies }) => `Its prices are not in a currency of the website (${currencies}).`,
  tr: ({ currencies }) => `Fiyatları sitenin para birimlerinden (${currencies}) biriyle değil.`,
});

export const otherChannels = fixedMessage('other_channels', {
  en: 'Its prices are only for other channels.',
  tr: 'Fiyatları yalnızca başka kanallar için geçerli.',
});

export const noPackage = fixedMessage('missing_package', {
  en: 'It has no published primary package.',
  tr: 'Yayında bir ana paketi yok.',
});

export const noComingPrice = fixedMessage('missing_price', {
  en: 'It has no current or future price.',
  tr: 'Geçerli veya ileri tarihli bir fiyatı yok.',
});

export const noComingQuota = fixedMessage('missing_quota', {
  en: 'It has no current or future quota.',
  tr: 'Geçerli veya ileri tarihli bir kontenjanı yok.',
});

export const allSoldOut = fixedMessage('all_sold_out', {
  en: 'Every coming departure is sold out.',
  tr: 'Gelecek kalkışların hiçbirinde yer kalmadı.',
});

export const noOpenDeparture = defineMessage<{ days: number }>('no_open_departure', {
  en: ({ days }) => `No departure in the next ${days} days is both open and priced.`,
  tr: ({ days }) => `Önümüzdeki ${days} günde hem satışa açık hem de fiyatı olan bir kalkış yok.`,
});

export const noTerminal = fixedMessage('no_terminal', {
  en: 'It must be paid for in advance, and no terminal can take the card payment.',
  tr: 'Ön ödemeyle satılıyor, ancak kart ödemesini alabilecek bir sanal POS yok.',
});
