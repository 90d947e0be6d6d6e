import { DOCUMENT_KINDS, kindName } from '../../../../shared/suppliers/documents/kinds';
import type { Locale } from '../../../../shared/language';
import { defineTexts } from '../../../kit/language';

function kindNames(locale: Locale): Record<string, string> {
  return Object.fromEntries(DOCUMENT_KINDS.map((kind) => [kind, kindName(kind, locale)]));
}

export const documentTexts = defineTexts({
  en: {
    title: 'Documents',
    one: 'Document',
    description:
      'Licences and other papers. Only their organization’s managers and the platform can open them.',
    searchHint: 'Number, file or organization',
    add: 'Upload a document',
    send: 'Send for review',
    none: 'No documents have been uploaded.',
    all: (count: number) => `All ${count} documents`,
    kinds: kindNames('EN'),
    fields: {
      kind: 'Kind',
      number: 'Number',
      issueAuthority: 'Issuing authority',
      issueDate: 'Issue date',
      expirationDate: 'Valid through',
      file: 'File',
    },
    fileHint: 'PDF or image, up to 25 MB',
    earlierFile: 'The file that was here when you opened the document',
    replacedFile: (name: string) => `A new file, ${name}. Go back and read it first.`,
    newFile: 'Replace the file',
    correctionHint:
      'Saving a correction also corrects the licence that this document proves, even to an earlier date. The organization’s managers are told.',
    uploaded: 'Uploaded',
    expiring: 'Expiring or expired',
    renewalHint: 'A licence, or its renewal, counts once the platform has approved it.',
    offSale: (count: number) =>
      `${count === 1 ? '1 product is' : `${count} products are`} off sale for want of a valid licence`,
    flagged: 'See the coming reservations that this affects',
    statuses: {
      PENDING_APPROVAL: 'Waiting for review',
      APPROVED: 'Approved',
      REJECTED: 'Rejected',
    },
    actions: {
      approve: { label: 'Approve', done: 'Document approved' },
      reject: {
        label: 'Reject',
        done: 'Document rejected',
        confirm: 'The organization’s managers will see your reason.',
      },
      submit: { label: 'Send for review again', done: 'Sent for review' },
    },
    happened: {
      create: 'Uploaded',
      replace_file: 'File replaced',
      approve: 'Approved',
      reject: 'Rejected',
      submit: 'Sent for review',
    },
    rules: {
      title: 'Required licences',
      description:
        'A product sells only while its organization holds one of the licences that its category needs. A rule covers the categories below it, unless they have their own.',
      add: 'Add a rule',
      none: 'No category needs a licence.',
      category: 'Category',
      types: 'Any one of these',
      noneNeeded: 'No licence needed',
      hint: 'Choose none to exempt this category. B3 and D3 forbid carrying passengers for money, so they never qualify.',
    },
  },
  tr: {
    title: 'Belgeler',
    one: 'Belge',
    description:
      'Yetki belgeleri ve diğer evrak. Bunları yalnızca kuruluşun yöneticileri ve platform açabilir.',
    searchHint: 'Numara, dosya veya kuruluş',
    add: 'Belge yükle',
    send: 'İncelemeye gönder',
    none: 'Henüz belge yüklenmedi.',
    all: (count) => `Tüm belgeler (${count})`,
    kinds: kindNames('TR'),
    fields: {
      kind: 'Tür',
      number: 'Numara',
      issueAuthority: 'Veren kurum',
      issueDate: 'Veriliş tarihi',
      expirationDate: 'Son geçerlilik günü',
      file: 'Dosya',
    },
    fileHint: 'PDF veya görsel; en fazla 25 MB',
    earlierFile: 'Belgeyi açtığınızda burada olan dosya',
    replacedFile: (name) => `Yeni bir dosya: ${name}. Geri dönüp önce onu okuyun.`,
    newFile: 'Dosyayı değiştir',
    correctionHint:
      'Kaydedilen düzeltme, bu belgenin kanıtladığı yetki belgesini de düzeltir; tarih öne de çekilebilir. Kuruluşun yöneticilerine bildirilir.',
    uploaded: 'Yüklenme',
    expiring: 'Süresi dolan veya dolmak üzere olanlar',
    renewalHint: 'Yetki belgesi veya yenilemesi, platform onayladıktan sonra geçerli olur.',
    offSale: (count) => `Geçerli yetki belgesi olmadığı için ${count} ürün satışta değil`,
    flagged: 'Bundan etkilenen gelecek rezervasyonları görün',
    statuses: {
      PENDING_APPROVAL: 'İnceleme bekliyor',
      APPROVED: 'Onaylandı',
      REJECTED: 'Reddedildi',
    },
    actions: {
      approve: { label: 'Onayla', done: 'Belge onaylandı' },
      reject: {
        label: 'Reddet',
        done: 'Belge reddedildi',
        confirm: 'Kuruluşun yöneticileri gerekçenizi görecek.',
      },
      submit: { label: 'Yeniden incelemeye gönder', done: 'İncelemeye gönderildi' },
    },
    happened: {
      create: 'Yüklendi',
      replace_file: 'Dosya değiştirildi',
      approve: 'Onaylandı',
      reject: 'Reddedildi',
      submit: 'İncelemeye gönderildi',
    },
    rules: {
      title: 'Gerekli yetki belgeleri',
      description:
        'Bir ürün, ancak kuruluşunda kategorisinin gerektirdiği belgelerden biri varken satılır. Kural, kendi kuralı olmayan alt kategorileri de kapsar.',
      add: 'Kural ekle',
      none: 'Hiçbir kategori belge gerektirmiyor.',
      category: 'Kategori',
      types: 'Bunlardan herhangi biri',
      noneNeeded: 'Belge gerekmez',
      hint: 'Kategoriyi muaf tutmak için hiçbirini seçmeyin. B3 ve D3 ile ticari yolcu taşınamaz; bu yüzden yeterli sayılmazlar.',
    },
  },
});
