import { isNull } from 'drizzle-orm';
import { contactInput } from '../../shared/channels/contacts/schemas';
import { newPageInput } from '../../shared/channels/pages/schemas';
import { setFields } from '../../shared/channels/product-sets/schemas';
import { newWebsiteInput, websiteInput } from '../../shared/channels/websites/schemas';
import { inEachLocale, type Locale } from '../../shared/language';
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

type Wordings = Record<Locale, string>;

function contentOf(fields: Record<string, Wordings>): object {
  return {
    contentLanguage: 'EN',
    content: inEachLocale((locale) =>
      Object.fromEntries(Object.entries(fields).map(([name, texts]) => [name, texts[locale]])),
    ),
  };
}

const NOT_REAL: Wordings = {
  EN: '<p>This is demo text. Nothing on this site is really sold.</p>',
  TR: '<p>Bu bir demo metnidir. Bu sitede gerçek satış yapılmaz.</p>',
  RU: '<p>Это демонстрационный текст. На этом сайте ничего не продаётся.</p>',
  DE: '<p>Dies ist ein Demotext. Auf dieser Seite wird nichts wirklich verkauft.</p>',
  PL: '<p>To tekst demonstracyjny. Na tej stronie nic nie jest naprawdę sprzedawane.</p>',
};

const PAGES: { slug: string; kind: string; footerOrdinal?: number; name: Wordings }[] = [
  {
    slug: 'about',
    kind: 'CONTENT',
    footerOrdinal: 1,
    name: { EN: 'About us', TR: 'Hakkımızda', RU: 'О нас', DE: 'Über uns', PL: 'O nas' },
  },
  {
    slug: 'terms',
    kind: 'TERMS',
    name: {
      EN: 'Terms of sale',
      TR: 'Satış koşulları',
      RU: 'Условия продажи',
      DE: 'Geschäftsbedingungen',
      PL: 'Regulamin',
    },
  },
  {
    slug: 'privacy',
    kind: 'PRIVACY',
    name: {
      EN: 'Privacy notice',
      TR: 'Aydınlatma metni',
      RU: 'Конфиденциальность',
      DE: 'Datenschutz',
      PL: 'Prywatność',
    },
  },
];

const POPULAR: Wordings = {
  EN: 'Popular now',
  TR: 'Şu sıralar popüler',
  RU: 'Сейчас популярно',
  DE: 'Gerade beliebt',
  PL: 'Teraz popularne',
};

async function goLive(tx: Transaction, websiteId: string): Promise<void> {
  for (const { name, ...page } of PAGES) {
    const id = await createPage(
      tx,
      newPageInput.parse({ ...page, websiteId, ...contentOf({ name, body: NOT_REAL }) }),
    );
    await runAction(tx, pageMachine, id, 'publish');
  }
  await runAction(tx, websiteMachine, websiteId, 'publish');
}

async function addSet(
  tx: Transaction,
  name: Wordings,
  fields: object,
  productIds: string[] = [],
): Promise<void> {
  const id = await createSet(tx, setFields.parse({ ...contentOf({ name }), ...fields }));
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
    const title: Wordings = {
      EN: 'Find your day out in Türkiye',
      TR: 'Türkiye’de gününüzü planlayın',
      RU: 'Найдите своё приключение в Турции',
      DE: 'Ihr Ausflug in der Türkei',
      PL: 'Znajdź swoją wycieczkę w Turcji',
    };
    const summary: Wordings = {
      EN: 'Demo tours, tickets and transfers from local operators.',
      TR: 'Yerel işletmelerden demo turlar, biletler ve transferler.',
      RU: 'Демонстрационные экскурсии, билеты и трансферы от местных компаний.',
      DE: 'Demo-Touren, Tickets und Transfers von Veranstaltern vor Ort.',
      PL: 'Demonstracyjne wycieczki, bilety i transfery lokalnych organizatorów.',
    };
    await updateWebsite(
      tx,
      id,
      websiteInput.parse({
        name: 'Kervan Demo',
        slug,
        version,
        licenseNumber: 'DEMO-0001',
        ...contentOf({ title, summary }),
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
      {
        EN: 'Tickets and transfers',
        TR: 'Biletler ve transferler',
        RU: 'Билеты и трансферы',
        DE: 'Tickets und Transfers',
        PL: 'Bilety i transfery',
      },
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
    await addSet(
      tx,
      {
        EN: 'Our tours',
        TR: 'Turlarımız',
        RU: 'Наши туры',
        DE: 'Unsere Touren',
        PL: 'Nasze wycieczki',
      },
      {
        code: 'OURS',
        autoUpdate: true,
      },
    );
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
