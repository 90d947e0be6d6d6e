import { and, eq, sql, type SQL } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import { id as anId } from '../../../../shared/fields';
import type { Transaction } from '../../../platform/context';
import { endingWith } from '../../../platform/db/ending-with';
import { followedOptions, type Told } from '../../../schema/partners';
import type { Reseller } from './requests';

/** A reseller hears only of the options that it has asked about. Kervan keeps what it knows of each. */

/** What is stored, with these dates laid over it, and without the days that are over in every zone. */
function toldWith(news: Told, now: Date): SQL {
  const since = after(now, -2 * DAY)
    .toISOString()
    .slice(0, 10);
  return sql`(select coalesce(jsonb_object_agg(key, value), '{}')
    from jsonb_each(followed_options.told || ${JSON.stringify(news)}::text::jsonb) where key >= ${since})`;
}

/** `told` is what the reseller has just read. One statement, which writes nothing if nothing is new. */
export async function follow(
  { context, connection: { id, organizationId } }: Reseller,
  packageIds: string[],
  told: Told = {},
): Promise<void> {
  const ids = `{${packageIds.filter((each) => anId.safeParse(each).success).join()}}`;
  const news = sql`${JSON.stringify(told)}::text::jsonb`;
  await context.lookUp(({ db, now }) =>
    db.execute(sql`insert into followed_options (organization_id, connection_id, package_id, told)
      select organization_id, ${id}::uuid, id, ${news} from packages
      where organization_id = ${organizationId} and id = any (${ids}::text::uuid[]) and not exists (
        select from followed_options known
        where connection_id = ${id} and package_id = packages.id and known.told || ${news} = known.told)
      order by id
      on conflict (connection_id, package_id) do update set told = ${toldWith(told, now)}`),
  );
}

function isFollowed({ connection }: Reseller, packageId: string): SQL | undefined {
  return and(
    eq(followedOptions.connectionId, connection.id),
    eq(followedOptions.packageId, packageId),
  );
}

export async function remember(reseller: Reseller, packageId: string, told: Told): Promise<void> {
  await reseller.context.transaction((tx) =>
    endingWith(tx, () =>
      tx.db
        .update(followedOptions)
        .set({ told: toldWith(told, tx.now) })
        .where(isFollowed(reseller, packageId))
        .execute(),
    ),
  );
}

export async function unfollow(reseller: Reseller, packageId: string): Promise<void> {
  await reseller.context.transaction(({ db }) =>
    db.delete(followedOptions).where(isFollowed(reseller, packageId)),
  );
}

export async function unfollowAll({ db }: Transaction, connectionId: string): Promise<void> {
  await db.delete(followedOptions).where(eq(followedOptions.connectionId, connectionId));
}
