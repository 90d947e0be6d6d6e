import { isNull } from 'drizzle-orm';
import { contactInput } from '../../shared/channels/contacts/schemas';
import { newPageInput } from '../../shared/channels/pages/schemas';
import { setFields } from '../../shared/channels/product-sets/schemas';
import { newWebsiteInput, websiteInput } from '../../shared/channels/websites/schemas';
import { addContact, confirmSubscription } from '../domains/channels/contacts/edit-contact';
import { createPage, pageMachine } from '../domains/channels/pages/edit-page';
import { addSetItem } from '../domains/channels/product-sets/edit-items';
import { createSet, setMachine } from '../domains/channels/product-sets/edit-set';
import { setTrust } from '../domains/offer/listings/trust';
import { productMedia } from '../domains/offer/products/media';
import { findProduct } from '../domains/offer/products/record';
import {
  createWebsite,
  updateWebsite,
  websiteMachine,
} from '../domains/channels/websites/edit-website';
import type { Transaction } from '../platform/context';
import { found } from '../platform/refusal';
import { runAction } from '../platform/states';
import { websites } from '../schema/websites';
import type { Cast } from './organizations';
import { addPictures } from './pictures';
import type { TourOnSale } from './products';
import type { Stage } from './stage';

type InFive = [en: string, tr: string, ru: string, de: string, pl: string];

function inFive(fields: Record<string, InFive>): object {
  const textsAt = (index: number): object =>
    Object.fromEntries(Object.entries(fields).map(([name, texts]) => [name, texts[index]]));
  return {
    contentLanguage: 'EN',
    content: Object.fromEntries(
      ['EN', 'TR', 'RU', 'DE', 'PL'].map((locale, index) => [locale, textsAt(index)]),
    ),
  };
}

const NOT_REAL: InFive = [
  '<p>This is demo text. Nothing on this site is really sold.</p>',
  '<p>Bu bir demo metnidir. Bu sitede gerçek satış yapılmaz.</p>',
  '<p>Это демонстрационный текст. На этом сайте ничего не продаётся.</p>',
  '<p>Dies ist ein Demotext. Auf dieser Seite wird nichts wirklich verkauft.</p>',
  '<p>To tekst demonstracyjny. Na tej stronie nic nie jest naprawdę sprzedawane.</p>',
];

const PAGES: { slug: string; kind: string; footerOrdinal?: number; name: InFive }[] = [
  {
    slug: 'about',
    kind: 'CONTENT',
    footerOrdinal: 1,
    name: ['About us', 'Hakkımızda', 'О нас', 'Über uns', 'O nas'],
  },
  {
    slug: 'terms',
    kind: 'TERMS',
    name: [
      'Terms of sale',
      'Satış koşulları',
      'Условия продажи',
      'Geschäftsbedingungen',
      'Regulamin',
    ],
  },
  {
    slug: 'privacy',
    kind: 'PRIVACY',
    name: ['Privacy notice', 'Aydınlatma metni', 'Конфиденциальность', 'Datenschutz', 'Prywatność'],
  },
];

const POPULAR: InFive = [
  'Popular now',
  'Şu sıralar popüler',
  'Сейчас популярно',
  'Gerade beliebt',
  'Teraz popularne',
];

async function goLive(tx: Transaction, websiteId: string): Promise<void> {
  for (const { name, ...page } of PAGES) {
    const id = await createPage(
      tx,
      newPageInput.parse({ ...page, websiteId, ...inFive({ name, body: NOT_REAL }) }),
    );
    await runAction(tx, pageMachine, id, 'publish');
  }
  await runAction(tx, websiteMachine, websiteId, 'publish');
}

async function addSet(
  tx: Transaction,
  name: InFive,
  fields: object,
  productIds: string[] = [],
): Promise<void> {
  const id = await createSet(tx, setFields.parse({ ...inFive({ name }), ...fields }));
  for (const productId of productIds) await addSetItem(tx, id, productId);
  await runAction(tx, setMachine, id, 'publish');
}

