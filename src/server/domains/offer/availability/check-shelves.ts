import { sql, type SQL } from 'drizzle-orm';
import { entriesOf, TRUE_SIZES } from './restock';

/** Working out an entry's prices by day takes about 5 ms, so a large shelf is checked by a sample. */
const MOST_CHECKED_BY_DAY = 2000;

/**
 * For `kervan check`: the entries that count as current and differ from the offer. The check does
 * not know the time zone, so it leaves out what depends on which day it is: a choice among
 * currencies, and whether an agreement or a licence that begins or ends about now is in force.
 */
export function shelfDifferences(now: Date): SQL {
  const today = now.toISOString().slice(0, 10);
  const shown = sql`product_id, website_id, amount, currency, per_group, category_id, destination_id, created_at, words, words_by_locale, fee_rate, fee_share`;
  return sql`
    with outdated as (
      select unnest(outdated_on_shelf(site, ${now.toISOString()}, ${today})) as product_id, site.id as website_id
      from websites site
      union
      select product_id, website_id from shelf_entries where exchange_rates is not null
    ),
    changing as (
      select organization_id from agreements, unnest(array[in_force_from, end_date]) day
      where day between ${today}::date - 1 and ${today}::date + 1
      union
      select organization_id from licenses, unnest(array[issue_date, expiration_date]) day
      where day between ${today}::date - 1 and ${today}::date + 1
    ),
    stored as (select ${shown} from shelf_entries where amount is not null and website_id in (select id from websites)),
    offered as (
      select ${shown} from (${entriesOf(sql`select id, organization_id from products`, now, today)}) entries
      where amount is not null)
    select format('Website %s lists product %s at %s, and it is on sale at %s', website_id, product_id,
      coalesce(stored.amount || ' ' || stored.currency, 'no price'),
      coalesce(offered.amount || ' ' || offered.currency, 'no price'))
    from stored full join offered using (product_id, website_id)
    where stored is distinct from offered
      and (product_id, website_id) not in (select * from outdated)
      and ((stored.amount + offered.amount is not null
          and (stored.fee_rate, stored.fee_share) = (offered.fee_rate, offered.fee_share))
        or not exists (select from products join changing using (organization_id) where id = product_id))
    union all
    select format('Website %s has wrong prices by day for product %s', website_id, product_id)
    from unnest(array(select e from shelf_entries e order by random() limit ${MOST_CHECKED_BY_DAY})) entry
    where (product_id, website_id) not in (select * from outdated)
      and array(select kept from shelf_days kept
          where kept.product_id = entry.product_id and kept.website_id = entry.website_id order by kept)
        <> array(select due from shelf_days_of(entry, ${today}) due order by due)`;
}

export const shelfSizeDifferences = sql`
  select format('The list of website %s counts %s products, and has %s',
    website_id, coalesce(stored.entries, 0), coalesce(actual.entries, 0))
  from shelf_sizes stored full join (${TRUE_SIZES}) actual using (website_id)
  where coalesce(stored.entries, 0) <> coalesce(actual.entries, 0)`;
