import { after, DAY } from '../../shared/dates';
import type { RuntimeSettings } from '../../shared/runtime';
import { scoreProducts } from '../domains/offer/availability/score-products';
import { systemActor } from '../platform/actor';
import type { Services } from '../platform/context';
import { readFact, writeFact } from '../platform/installation';
import { seedAgentPortal } from './agent-portal';
import { seedAgentAccounts } from './agent-accounts';
import { seedAgents } from './agents';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './accounts';
import { seedCash } from './cash';
import { seedCatalogue, seedEvents } from './catalogue';
import { seedCrew } from './crew';
import { seedAgreements, seedDealings } from './dealings';
import { seedImports } from './imports';
import { seedGuestReviews } from './guest-reviews';
import { seedTerminals } from './money';
import { seedOrganizations } from './organizations';
import { seedPartners } from './partners';
import { seedPayouts } from './payouts';
import { seedProducts } from './products';
import { seedRelations } from './relations';
import { seedResellers } from './resellers';
import { seedReservations } from './reservations';
import { seedResources } from './resources';
import { seedReviewDesk } from './review-desk';
import { seedRuns } from './runs';
import { createStage } from './stage';
import { seedStorefronts } from './storefronts';
import { seedTrialPayment } from './trial-payment';
import { seedFilings } from './uetds';
import { seedPromoCodes } from './promo-codes';
import { seedWaitingList } from './waiting-list';
import { seedWidget } from './widget';

/** By then most of the demo's coming reservations are past. */
const STALE_AFTER = 10 * DAY;

/** Makes the demo's data if it is not there, and gives the moment from which its dates count. */
export async function ensureDemo(services: Services): Promise<Date> {
  const stage = createStage(services);
  const system = stage.as(systemActor({ kind: 'unrestricted' }), stage.at(-91));
  const madeAt = await system.transaction(({ db }) => readFact(db, 'demo'));
  if (madeAt) return new Date(madeAt);

  await system.transaction(({ db }) => writeFact(db, 'demo', 'seeding'));

  const cast = await seedOrganizations(stage);
  await seedAgreements(stage, cast);
  const catalogue = await seedCatalogue(stage, cast);
  const tours = await seedProducts(stage, cast, catalogue);
  await seedEvents(stage, cast, catalogue, tours);
  await seedTerminals(stage, cast);
  await seedTrialPayment(stage, cast);
  await seedReservations(stage, cast, catalogue, tours);
  const { sunriseId } = await seedResources(stage, cast, catalogue);
  await seedRuns(stage, cast, catalogue, sunriseId);
  await seedFilings(stage, cast);
  await seedCrew(stage, cast.supplier);
  await seedRelations(stage, cast);
  await seedDealings(stage, cast);
  await seedStorefronts(stage, cast, tours);
  await seedPartners(stage, cast, tours);
  await seedResellers(stage, cast, tours);
  await seedPromoCodes(stage, cast, tours);
  const hotelDeskId = await seedAgents(stage, cast, tours);
  await seedAgentPortal(stage, cast, tours, hotelDeskId);
  await seedAgentAccounts(stage, cast, hotelDeskId);
  await seedWaitingList(stage, cast, tours);
  await seedWidget(stage, cast);
  await seedPayouts(stage, cast);
  await seedImports(stage, cast);
  await seedCash(stage, cast);
  await seedReviewDesk(stage, cast);
  await seedGuestReviews(stage, cast);
  await scoreProducts.run(stage.as(systemActor({ kind: 'unrestricted' }), stage.now), null, {
    isLast: true,
  });
  await system.transaction(({ db }) => writeFact(db, 'demo', stage.now.toISOString()));
  return stage.now;
}

export function demoSettings(madeAt: Date, now: Date): RuntimeSettings['demo'] {
  return {
    accounts: Object.values(DEMO_ACCOUNTS),
    password: DEMO_PASSWORD,
    stale: now > after(madeAt, STALE_AFTER),
  };
}
