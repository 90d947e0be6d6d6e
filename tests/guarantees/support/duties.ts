/**
 * Which duties share a route that the access table gives to `ADMIN`. This is written from the
 * product's rules, never taken from permissions.ts. The first pattern that matches the route's path
 * decides, and a route that none matches is for owners alone.
 */

export const DUTIES = ['onboarding', 'content', 'finance', 'support'];
const [onboarding, content, finance, support] = DUTIES;
const NONE = [];

/** Only content sees a supplier's drafts of shared records. */
const CONTENT_FIRST = [content, onboarding, finance, support];

/**
 * A pattern for the start of the path, who may GET, and who may do the rest if not the same. The
 * first duty of a list makes the whole call, so it must be one that may use the call's record.
 */
const RULES: [string, string[], string[]?][] = [
  ['auth|account|saved-views|notifications|idempotency-keys|crew/sync', DUTIES],
  ['launch|home|agent-invitations', DUTIES],
  ['audit', [finance, onboarding, content, support]],
  ['imports|import-templates', [support, content, finance]],
  ['dashboard|occupancy', [finance, support]],

  ['organizations/:id/(export|uetds-settings|crew|staff|widget)', NONE],
  ['organizations/:id/(history|contracts)|contracts', [onboarding, finance], [onboarding]],
  ['organizations/:id/quality|quality|announcements', [onboarding, support]],
  ['organizations/:id/messages|threads|messages', [onboarding, support]],
  ['organizations/:id/(documents|ban-preview|lift-preview)|documents|standard-terms', [onboarding]],
  ['organizations/:id/subscriptions|subscriptions|saas-packages', [onboarding, finance], [finance]],
  ['organizations/:id/(cash-settings|desk-rates)', [finance, support], NONE],
  ['organizations/:id/(end-of-day|sales-tax)', [finance]],
  ['staff/:id/invitation', [onboarding]],
  ['staff|organizations/:id/two-step', [onboarding, support], NONE],
  ['organizations|license-rules', DUTIES, [onboarding]],

  ['products/:id/price-contracts|price-contracts', [content, finance, support], NONE],
  ['packages/:id/day-price', [content, finance, support], NONE],
  ['products/:id/(quota-contracts|departure-changes)|quota-contracts', [content, support], NONE],
  ['products/from-template', NONE],
  ['products/:id/first-sale', [content, support]],
  ['packages/:id/departures|calendar|quotes', [content, support]],
  [
    'products|packages|guest-types|off-sale|destinations|featured-categories',
    CONTENT_FIRST,
    [content],
  ],
  ['places|events|place-categories|product-categories|product-tags', CONTENT_FIRST, [content]],
  ['listings|product-sets|product-set-items|pages|translations', [content]],
  ['guest-reviews', [content, support, onboarding], [content, support]],
  ['review-items|review-reasons|reviewers', [content, onboarding]],
  ['websites/:id/domain', [onboarding]],
  ['websites', [onboarding, content, support], [content]],

  ['statements|sales|transactions|vpos-configs|trial-payments|banks|bins', [finance]],
  ['payout-runs|payouts|paying-accounts|reconciliation', [finance]],
  ['exchange-rates|agent-accounts|agent-account-entries|agent-account-disputes', [finance]],
  ['promo-codes', [finance, support], [finance]],
  ['promo-code-trials', [support]],
  ['agents/:id/people', NONE],
  ['agents|allotments', [finance, support], NONE],

  ['reservations/:id/(ledger|payment-link|tenders|write-offs|[a-z]+-refunds|refunds)', [finance]],
  ['reservations/:id/payments', [finance, support], [finance]],
  ['reservations/:id/(option|attendance|collect)', NONE],
  ['reservations/paid', NONE],
  ['returning-guests|reservations/:id/return-trip', [support]],
  ['reservations/:id/passenger-details', NONE, [support]],
  ['reservations/:id/cancel-preview|leaving-products|guest-messages', [support]],
  ['waiting-entries', [support]],
  ['reservations', [finance, support], [support]],
  ['departure-cancellations|contacts|personal-data|resources/:id/erase|manifest', [support]],
];

export function dutiesOf({ method, url }) {
  const [, readers = NONE, writers = readers] =
    RULES.find(([start]) => new RegExp(`^/api/v1/(${start})(/|$)`).test(url)) ?? [];
  return method === 'GET' ? readers : writers;
}
