import type { Content } from '../../shared/content/fields';
import type { productContent } from '../../shared/offer/products/content';

type Texts = Content<typeof productContent>;

/** Each demo product's content, by its code. */
export const TOUR_TEXTS: Record<string, Texts> = {
  BALLOON: {
    EN: {
      summary: 'Drift over the valleys of Göreme for an hour as the sun comes up.',
      fullDescription:
        '<p>We collect you before dawn and serve tea while the balloon fills.</p><p>The flight lasts <strong>about an hour</strong>, and the wind chooses the route.</p>',
      highlights: ['Sunrise from 600 metres', 'Low passes through the valleys'],
      inclusions: ['Hotel pick-up', 'Light breakfast', 'Flight certificate'],
      exclusions: ['Photos and video'],
      whatToBring: ['Passport or ID', 'A warm layer'],
      notAllowed: ['Large bags', 'Smoking'],
      knowBeforeYouGo: 'Flights depend on the weather, and may be called off on the morning.',
      additionalInformation: 'You stand for the whole flight.',
    },
    TR: {
      title: 'Kapadokya’da gün doğumu balon turu',
      summary: 'Güneş doğarken Göreme vadilerinin üzerinde bir saat süzülün.',
      fullDescription:
        '<p>Şafaktan önce sizi alıyor, balon şişerken çay ikram ediyoruz.</p><p>Uçuş <strong>yaklaşık bir saat</strong> sürer; rotayı rüzgâr belirler.</p>',
      highlights: ['600 metreden gün doğumu', 'Vadilerin içinden alçak geçişler'],
    },
    DE: {
      title: 'Ballonfahrt bei Sonnenaufgang in Kappadokien',
      summary: 'Schweben Sie bei Sonnenaufgang eine Stunde über den Tälern von Göreme.',
    },
  },
  BOAT: {
    EN: {
      summary: 'A day on a wooden boat, with three swims and the ruins of a drowned town.',
      fullDescription:
        '<p>We sail east from Kaş, swim in quiet bays, and pass slowly over the sunken city.</p>',
      highlights: ['The sunken city of Kekova', 'Three swimming stops'],
      whatToBring: ['Swimwear', 'Sun cream'],
    },
    TR: {
      title: 'Kekova batık şehir tekne turu',
      summary: 'Ahşap bir teknede, üç yüzme molası ve batık şehir kalıntılarıyla dolu bir gün.',
    },
  },
  BERLIN: {
    EN: {
      summary: 'Eat your way through Turkish Berlin, from breakfast simit to market gözleme.',
      fullDescription:
        '<p>Six tastings in three hours, with the story of the families behind them.</p>',
      inclusions: ['Six tastings', 'Tea'],
    },
  },
  MUSEUM: {
    EN: {
      summary: 'Come at any time of the day to see the painted rock churches.',
      fullDescription: '<p>The ticket is valid for one entry on the chosen day.</p>',
      knowBeforeYouGo: 'Citizens of Türkiye show their ID card at the gate.',
    },
    TR: {
      title: 'Göreme Açık Hava Müzesi bileti',
      summary: 'Freskli kaya kiliselerini görmek için günün dilediğiniz saatinde gelin.',
    },
  },
  SUNRISE: {
    EN: {
      summary: 'Share a basket of twenty over Göreme, as our four balloons rise together.',
      fullDescription: '<p>We collect you from your hotel, and fly for about an hour.</p>',
    },
    TR: {
      title: 'Paylaşımlı gün doğumu uçuşu',
      summary: 'Dört balonumuz birlikte yükselirken yirmi kişilik bir sepette Göreme’yi seyredin.',
    },
  },
  CHARTER: {
    EN: {
      summary: 'A whole basket for your own party of up to twenty.',
      fullDescription: '<p>Nobody else joins you. We collect you, and fly for about an hour.</p>',
    },
    TR: {
      title: 'Özel balon uçuşu',
      summary: 'En fazla yirmi kişilik grubunuza özel bir sepet.',
    },
  },
  TRANSFER: {
    EN: {
      summary: 'A van or a minibus of your own, from the arrivals hall to your hotel.',
      fullDescription: '<p>Your driver follows the flight, and waits with your name on a sign.</p>',
      inclusions: ['An hour of waiting', 'One suitcase each'],
    },
  },
  POTTERY: { EN: { summary: 'Throw a bowl from the red clay of the Kızılırmak.' } },
  PARAGLIDE: {
    EN: {
      summary: 'Fly from Babadağ to the beach with a tandem pilot.',
      fullDescription: '<p>About half an hour in the air, above the lagoon.</p>',
    },
  },
  EPHESUS: { EN: { summary: 'Half a day in the ancient city, with at most fourteen guests.' } },
};