async function addContacts(tx: Transaction, websiteId: string): Promise<void> {
  const add = async (fields: object): Promise<string> =>
    (await addContact(tx, contactInput.parse({ websiteId, ...fields }), { by: '192.0.2.10' })).id;
  await add({
    isContactUs: true,
    type: 'GROUP',
    locale: 'DE',
    name: 'Demo Gast',
    email: 'gast@demo.test',
    message: 'Wir sind 18 Personen. Gibt es im Mai einen Gruppenpreis?',
  });
  await add({ isContactUs: false, locale: 'EN', email: 'reader@demo.test' });
  await confirmSubscription(
    tx,
    await add({ isContactUs: false, locale: 'TR', name: 'Demo Okur', email: 'okur@demo.test' }),
    '192.0.2.10',
  );
}

export async function seedStorefronts(
  stage: Stage,
  cast: Cast,
  tours: TourOnSale[],
): Promise<void> {
  const idsOf = (...codes: string[]): string[] =>
    codes.map((code) => found(tours.filter((tour) => tour.code === code)).productId);

  await stage.as(cast.admin, stage.at(-4)).transaction(async (tx) => {
    const { id, slug, version } = found(
      await tx.db.select().from(websites).where(isNull(websites.organizationId)),
    );
    const title: InFive = [
      'Find your day out in Türkiye',
      'Türkiye’de gününüzü planlayın',
      'Найдите своё приключение в Турции',
      'Ihr Ausflug in der Türkei',
      'Znajdź swoją wycieczkę w Turcji',
    ];
    const summary: InFive = [
      'Demo tours, tickets and transfers from local operators.',
      'Yerel işletmelerden demo turlar, biletler ve transferler.',
      'Демонстрационные экскурсии, билеты и трансферы от местных компаний.',
      'Demo-Touren, Tickets und Transfers von Veranstaltern vor Ort.',
      'Demonstracyjne wycieczki, bilety i transfery lokalnych organizatorów.',
    ];
    await updateWebsite(
      tx,
      id,
      websiteInput.parse({
        name: 'Kervan Demo',
        slug,
        version,
        licenseNumber: 'DEMO-0001',
        ...inFive({ title, summary }),
      }),
    );
    await goLive(tx, id);
    await addSet(
      tx,
      POPULAR,
      { code: 'POPULAR', autoUpdate: true, maxCount: 4, ordinal: 1 },
      idsOf('BALLOON', 'BOAT', 'PARAGLIDE'),
    );
    await addSet(
      tx,
      [
        'Tickets and transfers',
        'Biletler ve transferler',
        'Билеты и трансферы',
        'Tickets und Transfers',
        'Bilety i transfery',
      ],
      { code: 'PRACTICAL', minCount: 2, ordinal: 2 },
      idsOf('MUSEUM', 'TRANSFER'),
    );
  });

  await stage.as(cast.supplier, stage.at(-3)).transaction(async (tx) => {
    const id = await createWebsite(
      tx,
      newWebsiteInput.parse({
        name: 'Anatolia Demo Tours',
        slug: 'anatolia',
        color: '#9a3412',
        licenseNumber: 'DEMO-1234',
        domain: 'tours.example.com',
      }),
    );
    await goLive(tx, id);
    await addSet(tx, ['Our tours', 'Turlarımız', 'Наши туры', 'Unsere Touren', 'Nasze wycieczki'], {
      code: 'OURS',
      autoUpdate: true,
    });
    await addContacts(tx, id);
  });

  await stage.as(cast.admin, stage.at(-2)).transaction(async (tx) => {
    const { organizationId } = await findProduct(tx, found(idsOf('PARAGLIDE')));
    await setTrust(tx, organizationId, { trusted: true });
  });

  // A new picture leaves the admin an edit to review.
  for (const id of idsOf('BOAT'))
    await addPictures(stage.as(cast.supplier, stage.at(-1)), productMedia, id, [
      ['boat', 'dawn', 'A boat at dawn'],
    ]);
}
