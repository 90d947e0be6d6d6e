export const FEE_SHARES = ['SHARED', 'END_USER', 'RAPP_USER'] as const;
export const PAYMENT_PROVIDERS = ['MERCHANT_VPOS', 'RAPP_VPOS'] as const;

/** The screen and the PDF share these words, so that the two cannot differ. */
export const TERM_WORDS = {
  en: {
    commissionRate: 'Commission',
    categoryCommissions: 'Commission by category',
    serviceFeeRate: 'Service fee',
    serviceFeeShare: 'The service fee is paid by',
    paymentProvider: 'Payment provider',
    withholdingRate: 'Withholding',
    text: 'Terms',
    shares: {
      SHARED: 'Traveller and supplier, half each',
      END_USER: 'The traveller',
      RAPP_USER: 'The supplier',
    },
    providers: {
      MERCHANT_VPOS: 'The supplier’s virtual POS',
      RAPP_VPOS: 'The platform’s virtual POS',
    },
    scope:
      'Commission and the service fee apply to marketplace sales only, on the price of the goods. Withholding is taken on the price without tax of marketplace sales that the platform collected. A reservation keeps the terms in force on the day on which it was made.',
  },
  tr: {
    commissionRate: 'Komisyon',
    categoryCommissions: 'Kategoriye göre komisyon',
    serviceFeeRate: 'Hizmet bedeli',
    serviceFeeShare: 'Hizmet bedelini ödeyen',
    paymentProvider: 'Ödeme sağlayıcısı',
    withholdingRate: 'Stopaj',
    text: 'Koşullar',
    shares: {
      SHARED: 'Misafir ve tedarikçi, yarı yarıya',
      END_USER: 'Misafir',
      RAPP_USER: 'Tedarikçi',
    },
    providers: { MERCHANT_VPOS: 'Tedarikçinin sanal POS’u', RAPP_VPOS: 'Platformun sanal POS’u' },
    scope:
      'Komisyon ve hizmet bedeli yalnızca pazar yeri satışlarında, ürün bedeli üzerinden uygulanır. Stopaj, platformun tahsil ettiği pazar yeri satışlarının vergisiz bedeli üzerinden kesilir. Her rezervasyon, yapıldığı gün yürürlükte olan koşullara tabidir.',
  },
};
