import type { Locale } from '../shared/language';

/** What the payment page says about Turkish cards, which pay only in lira. */
export const LIRA_WORDS: Record<Locale, { choose: string; lacking: string }> = {
  EN: {
    choose: 'With a card from a Turkish bank, choose Turkish lira.',
    lacking:
      'Cards from Turkish banks pay only in lira, which cannot be taken for this at the moment. Please use a card from another country.',
  },
  TR: {
    choose: 'Kartınız Türkiye’deki bir bankaya aitse Türk lirasını seçin.',
    lacking:
      'Türkiye’deki bankaların kartları yalnızca Türk lirasıyla ödeme yapabilir; bunun için şu anda Türk lirası alınamıyor. Lütfen yurt dışından bir kart kullanın.',
  },
  RU: {
    choose: 'Если карта выпущена турецким банком, выберите турецкие лиры.',
    lacking:
      'Картами турецких банков можно платить только в лирах, а оплата в лирах сейчас недоступна. Используйте карту другой страны.',
  },
  DE: {
    choose: 'Wählen Sie mit der Karte einer türkischen Bank bitte Türkische Lira.',
    lacking:
      'Karten türkischer Banken zahlen nur in Lira, und das ist hierfür zurzeit nicht möglich. Bitte verwenden Sie eine Karte aus einem anderen Land.',
  },
  PL: {
    choose: 'Jeśli masz kartę tureckiego banku, wybierz liry tureckie.',
    lacking:
      'Kartami tureckich banków można płacić tylko w lirach, a to jest teraz niedostępne. Użyj karty z innego kraju.',
  },
};
