import { defineTexts } from '../../../kit/language';

export const widgetTexts = defineTexts({
  en: {
    title: 'Widget',
    description:
      'Show a product’s calendar on the site that you already have. Travellers choose a day there, and check out in a new tab.',
    organization: 'Organization',
    settings: 'Where it sells',
    fields: { website: 'Sells through', origins: 'Your sites' },
    websiteHint: 'Its prices, terms, colour and checkout are used. Pasted lines follow a change.',
    marketplace: (name: string) => `${name} (the marketplace)`,
    throughOwn: 'These are your website’s sales, with no marketplace commission or service fee.',
    throughMarketplace:
      'These are marketplace sales: only listed products sell, and your contract’s commission and service fee apply.',
    noOwnWebsite: 'To sell without commission, publish a website here. It needs no domain.',
    websites: 'Go to websites',
    notLive: 'This website is not live, so the widget shows nothing until it is.',
    originsHint:
      'One on each line. Only these can show the widget. example.com and www.example.com are two sites.',
    line: 'The line to paste',
    lineHint: 'Paste it into your page’s HTML, where the calendar is to be.',
    saveFirst: 'Choose the website that sells, list your sites, and save.',
    noOrigins: 'No site is listed, so the line shows only a link to the product’s page.',
    product: 'Product',
    language: 'Language',
    offSale: (website: string) =>
      `${website} does not sell this product at the moment. The line starts to work when it does.`,
    preview: 'Preview of the widget',
  },
  tr: {
    title: 'Site bileşeni',
    description:
      'Bir ürünün takvimini mevcut sitenizde gösterin. Yolcular günü orada seçer, rezervasyonu yeni bir sekmede tamamlar.',
    organization: 'Kuruluş',
    settings: 'Nerede satar',
    fields: { website: 'Satışı yapan site', origins: 'Siteleriniz' },
    websiteHint:
      'Bu sitenin fiyatları, koşulları, rengi ve ödeme sayfası kullanılır. Yapıştırılmış satırlar değişikliğe uyar.',
    marketplace: (name) => `${name} (pazar yeri)`,
    throughOwn:
      'Bunlar kendi sitenizin satışlarıdır; pazar yeri komisyonu ve hizmet bedeli yoktur.',
    throughMarketplace:
      'Bunlar pazar yeri satışlarıdır: yalnızca listelenen ürünler satılır, sözleşmenizdeki komisyon ve hizmet bedeli uygulanır.',
    noOwnWebsite: 'Komisyonsuz satmak için burada bir web sitesi yayınlayın. Alan adı gerekmez.',
    websites: 'Web sitelerine git',
    notLive: 'Bu site yayında değil; yayına girene kadar bileşen bir şey göstermez.',
    originsHint:
      'Her satıra bir tane. Bileşeni yalnızca bunlar gösterebilir. example.com ile www.example.com iki ayrı sitedir.',
    line: 'Yapıştırılacak satır',
    lineHint: 'Sayfanızın HTML kodunda takvimin görüneceği yere yapıştırın.',
    saveFirst: 'Satışı yapacak siteyi seçin, sitelerinizi yazın ve kaydedin.',
    noOrigins: 'Listede site yok; bu yüzden satır yalnızca ürün sayfasına bir bağlantı gösterir.',
    product: 'Ürün',
    language: 'Dil',
    offSale: (website) =>
      `${website} şu anda bu ürünü satmıyor. Ürün satışa açılınca satır çalışmaya başlar.`,
    preview: 'Bileşenin önizlemesi',
  },
});
