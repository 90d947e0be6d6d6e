import { accountRoutes } from './features/accounts/account-routes';
import { signInRoutes } from './features/accounts/routes';
import { forgetExpiredSessions } from './features/accounts/sessions';
import { adminRoutes } from './features/admins/routes';
import { addMainCategories } from './features/categories/main-categories';
import { categoryRoutes } from './features/categories/routes';
import { countryRoutes } from './features/countries/routes';
import { addProvinces } from './features/destinations/add-destinations';
import { destinationRoutes } from './features/destinations/routes';
import { diagnosticRoutes } from './features/diagnostics/routes';
import { homeRoutes } from './features/home/routes';
import { listingRoutes } from './features/listings/routes';
import { forgetOldNotifications } from './features/notifications/notify';
import { notificationRoutes } from './features/notifications/routes';
import { organizationRoutes } from './features/organizations/routes';
import { deliverMail } from './features/outbox/deliver-mail';
import { outboxRoutes } from './features/outbox/routes';
import { priceContractRoutes } from './features/pricing/routes';
import { guestTypeRoutes } from './features/products/guest-type-routes';
import { packageRoutes } from './features/products/package-routes';
import { productRoutes } from './features/products/routes';
import { quotaContractRoutes } from './features/quota/routes';
import { reservationRoutes } from './features/reservations/routes';
import { sweepLapsed } from './features/reservations/sweep-lapsed';
import { saleRoutes } from './features/sales/routes';
import type { Job, Transaction } from './platform/context';
import type { Route } from './platform/http/route';
import { forgetOldKeys } from './platform/idempotency';
import { forgetOldAttempts } from './platform/throttle';

/** Every route of the API, under its heading in the API docs. */
export const routes: Record<string, Route[]> = {
  Accounts: [...signInRoutes, ...accountRoutes, ...adminRoutes],
  Organizations: organizationRoutes,
  Catalogue: [...countryRoutes, ...destinationRoutes, ...categoryRoutes],
  Products: [...productRoutes, ...guestTypeRoutes, ...packageRoutes],
  'Price and quota': [...priceContractRoutes, ...quotaContractRoutes, ...saleRoutes],
  Marketplace: listingRoutes,
  Reservations: reservationRoutes,
  Home: [...homeRoutes, ...notificationRoutes],
  System: [...outboxRoutes, ...diagnosticRoutes],
};

export const jobs: Job<never>[] = [
  deliverMail,
  sweepLapsed,
  forgetExpiredSessions,
  forgetOldAttempts,
  forgetOldKeys,
  forgetOldNotifications,
];

/** What every installation starts with. Each set is added once, so later edits to it last. */
export const referenceData: Record<string, (tx: Transaction) => Promise<void>> = {
  provinces: addProvinces,
  'main categories': addMainCategories,
};
