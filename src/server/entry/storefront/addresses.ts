import { between, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { addressOf } from '../../../storefront/site';
import { type IdRange, idsNamedBy, type Paths } from '../../../storefront/slugs';
import { notFound } from '../../platform/refusal';
import type { Answer, Visit } from './visit';

/** Finds a record by the last part of its address, and leads from its other addresses to the present one. */

export function idsIn(name: string): IdRange {
  const ids = idsNamedBy(name);
  if (!ids) throw notFound();
  return ids;
}

export function isNamed(id: PgColumn, name: string): SQL {
  const { first, last } = idsIn(name);
  return between(id, first, last);
}

/** A form is taken at any of the addresses, since a redirect would lose what was posted. */
export function movedTo(paths: Paths, { site, query, form }: Visit, name: string): Answer | null {
  const path = paths[site.locale];
  return form || path.endsWith(`/${name}`)
    ? null
    : { redirect: addressOf(site, path, query), isPermanent: true };
}
