import { addPlace, firstId, upload } from '../../support/catalogue';
import { addDraft, addPackage, ADULT } from '../../support/tours';
import {
  ANYONE,
  EDITORS,
  listed,
  open,
  owned,
  SELLERS,
  shared,
  STAFF,
} from '../support/expectations';
import { mediaAccess } from '../support/media-routes';
import { after, newDraft, newTour, tour } from '../support/records';

let count = 0;

const PACKAGE = { name: 'Standard', code: 'STANDARD' };

const partOfDraft = (part, input) => async (scene) =>
  scene.owner.post(`/products/${(await newDraft(scene)).id}/${part}`, input);

const guestType = partOfDraft('guest-types', ADULT);
const draftPackage = partOfDraft('packages', PACKAGE);
const publishedPackage = async (scene) => addPackage(scene.owner, await newDraft(scene));

const section = (body) =>
  owned(EDITORS, { on: newDraft, body: async (scene) => ({ ...(await body(scene)), version: 1 }) });
const stop = shared(async ({ owner }) => ({ placeId: (await addPlace(owner)).id }));

async function image({ owner }) {
  const { urls } = (await upload(owner, `/products/${(await addDraft(owner)).id}`)).image;
  return { id: urls.full.split('/').at(-2) };
}

export const access = {
  'PUT /products/:id/content': section(() => ({
    content: { EN: { summary: 'A hike', highlights: ['Views'] } },
  })),
  'PUT /products/:id/guides': section(() => ({ guides: [{ type: 'HOST', languages: ['tr'] }] })),
  'PUT /products/:id/booking-rules': section(() => ({
    minParty: 2,
    cancellationPolicy: [{ hoursBefore: 48, refund: 5000 }],
  })),
  'GET /products/:id/points': owned(STAFF, { on: tour }),
  'PUT /products/:id/points': section(async (scene) => ({
    transferType: 'PICK_UP',
    pickUpPlaces: [{ ...(await stop(scene)), minutesBefore: 30 }],
  })),
  'POST /products/:id/points/preview': owned(EDITORS, {
    on: tour,
    body: { transferType: 'PICK_UP' },
  }),
  'GET /products/:id/itinerary': owned(STAFF, { on: tour }),
  'PUT /products/:id/itinerary': section(async (scene) => ({
    stops: [{ ...(await stop(scene)), durationMinutes: 30 }],
  })),
  'POST /products/:id/generate': owned(EDITORS, {
    on: tour,
    body: { locale: 'EN', brief: 'Short' },
  }),
  'POST /products/:id/duplicate': owned(EDITORS, {
    on: tour,
    body: () => ({ name: 'Copy', code: `C${++count}` }),
  }),
  ...mediaAccess('/products', shared(newDraft), {
    read: (request) => owned(STAFF, request),
    change: (request) => owned(EDITORS, request),
  }),
  // An image's address cannot be guessed, and an <img> sends no token.
  'GET /images/:id/:size': open(ANYONE, { on: shared(image), params: { size: 'thumbnail' } }),
  'GET /products': listed(STAFF, {
    on: tour,
    query: ({ record }) => ({ q: record.code, pageSize: 500 }),
  }),
  'POST /products': owned(EDITORS, {
    body: ({ owner: { organizationId } }) => ({
      organizationId,
      name: 'Hike',
      code: `H${++count}`,
    }),
  }),
  'POST /products/from-template': owned(EDITORS, {
    body: async ({ owner }) => ({
      organizationId: owner.organizationId,
      template: 'TICKET',
      name: 'Museum',
      destinationId: await firstId(owner, '/destinations', 'Nevşehir'),
      place: 'Museum',
      weekdays: [6, 7],
      openingHours: { opens: '09:00', closes: '18:00' },
      endDate: '2030-12-31',
      currency: 'EUR',
      taxRate: 2000,
      adultPrice: 1000,
    }),
  }),
  'GET /products/from-template/warnings': owned(EDITORS, {
    query: ({ owner }) => ({ template: 'TRANSFER', organizationId: owner.organizationId }),
  }),
  'GET /products/:id/first-sale': owned(SELLERS, { on: tour }),
  'GET /products/:id': owned(STAFF, { on: tour }),
  'PUT /products/:id': owned(EDITORS, {
    on: newDraft,
    body: ({ record: { code, version } }) => ({ name: 'Hike', code, version }),
  }),
  'DELETE /products/:id': owned(EDITORS, { on: newDraft }),
  'GET /products/:id/readiness': owned(STAFF, { on: tour }),
  'GET /off-sale': open(STAFF, { query: { productIds: '00000000-0000-4000-8000-000000000000' } }),
  'GET /products/:id/history': owned(STAFF, { on: tour }),
  'POST /products/:id/publish': owned(EDITORS, { on: after(newTour, '/products', 'unpublish') }),
  'POST /products/:id/unpublish': owned(EDITORS, { on: newTour }),
  'POST /products/:id/archive': owned(EDITORS, { on: newTour }),
  'POST /products/:id/restore': owned(EDITORS, { on: after(newTour, '/products', 'archive') }),

  'GET /products/:id/guest-types': owned(STAFF, { on: tour }),
  'POST /products/:id/guest-types': owned(EDITORS, { on: newDraft, body: ADULT }),
  'PUT /guest-types/:id': owned(EDITORS, { on: guestType, body: { ...ADULT, version: 1 } }),
  'DELETE /guest-types/:id': owned(EDITORS, { on: guestType }),

  'GET /products/:id/packages': owned(STAFF, { on: tour }),
  'POST /products/:id/packages': owned(EDITORS, { on: newDraft, body: PACKAGE }),
  'PUT /packages/:id': owned(EDITORS, { on: draftPackage, body: { ...PACKAGE, version: 1 } }),
  'DELETE /packages/:id': owned(EDITORS, { on: draftPackage }),
  'POST /packages/:id/publish': owned(EDITORS, { on: draftPackage }),
  'POST /packages/:id/unpublish': owned(EDITORS, { on: publishedPackage }),
  'POST /packages/:id/archive': owned(EDITORS, { on: publishedPackage }),
  'POST /packages/:id/restore': owned(EDITORS, {
    on: after(publishedPackage, '/packages', 'archive'),
  }),
};
