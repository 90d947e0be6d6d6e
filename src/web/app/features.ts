import { dashboard } from '../features/dashboard/feature';
import { accounts } from '../features/accounts/feature';
import { admins } from '../features/admins/feature';
import { agreements } from '../features/agreements/feature';
import { audit } from '../features/audit/feature';
import { banks } from '../features/banks/feature';
import { calendar } from '../features/calendar/feature';
import { contacts } from '../features/contacts/feature';
import { departureCancellations } from '../features/departure-cancellations/feature';
import { destinations } from '../features/destinations/feature';
import { diagnostics } from '../features/diagnostics/feature';
import { dictionaries } from '../features/dictionaries/feature';
import { documents } from '../features/documents/feature';
import { events } from '../features/events/feature';
import { exchangeRates } from '../features/exchange-rates/feature';
import { featuredCategories } from '../features/featured-categories/feature';
import { home } from '../features/home/feature';
import { imports } from '../features/imports/feature';
import { listings } from '../features/listings/feature';
import { manifest } from '../features/manifest/feature';
import { messages } from '../features/messages/feature';
import { organizationReview } from '../features/organization-review/feature';
import { organizations } from '../features/organizations/feature';
import { outbox } from '../features/outbox/feature';
import { partners } from '../features/partners/feature';
import { places } from '../features/places/feature';
import { plans } from '../features/plans/feature';
import { productEditor } from '../features/product-editor/feature';
import { productSets } from '../features/product-sets/feature';
import { products } from '../features/products/feature';
import { registration } from '../features/registration/feature';
import { reservations } from '../features/reservations/feature';
import { signIn } from '../features/sign-in/feature';
import { staff } from '../features/staff/feature';
import { statements } from '../features/statements/feature';
import { templates } from '../features/templates/feature';
import { terminals } from '../features/terminals/feature';
import { transactions } from '../features/transactions/feature';
import { websites } from '../features/websites/feature';
import type { Feature } from '../kit/feature';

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
  dashboard,
  reservations,
  manifest,
  calendar,
  departureCancellations,
  products,
  productEditor,
  destinations,
  featuredCategories,
  places,
  events,
  imports,
  dictionaries,
  organizations,
  organizationReview,
  messages,
  staff,
  documents,
  agreements,
  plans,
  listings,
  websites,
  productSets,
  contacts,
  transactions,
  statements,
  terminals,
  banks,
  exchangeRates,
  partners,
  accounts,
  admins,
  audit,
  templates,
  outbox,
  diagnostics,
  registration,
];

export const REDIRECTS: Record<string, string> = {
  '/account': '/account/profile',
  '/pages/user-profile': '/account/profile',
  '/pages/account-settings': '/account/account',
};
