import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../platform/db/engine';
import { rowsOf } from '../../../platform/db/rows';

/** The check does not migrate, so listings may have no revisions yet. */
export async function hasRevisions(db: Db): Promise<boolean> {
  return (await rowsOf(db, sql`select where to_regproc('revision_of') is not null`)).length > 0;
}

/** For `kervan check`: a listing has an edit just when its product is not as approved. */
export const revisionDifferences: SQL = sql`
  select format(case when edit_status is null
    then 'Product %s differs from its approved revision, and no edit waits'
    else 'Product %s is as approved, and yet has an edit' end, product_id)
  from listings
  where approved_content is not null and last_reviewed is null
    and (edit_status is null) <> (approved_content = revision_of(product_id))`;
