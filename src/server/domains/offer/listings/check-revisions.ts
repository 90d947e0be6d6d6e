import { sql, type SQL } from 'drizzle-orm';

/** For `kervan check`: a listing has an edit just when its product is not as approved. */
export const revisionDifferences: SQL = sql`
  select format(case when edit_status is null
    then 'Product %s differs from its approved revision, and no edit waits'
    else 'Product %s is as approved, and yet has an edit' end, product_id)
  from listings
  where approved_content is not null and last_reviewed is null
    and (edit_status is null) <> (approved_content = revision_of(product_id))`;
