import { dashboard } from '../domains/console/dashboard/feature';
import { accounts } from '../domains/identity/accounts/feature';
import { admins } from '../domains/identity/admins/feature';
import { agentPortal } from '../domains/channels/agent-portal/feature';
import { agreements } from '../domains/suppliers/agreements/feature';
import { agentAccounts } from '../domains/channels/agent-accounts/feature';
import { resources } from '../domains/offer/resources/feature';
import { agents } from '../domains/channels/agents/feature';
import { announcements } from '../domains/console/announcements/feature';
import { reviewDesk } from '../domains/console/review-desk/feature';
import { quality } from '../domains/console/quality/feature';
import { audit } from '../domains/console/audit/feature';
import { banks } from '../domains/payments/banks/feature';
import { calendar } from '../domains/offer/calendar/feature';
import { cash } from '../domains/payments/cash/feature';
import { guestReviews } from '../domains/channels/guest-reviews/feature';
import { contacts } from '../domains/channels/contacts/feature';
import { departureCancellations } from '../domains/operations/departure-cancellations/feature';
import { destinations } from '../domains/catalogue/destinations/feature';
import { diagnostics } from '../domains/console/diagnostics/feature';
import { dictionaries } from '../domains/catalogue/dictionaries/feature';
import { documents } from '../domains/suppliers/documents/feature';
import { events } from '../domains/offer/events/feature';
import { exchangeRates } from '../domains/accounting/exchange-rates/feature';
import { featuredCategories } from '../domains/catalogue/featured-categories/feature';
import { settings } from '../domains/console/settings/feature';
import { home } from '../domains/console/home/feature';
import { imports } from '../domains/console/imports/feature';
import { listings } from '../domains/offer/listings/feature';
import { crew } from '../domains/operations/crew/feature';
import { uetds } from '../domains/operations/uetds/feature';
import { manifest } from '../domains/operations/manifest/feature';
import { messages } from '../domains/suppliers/messages/feature';
import { organizationReview } from '../domains/console/organization-review/feature';
import { organizations } from '../domains/suppliers/organizations/feature';
import { outbox } from '../domains/messaging/outbox/feature';
import { partners } from '../domains/channels/partners/feature';
import { payouts } from '../domains/accounting/payouts/feature';
import { places } from '../domains/catalogue/places/feature';
import { plans } from '../domains/suppliers/plans/feature';
import { productEditor } from '../domains/offer/product-editor/feature';
import { productSets } from '../domains/channels/product-sets/feature';
import { productTemplates } from '../domains/offer/product-templates/feature';
import { products } from '../domains/offer/products/feature';
import { reconciliation } from '../domains/console/reconciliation/feature';
import { registration } from '../domains/suppliers/registration/feature';
import { reservations } from '../domains/operations/reservation-page/feature';
import { retimings } from '../domains/operations/retimings/feature';
import { guestMessages } from '../domains/operations/guest-messages/feature';
import { runs } from '../domains/operations/runs/feature';
import { signIn } from '../domains/identity/sign-in/feature';
import { staff } from '../domains/suppliers/staff/feature';
import { statements } from '../domains/accounting/statements/feature';
import { templates } from '../domains/messaging/templates/feature';
import { terminals } from '../domains/payments/terminals/feature';
import { transactions } from '../domains/payments/transactions/feature';
import { waitingLists } from '../domains/channels/waiting-lists/feature';
import { websites } from '../domains/channels/websites/feature';
import { widgets } from '../domains/channels/widgets/feature';
import type { Feature } from '../kit/feature';
import { promoCodes } from '../domains/booking/promo-codes/feature';

const notAuthorized: Feature = {
  routes: ['/not-authorized', '/pages/misc/not-authorized'].map((path) => ({
    path,
    title: { en: 'Not authorized', tr: 'Yetkiniz yok' },
    access: 'public',
    layout: 'blank',
    page: async () => (await import('./not-authorized')).NotAuthorized,
  })),
};

/** Within a group, the navigation keeps this order. */
export const FEATURES: Feature[] = [
  signIn,
  notAuthorized,
  home,
  agentPortal,
  dashboard,
  reviewDesk,
  reservations,
  runs,
  crew,
  manifest,
  uetds,
  calendar,
  departureCancellations,
  retimings,
  guestMessages,
  agents,
  resources,
  agentAccounts,
  products,
  productEditor,
  productTemplates,
  destinations,
  featuredCategories,
  places,
  events,
  imports,
  dictionaries,
  organizations,
  organizationReview,
  messages,
  announcements,
  quality,
  staff,
  documents,
  agreements,
  plans,
  listings,
  websites,
  widgets,
  productSets,
  contacts,
  guestReviews,
  waitingLists,
  cash,
  transactions,
  statements,
  payouts,
  reconciliation,
  terminals,
  banks,
  promoCodes,
  exchangeRates,
  partners,
  accounts,
  admins,
  audit,
  templates,
  outbox,
  diagnostics,
  settings,
  registration,
];

export const REDIRECTS: Record<string, string> = {
  '/account': '/account/profile',
  '/pages/user-profile': '/account/profile',
  '/pages/account-settings': '/account/account',
};
