import { accountRoutes } from './features/accounts/account-routes';
import { signInRoutes } from './features/accounts/routes';
import { forgetExpiredSessions } from './features/accounts/sessions';
import { adminRoutes } from './features/admins/routes';
import { agreementRoutes } from './features/agreements/routes';
import { addStandardTerms } from './features/agreements/terms';
import { apiKeyRoutes } from './features/api-keys/routes';
import { auditRoute } from './features/audit/routes';
import { bankRoutes } from './features/banks/routes';
import { addTurkishBanks } from './features/banks/turkish-banks';
import { binRoutes } from './features/bins/routes';
import { addMainCategories } from './features/categories/main-categories';
import { categoryRoutes } from './features/categories/routes';
import { contactRoutes } from './features/contacts/routes';
import { countryRoutes } from './features/countries/routes';
import { dashboardRoutes } from './features/dashboard/routes';
import { addProvinces } from './features/destinations/provinces';
import { destinationRoutes } from './features/destinations/routes';
import { diagnosticRoutes } from './features/diagnostics/routes';
import { addPlaceCategories } from './features/dictionaries/common-place-categories';
import { dictionaryRoutes } from './features/dictionaries/routes';
import { addLicenseRules } from './features/documents/license-rules';
import { remindOfExpiry } from './features/documents/remind-of-expiry';
import { documentRoutes } from './features/documents/routes';
import { eventRoutes } from './features/events/routes';
import { fetchRatesDaily } from './features/exchange-rates/rates';
import { exchangeRateRoutes } from './features/exchange-rates/routes';
import { warnOfOldRates } from './features/exchange-rates/warnings';
import { featuredRoutes } from './features/featured-categories/routes';
import { homeRoutes } from './features/home/routes';
import { listingRoutes } from './features/listings/routes';
import { manifestRoutes } from './features/manifest/routes';
import { mappingRoutes } from './features/mappings/routes';
import { removeMediaFiles, sweepMediaFiles } from './features/media/files';
import { imageRoutes } from './features/media/routes';
import { messageRoutes } from './features/messages/routes';
import { forgetOldNotifications } from './features/notifications/notify';
import { notificationRoutes } from './features/notifications/routes';
import { organizationRoutes } from './features/organizations/routes';
import { checkSmsDelivery, DELIVERY_JOBS } from './features/outbox/deliver';
import { outboxRoutes } from './features/outbox/routes';
import { pageRoutes } from './features/pages/routes';
import { forgetPartnerLogs } from './features/partners/connection-queries';
import { deliverWebhooks } from './features/partners/deliver-webhooks';
import { partnerRoutes } from './features/partners/routes';
import { placeRoutes } from './features/places/routes';
import { chargePlans } from './features/plans/charges';
import { addUnlimitedPlan } from './features/plans/edit-plan';
import { planRoutes } from './features/plans/routes';
import { priceContractRoutes } from './features/pricing/routes';
import { removePrivateFile, sweepPrivateFiles } from './features/private-files/private-files';
import { refillSets } from './features/product-sets/refill';
import { productSetRoutes } from './features/product-sets/routes';
import { guestTypeRoutes } from './features/products/guest-type-routes';
import { packageRoutes } from './features/products/package-routes';
import { productRoutes } from './features/products/routes';
import { sectionRoutes } from './features/products/section-routes';
import { quotaContractRoutes } from './features/quota/routes';
import { paymentRoutes } from './features/reservations/payment-routes';
import { sendReminders } from './features/reservations/reminders';
import { reservationRoutes } from './features/reservations/routes';
import { sweepLapsed } from './features/reservations/sweep-lapsed';
import { saleRoutes } from './features/sales/routes';
import { savedViewRoutes } from './features/saved-views/routes';
import { staffRoutes } from './features/staff/routes';
import { statementRoutes } from './features/statements/routes';
import { templateRoutes } from './features/templates/routes';
import { terminalRoutes } from './features/terminals/routes';
import { transactionRoutes } from './features/transactions/routes';
import { checkCharges, sendRefunds } from './features/transactions/due-cards';
import { translationRoutes } from './features/translation/routes';
import { addMarketplace } from './features/websites/edit-website';
import { websiteRoutes } from './features/websites/routes';
import type { Job, Transaction } from './platform/context';
import type { Route } from './platform/http/route';
import { forgetOldKeys } from './platform/idempotency';
import { forgetOldAttempts } from './platform/throttle';
import { departureCancellationRoutes } from './workflows/cancel-departures/routes';
import { runCancellations } from './workflows/cancel-departures/run';
import { draftOrganizationRoute } from './workflows/draft-organization';
import { duplicateRoute } from './workflows/duplicate-product';
import { withSheets } from './workflows/exports/lists';
import { manifestSheetRoute } from './workflows/exports/manifest';
import { organizationDataRoute } from './workflows/exports/organization-data';
import { runImports } from './workflows/imports/job';
import { importRoutes } from './workflows/imports/routes';
import { forgetImports } from './workflows/imports/stored';
import { backupRoute } from './workflows/operations/routes';
import { packageActionRoutes } from './workflows/package-actions';
import { personalDataRoutes } from './workflows/personal-data';
import { reviewRoutes } from './workflows/review';
import { forgetVisitors } from './workflows/storefront/hold';
import { subscriptionRoutes } from './workflows/subscribe';

