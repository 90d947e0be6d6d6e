import { sql, type SQL } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import { LOCALES } from '../../../../shared/language';
import { RANKING } from '../../../../shared/offer/availability/ranking';
import type { Job, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { uuidArray } from '../../../platform/db/uuid-array';
import { productScores, shelfEntries } from '../../../schema/shelves';
import { takeTurn } from './restock';

/** Stores the scores of the recommended order. It only reads reservations, so no sale waits for it. */

const AT_ONCE = 1000;

const figure = (value: number): SQL => sql.raw(`${value}::float8`);

/** From 0 to 1, in five equal parts. */
function completeness(content: SQL, language: SQL, pictures: SQL): SQL {
  const texts = sql`coalesce(${content} -> ${language}, '{}')`;
  const languages = sql`jsonb_array_length(jsonb_path_query_array(${content}, '$.*.summary'))`;
  return sql`((${texts} ? 'summary')::integer + (${texts} ? 'fullDescription')::integer
    + (${texts} ?| '{highlights,inclusions}')::integer
    + least(${pictures} / ${figure(RANKING.pictures)}, 1) + ${languages} / ${figure(LOCALES.length)}) / 5`;
}

function score(bookings: SQL, onMarketplace: boolean, complete: SQL): SQL {
  const { weights, mostBookings, prior } = RANKING;
  const stars = sql`coalesce((
    select (rated.sum + ${figure(prior.count * prior.stars)}) / (rated.count + ${figure(prior.count)})
    from product_ratings rated where rated.product_id = p.id and rated.on_marketplace = ${onMarketplace}
  ), ${figure(prior.stars)})`;
  return sql`round(10 * (
    ${figure(weights.bookings)} * least(ln(1 + ${bookings}::float8) / ln(1 + ${figure(mostBookings)}), 1)
    + ${figure(weights.rating)} * (${stars} - 1) / 4
    + ${figure(weights.completeness)} * coalesce(${complete}, 0)))::integer`;
}

/**
 * The marketplace counts only its own bookings and the approved revision, since a supplier can enter
 * any number of reservations at its desk. A trip in the period is a bound that an index can use.
 */
function scoresOf(ids: SQL, since: string): SQL {
  const approved = completeness(
    sql`approved.content`,
    sql`approved."contentLanguage"`,
    sql`jsonb_array_length(approved.images)`,
  );
  const own = completeness(
    sql`p.content`,
    sql`p.content_language`,
    sql`(select count(*) from media where owner_id = p.id and kind = 'IMAGE')`,
  );
  return sql`select p.id, ${score(sql`booked.on_marketplace`, true, approved)}, ${score(sql`booked.anywhere`, false, own)}
    from products p
    left join listings l on l.product_id = p.id
    left join lateral jsonb_to_record(l.approved_content) approved (content jsonb, "contentLanguage" text, images jsonb) on true
    cross join lateral (
      select count(*) filter (where channel = 'MARKETPLACE') as on_marketplace, count(*) as anywhere from reservations
      where product_id = p.id and last_entry_at >= ${since} and created_at >= ${since} and status = 'CONFIRMED') booked
    where p.id = any (${ids})`;
}

/** Scores the products that follow an id. It gives the last one's id, unless none is left. */
async function scoreSome({ db, now }: Transaction, previous: string): Promise<string | undefined> {
  const batch = await rowsOf<{ id: string }>(
    db,
    sql`select id from products where id > ${previous} and status = 'PUBLISHED' order by id limit ${AT_ONCE}`,
  );
  const ids = uuidArray(batch.map(({ id }) => id));
  await db.execute(takeTurn);
  await db.execute(sql`insert into ${productScores} as kept
    ${scoresOf(ids, after(now, -RANKING.days * DAY).toISOString())}
    on conflict (product_id) do update set on_marketplace = excluded.on_marketplace, on_own_site = excluded.on_own_site
    where (kept.on_marketplace, kept.on_own_site) <> (excluded.on_marketplace, excluded.on_own_site)`);
  const due = sql`case when w.organization_id is null then s.on_marketplace else s.on_own_site end`;
  await db.execute(sql`update ${shelfEntries} e set score = ${due} from product_scores s, websites w
    where e.product_id = any (${ids}) and s.product_id = e.product_id and w.id = e.website_id and e.score <> ${due}`);
  return batch[AT_ONCE - 1]?.id;
}

export const scoreProducts: Job<null> = {
  name: 'score-products',
  schedule: '20 * * * *',
  async run(context) {
    let last: string | undefined = '00000000-0000-0000-0000-000000000000';
    while (last) {
      const previous: string = last;
      last = await context.paced(() => context.unrestricted((tx) => scoreSome(tx, previous)));
    }
    await context.unrestricted(({ db }) =>
      db.execute(
        sql`delete from ${productScores} where not exists (select from products where id = product_id)`,
      ),
    );
  },
};
