import { sql } from 'drizzle-orm';
import { type PrivatePage, readPrivatePath } from '../../domains/messaging/links/links';
import { systemActor } from '../../platform/actor';
import { rowsOf } from '../../platform/db/rows';
import { notFound } from '../../platform/refusal';
import { reservationIdIn } from './booking-link';
import type { Handler } from './visit';

/** The pages that need more than the public scope, and what each gets instead. */

/** For a guest's signed link: the scope of the supplier whose reservation or card payment it names. */
export function inSuppliersScope(page: PrivatePage, handler: Handler): Handler {
  return async (visit, token) => {
    const { context, website } = visit;
    const value = readPrivatePath(context, page, token);
    const recordId = page === 'book' ? reservationIdIn(value) : value;
    const [row] = await context.transaction(({ db }) =>
      rowsOf<{ id: string | null }>(db, sql`select supplier_of(${recordId}) as id`),
    );
    if (!row?.id || (website.organizationId ?? row.id) !== row.id) throw notFound();
    return handler({ ...visit, context: visit.contextOf(row.id) }, token);
  };
}

/**
 * For a form that adds or changes a contact: its POST writes as the website's owner. The marketplace's
 * contacts are the platform's, which no restricted role reaches. These pages show no stored record.
 */
export function writingAsOwner(handler: Handler): Handler {
  return (visit, parameter) => {
    if (!visit.form) return handler(visit, parameter);
    const { organizationId } = visit.website;
    const context = organizationId
      ? visit.contextOf(organizationId)
      : visit.context.as(systemActor({ kind: 'unrestricted' }), 'en');
    return handler({ ...visit, context }, parameter);
  };
}
