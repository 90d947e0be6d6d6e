import { accountRoutes } from './domains/identity/accounts/account-routes';
import { signInRoutes } from './domains/identity/accounts/routes';
import { forgetExpiredSessions } from './domains/identity/accounts/sessions';
import { adminRoutes } from './domains/identity/admins/routes';
import { agentPeopleRoutes } from './domains/channels/agent-portal/people-routes';
import { agentPortalRoutes } from './domains/channels/agent-portal/routes';
import { agreementRoutes } from './domains/suppliers/agreements/routes';
import { addStandardTerms } from './domains/suppliers/agreements/terms';
import { apiKeyRoutes } from './domains/suppliers/api-keys/routes';
import { auditRoute } from './domains/console/audit/routes';
import { bankRoutes } from './domains/payments/banks/routes';
import { addTurkishBanks } from './domains/payments/banks/turkish-banks';
import { binRoutes } from './domains/payments/bins/routes';
import { addMainCategories } from './domains/catalogue/categories/main-categories';
import { categoryRoutes } from './domains/catalogue/categories/routes';
import { contactRoutes } from './domains/channels/contacts/routes';
import { askForReviews } from './domains/channels/guest-reviews/ask';
import { guestReviewRoutes } from './domains/channels/guest-reviews/routes';
import { countryRoutes } from './domains/catalogue/countries/routes';
import { restockShelves } from './domains/offer/availability/restock';
import { scoreProducts } from './domains/offer/availability/score-products';
import { countDashboardTotals } from './domains/console/dashboard/count-totals';
import { announcementRoutes } from './domains/console/announcements/routes';
import { reviewDeskRoutes } from './domains/console/review-desk/routes';
import { qualityRoutes } from './domains/console/quality/routes';
import { dashboardRoutes } from './domains/console/dashboard/routes';
import { addProvinces } from './domains/catalogue/destinations/provinces';
import { destinationRoutes } from './domains/catalogue/destinations/routes';
import { diagnosticRoutes } from './domains/console/diagnostics/routes';
import { addPlaceCategories } from './domains/catalogue/dictionaries/common-place-categories';
import { dictionaryRoutes } from './domains/catalogue/dictionaries/routes';
import { addLicenseRules } from './domains/suppliers/documents/license-rules';
import { remindOfExpiry } from './domains/suppliers/documents/remind-of-expiry';
import { documentRoutes } from './domains/suppliers/documents/routes';
import { eventRoutes } from './domains/offer/events/routes';
import { fetchRatesDaily } from './domains/accounting/exchange-rates/rates';
import { exchangeRateRoutes } from './domains/accounting/exchange-rates/routes';
import { warnOfOldRates } from './domains/accounting/exchange-rates/warnings';
import { featuredRoutes } from './domains/catalogue/featured-categories/routes';
import { homeRoutes } from './domains/console/home/routes';
import { listingRoutes } from './domains/offer/listings/routes';
import { manifestRoutes } from './domains/operations/manifest/routes';
import { tellOfPickUps } from './domains/booking/reservations/planned-pick-up';
import { crewRoutes } from './domains/operations/crew/routes';
import { forgetOldCrewDays } from './domains/operations/crew/sync';
import { tellOfNewTimes } from './domains/booking/reservations/retime';
import { guestMessageRoutes } from './domains/operations/guest-messages/routes';
import { retimingRoutes } from './domains/operations/retimings/routes';
import { askForDetails } from './domains/operations/uetds/ask-guests';
import { dropPassengerDetails } from './domains/operations/uetds/erase';
import { fileRuns } from './domains/operations/uetds/file-runs';
import { uetdsRoutes } from './domains/operations/uetds/routes';
import { warnOfFilings } from './domains/operations/uetds/warn';
import { runRoutes } from './domains/operations/runs/routes';
import { pickUpRoutes } from './domains/operations/pick-ups/routes';
import { mappingRoutes } from './domains/channels/mappings/routes';
import { removeMediaFiles, sweepMediaFiles } from './domains/catalogue/media/files';
import { imageRoutes } from './domains/catalogue/media/routes';
import { messageRoutes } from './domains/suppliers/messages/routes';
import { forgetOldNotifications } from './domains/messaging/notifications/notify';
import { notificationRoutes } from './domains/messaging/notifications/routes';
import { organizationRoutes } from './domains/suppliers/organizations/routes';
import { checkSmsDelivery, deliveryJobs } from './domains/messaging/outbox/deliver';
import { outboxRoutes } from './domains/messaging/outbox/routes';
import { agentAccountRoutes } from './domains/channels/agent-accounts/routes';
import { agentRoutes } from './domains/channels/agents/routes';
import { agentSaleRoutes } from './domains/booking/reservations/agent-routes';
import { pageRoutes } from './domains/channels/pages/routes';
import { forgetPartnerLogs } from './domains/channels/partners/connection-queries';
import { deliverWebhooks } from './domains/channels/partners/deliver-webhooks';
import { getYourGuideSender } from './entry/getyourguide/sender';
import { pushToResellers } from './domains/channels/reselling/pushes';
import { viatorSender } from './entry/viator/notifications';
import { resellingRoutes } from './domains/channels/reselling/routes';
import { partnerRoutes } from './domains/channels/partners/routes';
import { placeRoutes } from './domains/catalogue/places/routes';
import { chargePlans } from './domains/accounting/subscriptions/charges';
import { addUnlimitedPlan } from './domains/suppliers/plans/edit-plan';
import { planRoutes } from './domains/suppliers/plans/routes';
import { priceContractRoutes } from './domains/offer/pricing/routes';
import {
  removePrivateFile,
  sweepPrivateFiles,
} from './domains/suppliers/private-files/private-files';
import { refillSets } from './domains/channels/product-sets/refill';
import { productSetRoutes } from './domains/channels/product-sets/routes';
import { guestTypeRoutes } from './domains/offer/products/guest-type-routes';
import { packageRoutes } from './domains/offer/products/package-routes';
import { productRoutes } from './domains/offer/products/routes';
import { sectionRoutes } from './domains/offer/products/section-routes';
import { resourceRoutes } from './domains/offer/resources/routes';
import { allotmentRoutes } from './domains/offer/quota/allotment-routes';
import { announceReleases } from './domains/offer/quota/announce-releases';
import { quotaContractRoutes } from './domains/offer/quota/routes';
import { paymentRoutes } from './domains/booking/reservations/payment-routes';
import { rebookingRoutes } from './domains/booking/reservations/rebooking-routes';
import { sendReminders } from './domains/booking/reservations/reminders';
import { reservationRoutes } from './domains/booking/reservations/routes';
import { sweepLapsed } from './domains/booking/reservations/sweep-lapsed';
import { saleRoutes } from './domains/offer/availability/routes';
import { savedViewRoutes } from './domains/console/saved-views/routes';
import { staffRoutes } from './domains/suppliers/staff/routes';
import { statementRoutes } from './domains/accounting/statements/routes';
import { payoutRoutes } from './domains/accounting/payouts/routes';
import { reconciliationRoutes } from './domains/console/reconciliation/routes';
import { templateRoutes } from './domains/messaging/templates/routes';
import { taxRoutes } from './domains/accounting/tax/routes';
import { cashRoutes } from './domains/payments/cash/routes';
import { terminalRoutes } from './domains/payments/terminals/routes';
import { transactionRoutes } from './domains/payments/transactions/routes';
import { checkCharges, sendRefunds } from './domains/payments/transactions/due-cards';
import { translationRoutes } from './domains/catalogue/translation/routes';
import { addMarketplace } from './domains/channels/websites/edit-website';
import { offSaleRoute } from './domains/channels/off-sale/routes';
import { forgetWaitingEntries } from './domains/channels/waiting-lists/erase';
import { offerSeats } from './domains/channels/waiting-lists/offer-seats';
import { waitingListRoutes } from './domains/channels/waiting-lists/routes';
import { websiteRoutes } from './domains/channels/websites/routes';
import { widgetRoutes } from './domains/channels/widgets/routes';
import type { Job, Transaction } from './platform/context';
import type { Route } from './platform/http/route';
import { closeKeyRoute, forgetOldKeys } from './platform/idempotency';
import { indexHistory } from './domains/console/audit/history-index';
import { countListChanges } from './platform/list-totals';
import { forgetOldAttempts } from './platform/throttle';
import { departureCancellationRoutes } from './domains/operations/departure-cancellations/routes';
import { runCancellations } from './domains/operations/departure-cancellations/run';
import { draftOrganizationRoute } from './domains/suppliers/staff/draft-organization';
import { duplicateRoute } from './domains/offer/product-editor/duplicate-product';
import { productTemplateRoutes } from './domains/offer/product-templates/routes';
import { withSheets } from './entry/exports/lists';
import { withTotals } from './entry/totals/routes';
import { manifestSheetRoute } from './entry/exports/manifest';
import { organizationDataRoute } from './entry/exports/organization-data';
import { runImports, runLongImports } from './entry/imports/job';
import { importRoutes } from './entry/imports/routes';
import { forgetImports } from './entry/imports/stored';
import { backupRoute } from './domains/console/backups/routes';
import { packageActionRoutes } from './domains/offer/product-editor/package-actions';
import { personalDataRoutes } from './entry/personal-data/routes';
import { reviewRoutes } from './domains/console/organization-review/review';
import { forgetVisitors } from './domains/booking/reservations/visitor-marks';
import { subscriptionRoutes } from './domains/accounting/subscriptions/subscribe';
import { attachmentsFor } from './domains/booking/vouchers/attachments';
import { promoCodeRoutes } from './domains/booking/promo-codes/routes';

