import { defineTexts } from '../../kit/language';

export const listingTexts = defineTexts({
  en: {
    title: 'Marketplace products',
    forAdmins: 'Review what suppliers submit, then choose what the marketplace shows.',
    forClients: 'The products that you have submitted, and where each one stands.',
    none: 'A published product is submitted for the marketplace from its editor.',
    toProducts: 'Go to products',
    searchHint: 'Name, code or organization',
    name: 'Name',
    code: 'Product code',
    productId: 'Product ID',
    copyId: (name: string) => `Copy the ID of ${name}`,
    copied: 'Copied',
    organization: 'Organization',
    note: 'Note',

    notPublished: 'Off sale: not published',
    statuses: {
      PENDING_CONFIRMATION: 'Awaiting review',
      READY_FOR_MARKETPLACE: 'Ready for marketplace',
      CONFIRMED: 'Shown',
      REJECTED: 'Rejected',
    },
    submit: { label: 'Submit to marketplace', done: 'Submitted for review' },
    actions: {
      submit: { label: 'Submit again', done: 'Submitted for review' },
      approve: { label: 'Approve', done: 'Approved for the marketplace' },
      reject: { label: 'Reject', done: 'Rejected', confirm: 'The supplier will see your reason.' },
      show: { label: 'Show', done: 'Now shown on the marketplace' },
      remove: {
        label: 'Remove',
        done: 'Removed from the marketplace',
        confirm: 'It goes off sale on the marketplace at once. Its reservations stand.',
      },
    },
  },
  tr: {
    title: 'Pazar yeri ürünleri',
    forAdmins:
      'Tedarikçilerin gönderdiği ürünleri inceleyin, pazar yerinde gösterilecekleri seçin.',
    forClients: 'Pazar yerine gönderdiğiniz ürünler ve son durumları.',
    none: 'Yayındaki bir ürün, kendi düzenleme sayfasından pazar yerine gönderilir.',
    toProducts: 'Ürünlere git',
    searchHint: 'Ad, kod veya kuruluş',
    name: 'Ad',
    code: 'Ürün kodu',
    productId: 'Ürün kimliği',
    copyId: (name) => `Ürün kimliğini kopyala: ${name}`,
    copied: 'Kopyalandı',
    organization: 'Kuruluş',
    note: 'Not',

    notPublished: 'Satışta değil: ürün yayında değil',
    statuses: {
      PENDING_CONFIRMATION: 'İnceleme bekliyor',
      READY_FOR_MARKETPLACE: 'Pazar yerine hazır',
      CONFIRMED: 'Gösteriliyor',
      REJECTED: 'Reddedildi',
    },
    submit: { label: 'Pazar yerine gönder', done: 'İncelemeye gönderildi' },
    actions: {
      submit: { label: 'Yeniden gönder', done: 'İncelemeye gönderildi' },
      approve: { label: 'Onayla', done: 'Pazar yeri için onaylandı' },
      reject: { label: 'Reddet', done: 'Reddedildi', confirm: 'Tedarikçi gerekçenizi görecek.' },
      show: { label: 'Göster', done: 'Artık pazar yerinde gösteriliyor' },
      remove: {
        label: 'Kaldır',
        done: 'Pazar yerinden kaldırıldı',
        confirm: 'Pazar yerindeki satışı hemen durur. Mevcut rezervasyonları geçerli kalır.',
      },
    },
  },
});
