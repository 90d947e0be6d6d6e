import { type CredentialsInput, newConnectionInput } from '../../shared/channels/partners/schemas';
import type { Credentials } from '../domains/channels/partners/credentials';
import { createConnection } from '../domains/channels/partners/edit-connection';
import { setCredentials } from '../domains/channels/partners/edit-credentials';
import { createPartner } from '../domains/channels/partners/partners';
import { admit, answerCall, type Reseller } from '../domains/channels/reselling/calls';
import { book as bookForGetYourGuide, reserve } from '../entry/getyourguide/bookings';
import { LOGGED as LOGGED_OF_GETYOURGUIDE } from '../entry/getyourguide/requests';
import { book as bookForViator } from '../entry/viator/bookings';
import { LOGGED as LOGGED_OF_VIATOR } from '../entry/viator/requests';
import { found } from '../platform/refusal';
import type { Cast } from './organizations';
import type { TourOnSale } from './products';
import type { Stage } from './stage';

export const DEMO_GETYOURGUIDE = {
  protocol: 'GETYOURGUIDE',
  username: 'demo',
  key: 'demo-gyg-key',
} as const;
export const DEMO_VIATOR = {
  protocol: 'VIATOR',
  supplierId: '1001',
  key: 'demo-viator-key',
} as const;

const DAYS_AHEAD = 11;

async function connect(
  stage: Stage,
  { admin, supplier }: Cast,
  name: string,
  issued: CredentialsInput,
  own?: { username: string; key: string },
): Promise<void> {
  const { protocol } = issued;
  const { id: partnerId } = await stage
    .as(admin, stage.at(-30))
    .transaction((tx) => createPartner(tx, { name, code: protocol, note: null, active: true }));
  await stage.as(supplier, stage.at(-14)).transaction(async (tx) => {
    const input = newConnectionInput.parse({ partnerId, protocol, commissionRate: 2500 });
    const id = await createConnection(
      tx,
      { ...input, externalId: own?.username },
      own?.key ?? null,
    );
    await setCredentials(tx, id, issued);
  });
}

/** Admitted and logged as a real call is, so that the call log has something to show. */
async function call(
  stage: Stage,
  credentials: Credentials,
  path: string,
  data: object,
  handle: (reseller: Reseller) => Promise<object>,
): Promise<object> {
  const reseller = await admit((actor) => stage.as(actor, stage.at(-2, '16:00')), credentials);
  const logged = credentials.protocol === 'VIATOR' ? LOGGED_OF_VIATOR : LOGGED_OF_GETYOURGUIDE;
  const { body } = await answerCall(
    reseller,
    { method: 'POST', path, read: () => ({ data }), isLogged: (name) => logged.has(name) },
    () => handle(reseller),
    (error) => {
      throw error;
    },
  );
  return body;
}

async function bookAsGetYourGuide(stage: Stage, balloon: TourOnSale): Promise<void> {
  const send = (path: string, data: object, handle: typeof reserve): Promise<object> =>
    call(stage, DEMO_GETYOURGUIDE, path, data, (reseller) =>
      handle({ reseller, input: { data }, id: '' }),
    );
  const order = {
    productId: found(balloon.primaryIds),
    dateTime: stage.at(DAYS_AHEAD, '05:30').toISOString(),
    gygBookingReference: 'GYGDEMO4001',
    bookingItems: [{ category: 'ADULT', count: 2 }],
  };
  const held = await send('1/reserve/', order, reserve);
  const guest = {
    travelers: [{ firstName: 'Annika', lastName: 'Demo', email: 'gyg-guest@demo.test' }],
    language: 'de',
    travelerHotel: 'Demo Cave Hotel, Göreme',
    comment: 'It is our wedding anniversary.',
  };
  await send('1/book/', { ...order, ...held, ...guest }, bookForGetYourGuide);
}

async function bookAsViator(stage: Stage, balloon: TourOnSale): Promise<void> {
  const data = {
    BookingReference: '900100200',
    TravelDate: stage.day(DAYS_AHEAD),
    SupplierProductCode: balloon.productId,
    TourOptions: { SupplierOptionCode: found(balloon.primaryIds), TourDepartureTime: '05:30:00' },
    Traveller: ['Wesley', 'Imogen'].map((GivenName, index) => ({
      TravellerIdentifier: String(index + 1),
      GivenName,
      Surname: 'Demo',
      AgeBand: 'Adult',
      LeadTraveller: index === 0,
    })),
    RequiredInfo: { Question: [{ QuestionText: 'Weights', QuestionAnswer: '82 kg, 61 kg' }] },
    PickupPoint: 'Demo Cave Hotel',
    ContactEmail: 'viator-guest@demo.test',
  };
  await call(stage, DEMO_VIATOR, 'booking', data, (reseller) => bookForViator(reseller, data));
}

export async function seedResellers(stage: Stage, cast: Cast, tours: TourOnSale[]): Promise<void> {
  await connect(
    stage,
    cast,
    'GetYourGuide',
    { protocol: 'GETYOURGUIDE', username: 'demo', password: 'never-sent' },
    DEMO_GETYOURGUIDE,
  );
  await connect(stage, cast, 'Viator', {
    ...DEMO_VIATOR,
    supplierId: Number(DEMO_VIATOR.supplierId),
  });
  const balloon = found(tours.filter(({ code }) => code === 'BALLOON'));
  await bookAsGetYourGuide(stage, balloon);
  await bookAsViator(stage, balloon);
}
