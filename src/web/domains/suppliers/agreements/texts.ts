import { defineTexts } from '../../../kit/language';

export const agreementTexts = defineTexts({
  en: {
    title: 'Contracts',
    one: 'Contract',
    numbered: (number: number) => `Contract #${number}`,
    add: 'New contract',
    succeed: 'Draft a successor',
    pdf: 'Download PDF',
    none: 'No contract yet',
    noneHint:
      'Marketplace sales need a contract in force. The platform offers one when it approves an organization.',
    waiting: (number: number) => `Contract #${number} is waiting for the manager’s answer`,
    read: 'Read it',
    startDate: 'Start date',
    endDate: 'End date',
    endHint: 'Leave it empty for no end.',
    period: 'Period',
    from: (day: string) => `From ${day}`,
    succeeds: (number: number) => `Once it begins, contract #${number} ends for good.`,
    thenNone: (day: string) =>
      `After ${day} no contract is in force, and marketplace sales stop unless another is accepted.`,
    startHint: 'It never counts from before the day of its acceptance.',
    inForce: 'In force',
    ended: 'Ended',
    acceptedBy: 'Accepted by',
    category: 'Category',
    rate: 'Rate',
    addCategory: 'Add a category',
    categoryHint: 'Each covers the categories below it too.',
    statuses: {
      DRAFT: 'Draft',
      OFFERED: 'Waiting for an answer',
      ACCEPTED: 'Accepted',
      DECLINED: 'Declined',
    },
    actions: {
      offer: {
        label: 'Offer',
        done: 'Contract offered',
        confirm: 'The organization’s managers will be asked to accept these terms.',
      },
      withdraw: { label: 'Withdraw', done: 'Offer withdrawn' },
      accept: {
        label: 'Accept',
        done: 'Contract accepted',
        confirm:
          'You accept these terms for your organization. They can never be changed, only succeeded by a new contract.',
      },
      decline: {
        label: 'Decline',
        done: 'Contract declined',
        confirm: 'Tell the platform what you would change. Any contract in force goes on.',
      },
    },
    happened: { offer: 'Offered', withdraw: 'Withdrawn', accept: 'Accepted', decline: 'Declined' },
    standard: 'Standard terms',
    standardHint:
      'Approving an organization offers it these terms, and a new draft starts from them. Contracts already offered stay as they are.',
  },
  tr: {
    title: 'Sözleşmeler',
    one: 'Sözleşme',
    numbered: (number) => `Sözleşme #${number}`,
    add: 'Yeni sözleşme',
    succeed: 'Yerine yenisini hazırla',
    pdf: 'PDF indir',
    none: 'Henüz sözleşme yok',
    noneHint:
      'Pazar yerinde satış için yürürlükte bir sözleşme gerekir. Platform, kuruluşu onaylarken bir sözleşme teklif eder.',
    waiting: (number) => `${number} numaralı sözleşme, kuruluş yöneticisinin yanıtını bekliyor`,
    read: 'Sözleşmeyi oku',
    startDate: 'Başlangıç tarihi',
    endDate: 'Bitiş tarihi',
    endHint: 'Süresiz ise boş bırakın.',
    period: 'Dönem',
    from: (day) => `${day} tarihinden itibaren`,
    succeeds: (number) =>
      `Bu sözleşme başlayınca ${number} numaralı sözleşme kalıcı olarak sona erer.`,
    thenNone: (day) =>
      `${day} tarihinden sonra yürürlükte sözleşme kalmaz; yenisi kabul edilmezse pazar yeri satışları durur.`,
    startHint: 'Kabul edildiği günden öncesi için geçerli olmaz.',
    inForce: 'Yürürlükte',
    ended: 'Sona erdi',
    acceptedBy: 'Kabul eden',
    category: 'Kategori',
    rate: 'Oran',
    addCategory: 'Kategori ekle',
    categoryHint: 'Her biri alt kategorilerini de kapsar.',
    statuses: {
      DRAFT: 'Taslak',
      OFFERED: 'Yanıt bekliyor',
      ACCEPTED: 'Kabul edildi',
      DECLINED: 'Reddedildi',
    },
    actions: {
      offer: {
        label: 'Teklif et',
        done: 'Sözleşme teklif edildi',
        confirm: 'Kuruluşun yöneticilerinden bu koşulları kabul etmeleri istenecek.',
      },
      withdraw: { label: 'Geri çek', done: 'Teklif geri çekildi' },
      accept: {
        label: 'Kabul et',
        done: 'Sözleşme kabul edildi',
        confirm:
          'Bu koşulları kuruluşunuz adına kabul ediyorsunuz. Koşullar sonradan değiştirilemez; ancak yerine yeni sözleşme yapılabilir.',
      },
      decline: {
        label: 'Reddet',
        done: 'Sözleşme reddedildi',
        confirm:
          'Neyin değişmesini istediğinizi platforma yazın. Yürürlükteki sözleşme devam eder.',
      },
    },
    happened: {
      offer: 'Teklif edildi',
      withdraw: 'Geri çekildi',
      accept: 'Kabul edildi',
      decline: 'Reddedildi',
    },
    standard: 'Standart koşullar',
    standardHint:
      'Onaylanan kuruluşa bu koşullar teklif edilir; yeni taslaklar da bunlarla başlar. Teklif edilmiş sözleşmeler değişmez.',
  },
});