/** Every route of the API, under its heading in the API docs. */
export const routes: Record<string, Route[]> = withSheets({
  Accounts: [...signInRoutes, ...accountRoutes, ...adminRoutes],
  Organizations: [...organizationRoutes, draftOrganizationRoute, ...reviewRoutes],
  Staff: staffRoutes,
  Messages: messageRoutes,
  Contracts: agreementRoutes,
  Documents: documentRoutes,
  'SaaS packages': [...planRoutes, ...subscriptionRoutes],
  Templates: templateRoutes,
  Destinations: [...countryRoutes, ...destinationRoutes, ...featuredRoutes],
  'Places and events': [...placeRoutes, ...eventRoutes],
  Dictionaries: [...categoryRoutes, ...dictionaryRoutes],
  'Images and translation': [...imageRoutes, ...translationRoutes],
  Products: [
    ...productRoutes,
    duplicateRoute,
    ...packageActionRoutes,
    ...sectionRoutes,
    ...guestTypeRoutes,
    ...packageRoutes,
  ],
  'Price and quota': [...priceContractRoutes, ...quotaContractRoutes, ...saleRoutes],
  Marketplace: [...listingRoutes, ...productSetRoutes],
  Websites: [...websiteRoutes, ...pageRoutes],
  Contacts: [...contactRoutes, ...personalDataRoutes],
  Reservations: [
    ...reservationRoutes,
    ...paymentRoutes,
    ...departureCancellationRoutes,
    ...savedViewRoutes,
  ],
  Manifest: manifestRoutes,
  Partners: [...partnerRoutes, ...mappingRoutes, ...apiKeyRoutes],
  'Banks and terminals': [...bankRoutes, ...binRoutes, ...terminalRoutes, ...exchangeRateRoutes],
  'Transactions and statements': [...transactionRoutes, ...statementRoutes],
  Spreadsheets: [
    ...importRoutes,
    manifestSheetRoute,
    organizationDataRoute(() => Object.values(routes).flat()),
  ],
  Home: [...homeRoutes, ...dashboardRoutes, ...notificationRoutes],
  System: [auditRoute, ...outboxRoutes, ...diagnosticRoutes, backupRoute],
});

export const jobs: Job<never>[] = [
  ...Object.values(DELIVERY_JOBS),
  checkSmsDelivery,
  remindOfExpiry,
  removePrivateFile,
  sweepPrivateFiles,
  sweepLapsed,
  sendReminders,
  runCancellations,
  checkCharges,
  sendRefunds,
  chargePlans,
  fetchRatesDaily,
  warnOfOldRates,
  deliverWebhooks,
  forgetPartnerLogs,
  runImports,
  forgetImports,
  refillSets,
  forgetVisitors,
  removeMediaFiles,
  sweepMediaFiles,
  forgetExpiredSessions,
  forgetOldAttempts,
  forgetOldKeys,
  forgetOldNotifications,
];

/** What every installation starts with. Each set is added once, so later edits to it last. */
export const referenceData: Record<string, (tx: Transaction) => Promise<void>> = {
  provinces: addProvinces,
  'main categories': addMainCategories,
  'place categories': addPlaceCategories,
  'licence rules': addLicenseRules,
  'standard terms': addStandardTerms,
  'unlimited plan': addUnlimitedPlan,
  marketplace: addMarketplace,
  banks: addTurkishBanks,
};
