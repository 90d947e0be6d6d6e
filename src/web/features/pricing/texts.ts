import { defineTexts } from '../../kit/language';

export const pricingTexts = defineTexts({
  en: {
    title: 'Price contracts',
    description: 'What a guest pays in each season. A day with no price is not on sale.',
    add: 'Add price contract',
    none: 'No price contracts yet',
    allChannels: 'All channels',
    ratesHint: 'Per person, tax included. Leave a price empty to keep it off sale.',
    needsGuestType: 'Add a guest type and a package first, then price them here.',
    fields: { currency: 'Currency', taxRate: 'Tax rate', channel: 'Channel', rates: 'Rates' },
    channels: { DESK: 'Desk', WEBSITE: 'Website', MARKETPLACE: 'Marketplace', PARTNER: 'Partner' },
  },
  tr: {
    title: 'Fiyat sözleşmeleri',
    description: 'Misafirin her sezonda ödeyeceği tutar. Fiyatı olmayan gün satışa çıkmaz.',
    add: 'Fiyat sözleşmesi ekle',
    none: 'Henüz fiyat sözleşmesi yok',
    allChannels: 'Tüm kanallar',
    ratesHint: 'Kişi başı, vergi dahil. Boş bırakılan fiyat satışa çıkmaz.',
    needsGuestType: 'Önce bir misafir tipi ve paket ekleyin, sonra burada fiyatlandırın.',
    fields: {
      currency: 'Para birimi',
      taxRate: 'Vergi oranı',
      channel: 'Kanal',
      rates: 'Fiyatlar',
    },
    channels: {
      DESK: 'Satış ofisi',
      WEBSITE: 'Web sitesi',
      MARKETPLACE: 'Pazar yeri',
      PARTNER: 'İş ortağı',
    },
  },
});
