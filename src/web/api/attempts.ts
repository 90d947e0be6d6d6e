import { randomId, readSessionStorageValue } from '@mantine/hooks';
import { ONCE_ROUTES, type OnceRoute } from '../../shared/once-routes';
import { storageKey } from './storage';

/** This tab's calls that book or move money, for as long as their outcome is not known. */

export interface Attempt {
  route: OnceRoute;
  key: string;
  /** What it does, and to which record. Only an attempt with the same subject can repeat it. */
  subject: string;
}

const STORED_AS = storageKey('attempts');

const PATTERNS = ONCE_ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^${route.replace(' ', ' .*/api/v1').replace(':id', '([^/]+)')}$`),
}));

let open = readSessionStorageValue<Attempt[]>({ key: STORED_AS, defaultValue: [] });

/** They are stored so that a reload forgets none. */
function keep(attempts: Attempt[]): void {
  open = attempts;
  try {
    if (open.length === 0) sessionStorage.removeItem(STORED_AS);
    else sessionStorage.setItem(STORED_AS, JSON.stringify(open));
  } catch {
    // Where the browser blocks storage, they last until the page is left.
  }
}

/** Routes that move the same money as another: a refund by hand and one to the card, say. */
const SAME_ACTION: Partial<Record<OnceRoute, OnceRoute>> = {
  'POST /reservations/paid': 'POST /reservations',
  'POST /reservations/:id/card-refunds': 'POST /reservations/:id/tender-refunds',
  'POST /reservations/:id/collect': 'POST /reservations/:id/tenders',
};

/** A new attempt, if the request books or moves money. */
export function attemptFor({ method, url }: Request): Attempt | undefined {
  for (const { route, pattern } of PATTERNS) {
    const match = pattern.exec(`${method} ${new URL(url).pathname}`);
    if (match)
      return {
        route,
        key: randomId(randomId('')),
        subject: `${SAME_ACTION[route] ?? route} ${match[1] ?? ''}`,
      };
  }
  return undefined;
}

export function openAttemptsOn(subject: string): Attempt[] {
  return open.filter((each) => each.subject === subject);
}

export function remember(attempt: Attempt): void {
  keep([...open, attempt]);
}

export function forget({ key }: Attempt): void {
  keep(open.filter((each) => each.key !== key));
}

/** The portal's page for what an attempt made or changed, where the record has a page of its own. */
export function pageOfResult({ route }: Attempt, resultId: string): string | undefined {
  // A guide collects, and cannot open the reservation.
  if (route === 'POST /reservations/:id/collect') return undefined;
  if (route === 'POST /drawers') return `/cash/drawers/${resultId}`;
  if (route === 'POST /products/from-template') return `/products/${resultId}/first-sale`;
  const list = /^POST ((?:\/agent)?\/reservations|\/departure-cancellations)/.exec(route)?.[1];
  return list && `${list}/${resultId}`;
}
