import type { Locale } from '../../shared/language';

export type LandingTexts = Record<Locale, [title: string, summary: string]>;

/** By the destination's code. */
export const DESTINATION_TEXTS: Record<string, LandingTexts> = {
  GOREME: {
    EN: [
      'Things to do in Göreme',
      'Rock-cut churches, cave hotels and a sky full of balloons at dawn.',
    ],
    TR: [
      'Göreme’de yapılacak şeyler',
      'Kayaya oyulmuş kiliseler, mağara oteller ve şafakta balonlarla dolan bir gökyüzü.',
    ],
    RU: [
      'Чем заняться в Гёреме',
      'Скальные церкви, пещерные отели и небо, полное шаров на рассвете.',
    ],
    DE: [
      'Erlebnisse in Göreme',
      'Felsenkirchen, Höhlenhotels und im Morgengrauen ein Himmel voller Ballons.',
    ],
    PL: [
      'Atrakcje w Göreme',
      'Kościoły w skale, hotele w jaskiniach i niebo pełne balonów o świcie.',
    ],
  },
  KAS: {
    EN: [
      'Things to do in Kaş',
      'A small harbour town with clear water and Lycian ruins along its coast.',
    ],
    TR: [
      'Kaş’ta yapılacak şeyler',
      'Berrak denizi ve kıyı boyunca uzanan Likya kalıntılarıyla küçük bir liman kasabası.',
    ],
    RU: [
      'Чем заняться в Каше',
      'Портовый городок с прозрачной водой и ликийскими руинами на побережье.',
    ],
    DE: [
      'Erlebnisse in Kaş',
      'Ein Hafenstädtchen mit klarem Wasser und lykischen Ruinen an der Küste.',
    ],
    PL: [
      'Atrakcje w Kaş',
      'Portowe miasteczko z przejrzystą wodą i licyjskimi ruinami na wybrzeżu.',
    ],
  },
  FETHIYE: {
    EN: [
      'Things to do in Fethiye',
      'Lagoons, islands and the mountain from which the paragliders fly.',
    ],
    TR: [
      'Fethiye’de yapılacak şeyler',
      'Lagünler, adalar ve yamaç paraşütlerinin havalandığı dağ.',
    ],
    RU: ['Чем заняться в Фетхие', 'Лагуны, острова и гора, с которой взлетают парапланы.'],
    DE: [
      'Erlebnisse in Fethiye',
      'Lagunen, Inseln und der Berg, von dem die Gleitschirme starten.',
    ],
    PL: ['Atrakcje w Fethiye', 'Laguny, wyspy i góra, z której startują paralotnie.'],
  },
  SELCUK: {
    EN: ['Things to do in Selçuk', 'The town at the gates of Ephesus.'],
    TR: ['Selçuk’ta yapılacak şeyler', 'Efes’in kapısındaki kasaba.'],
    RU: ['Чем заняться в Сельчуке', 'Городок у ворот Эфеса.'],
    DE: ['Erlebnisse in Selçuk', 'Die Stadt vor den Toren von Ephesos.'],
    PL: ['Atrakcje w Selçuku', 'Miasteczko u bram Efezu.'],
  },
  SULTANAHMET: {
    EN: [
      'Things to do in Sultanahmet',
      'The old city, where the great sights are a short walk apart.',
    ],
    TR: [
      'Sultanahmet’te yapılacak şeyler',
      'Başlıca eserlerin birbirine yürüme mesafesinde olduğu tarihî yarımada.',
    ],
    RU: [
      'Чем заняться в Султанахмете',
      'Старый город, где главные памятники стоят в нескольких шагах друг от друга.',
    ],
    DE: [
      'Erlebnisse in Sultanahmet',
      'Die Altstadt, in der die großen Sehenswürdigkeiten nur Schritte trennen.',
    ],
    PL: [
      'Atrakcje w Sultanahmet',
      'Stare miasto, w którym największe zabytki dzieli krótki spacer.',
    ],
  },
  DE: {
    EN: ['Things to do in Germany', 'Walks and tastings with local guides.'],
    TR: ['Almanya’da yapılacak şeyler', 'Yerel rehberlerle yürüyüşler ve tadımlar.'],
    RU: ['Чем заняться в Германии', 'Прогулки и дегустации с местными гидами.'],
    DE: ['Erlebnisse in Deutschland', 'Rundgänge und Kostproben mit Guides von hier.'],
    PL: ['Atrakcje w Niemczech', 'Spacery i degustacje z lokalnymi przewodnikami.'],
  },
  'DE-BE': {
    EN: ['Things to do in Berlin', 'Markets, canals and kitchens from all over the world.'],
    TR: [
      'Berlin’de yapılacak şeyler',
      'Pazarlar, kanallar ve dünyanın dört bir yanından mutfaklar.',
    ],
    RU: ['Чем заняться в Берлине', 'Рынки, каналы и кухни со всего света.'],
    DE: ['Erlebnisse in Berlin', 'Märkte, Kanäle und Küchen aus aller Welt.'],
    PL: ['Atrakcje w Berlinie', 'Targi, kanały i kuchnie z całego świata.'],
  },
};

/** By the key of the category that is featured. */
export const FEATURED_TEXTS = {
  BALLOONS: {
    EN: ['Balloon flights in Göreme', 'Flights leave at dawn and last about an hour.'],
    TR: ['Göreme’de balon turları', 'Uçuşlar şafakta başlar ve yaklaşık bir saat sürer.'],
    RU: ['Полёты на шаре в Гёреме', 'Полёты начинаются на рассвете и длятся около часа.'],
    DE: [
      'Ballonfahrten in Göreme',
      'Die Fahrten beginnen im Morgengrauen und dauern etwa eine Stunde.',
    ],
    PL: ['Loty balonem w Göreme', 'Loty zaczynają się o świcie i trwają około godziny.'],
  },
  DAY_BOATS: {
    EN: ['Boat trips from Kaş', 'A day of swimming stops and sunken ruins.'],
    TR: ['Kaş çıkışlı tekne turları', 'Yüzme molaları ve batık kalıntılarla dolu bir gün.'],
    RU: ['Морские прогулки из Каша', 'День с купаниями и затонувшими руинами.'],
    DE: ['Bootstouren ab Kaş', 'Ein Tag mit Badestopps und versunkenen Ruinen.'],
    PL: ['Rejsy z Kaş', 'Dzień kąpieli i zatopionych ruin.'],
  },
  ANCIENT: {
    EN: ['Ephesus tours', 'Walk the marble streets with a guide.'],
    TR: ['Efes turları', 'Mermer caddeleri bir rehberle gezin.'],
    RU: ['Экскурсии в Эфес', 'Пройдите по мраморным улицам с гидом.'],
    DE: ['Touren durch Ephesos', 'Gehen Sie mit einem Guide durch die Marmorstraßen.'],
    PL: ['Wycieczki do Efezu', 'Przejdź marmurowymi ulicami z przewodnikiem.'],
  },
} satisfies Record<string, LandingTexts>;