/** Every route of the API, under its heading in the API docs. */
const ownRoutes: Record<string, Route[]> = {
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
    ...productTemplateRoutes,
    ...pickUpRoutes,
    ...runRoutes,
    ...retimingRoutes,
    ...guestMessageRoutes,
    ...packageActionRoutes,
    ...sectionRoutes,
    ...guestTypeRoutes,
    ...packageRoutes,
  ],
  'Price and quota': [...priceContractRoutes, ...quotaContractRoutes, ...saleRoutes],
  Resources: resourceRoutes,
  Marketplace: [...listingRoutes, ...productSetRoutes],
  'Agents’ accounts': agentAccountRoutes,
  Agents: [...agentRoutes, ...agentSaleRoutes, ...allotmentRoutes],
  Websites: [...websiteRoutes, ...pageRoutes, ...widgetRoutes, offSaleRoute],
  'Guest reviews': guestReviewRoutes,
  Contacts: [...contactRoutes, ...personalDataRoutes],
  'Promo codes': promoCodeRoutes,
  Reservations: [
    ...reservationRoutes,
    ...paymentRoutes,
    ...rebookingRoutes,
    ...departureCancellationRoutes,
    ...savedViewRoutes,
  ],
  'Waiting lists': waitingListRoutes,
  'Agents’ portal': [...agentPeopleRoutes, ...agentPortalRoutes],
  Manifest: manifestRoutes,
  'Drivers and guides': crewRoutes,
  'U-ETDS': uetdsRoutes,
  Partners: [...partnerRoutes, ...resellingRoutes, ...mappingRoutes, ...apiKeyRoutes],
  'Banks and terminals': [...bankRoutes, ...binRoutes, ...terminalRoutes, ...exchangeRateRoutes],
  'Transactions and statements': [...transactionRoutes, ...statementRoutes],
  'Payout runs': [...payoutRoutes, ...reconciliationRoutes],
  'Cash and tax': [...cashRoutes, ...taxRoutes],
  Spreadsheets: [
    ...importRoutes,
    manifestSheetRoute,
    organizationDataRoute(() => Object.values(routes).flat()),
  ],
  'Review desk': reviewDeskRoutes,
  'Supplier quality': [...qualityRoutes, ...announcementRoutes],
  Home: [...homeRoutes, ...dashboardRoutes, ...notificationRoutes],
  System: [auditRoute, ...outboxRoutes, ...diagnosticRoutes, backupRoute, closeKeyRoute],
};

