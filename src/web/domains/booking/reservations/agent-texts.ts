import { defineTexts } from '../../../kit/language';

export const agentSaleTexts = defineTexts({
  en: {
    fields: {
      agent: 'Agent',
      agentTicket: 'Agent’s ticket number',
      agentCollects: 'Who collects',
      agentCommission: 'Agent’s commission',
    },
    none: 'None: a direct sale',
    collects: {
      AGENT: 'The agent',
      OPERATOR: 'We do',
      DEPOSIT: 'A deposit with the agent, the rest on the day',
    },
    deposit: 'Deposit',
    netPrice: 'Net price',
    collected: 'Taken by the agent',
    guestPays: 'The guest pays you',
    agentOwes: 'The agent owes you',
    owedToAgent: 'You owe the agent',
    forStaff: 'Guests never see the net price or the commission.',
    correct: 'Correct the agent, ticket or deposit',
    correctHint:
      'This corrects the record and the agent’s account. It moves no money, and the guest is not told.',
    nameOne: 'Name the agent that sold this',
    refund: {
      label: 'Refund through the agent',
      hint: 'This lowers the price, and the agent is told to hand that much back. After a cancellation or a change, what is due goes back by itself.',
    },
    takesMore: (amount: string) => `The agent takes ${amount} more from the guest.`,
    handsBack: (amount: string) => `The agent is told to hand back ${amount}.`,
    happened: { agent: 'Agent’s details recorded', goodwill: 'Price lowered as goodwill' },
  },
  tr: {
    fields: {
      agent: 'Acente',
      agentTicket: 'Acente bilet numarası',
      agentCollects: 'Tahsilatı yapan',
      agentCommission: 'Acente komisyonu',
    },
    none: 'Yok: doğrudan satış',
    collects: { AGENT: 'Acente', OPERATOR: 'Biz', DEPOSIT: 'Kapora acentede, kalanı tur günü' },
    deposit: 'Kapora',
    netPrice: 'Net fiyat',
    collected: 'Acentenin tahsil ettiği',
    guestPays: 'Misafirin size ödeyeceği',
    agentOwes: 'Acentenin size borcu',
    owedToAgent: 'Acenteye borcunuz',
    forStaff: 'Misafirler net fiyatı ve komisyonu hiçbir yerde görmez.',
    correct: 'Acenteyi, bileti veya kaporayı düzelt',
    correctHint:
      'Bu işlem kaydı ve acentenin hesabını düzeltir. Para el değiştirmez, misafire haber verilmez.',
    nameOne: 'Satışı yapan acenteyi belirt',
    refund: {
      label: 'Acente aracılığıyla iade et',
      hint: 'Fiyat düşer ve acenteye bu tutarı geri vermesi bildirilir. İptal veya değişiklikten doğan iadeler kendiliğinden yapılır.',
    },
    takesMore: (amount) => `Acente misafirden ${amount} daha alır.`,
    handsBack: (amount) => `Acenteye ${amount} geri vermesi bildirilir.`,
    happened: {
      agent: 'Acente bilgileri kaydedildi',
      goodwill: 'Fiyat iyi niyet olarak düşürüldü',
    },
  },
});