export const routes: Record<string, Route[]> = withSheets(withTotals(ownRoutes));

export const jobs: Job<never>[] = [
  ...deliveryJobs(attachmentsFor),
  checkSmsDelivery,
  remindOfExpiry,
  removePrivateFile,
  sweepPrivateFiles,
  sweepLapsed,
  announceReleases,
  offerSeats,
  forgetWaitingEntries,
  sendReminders,
  runCancellations,
  tellOfPickUps,
  tellOfNewTimes,
  fileRuns,
  warnOfFilings,
  askForDetails,
  askForReviews,
  dropPassengerDetails,
  checkCharges,
  sendRefunds,
  chargePlans,
  fetchRatesDaily,
  warnOfOldRates,
  deliverWebhooks,
  pushToResellers({ GETYOURGUIDE: getYourGuideSender, VIATOR: viatorSender }),
  forgetPartnerLogs,
  runImports,
  runLongImports,
  forgetImports,
  refillSets,
  countDashboardTotals,
  restockShelves,
  scoreProducts,
  forgetVisitors,
  countListChanges,
  indexHistory,
  removeMediaFiles,
  sweepMediaFiles,
  forgetExpiredSessions,
  forgetOldAttempts,
  forgetOldKeys,
  forgetOldCrewDays,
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
