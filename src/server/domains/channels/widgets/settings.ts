import { eq, isNull, or, sql } from 'drizzle-orm';
import type { Widget, WidgetInput } from '../../../../shared/channels/widgets/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { type RecordKind, updateRecord } from '../../../platform/edit-record';
import { alphabetical } from '../../../platform/lists';
import { created } from '../../../platform/records';
import { found, invalidAt } from '../../../platform/refusal';
import { websites } from '../../../schema/websites';
import { widgets } from '../../../schema/widgets';
import { findOrganization } from '../../suppliers/organizations/record';

/** These need the unrestricted scope, since no supplier's reaches the marketplace. */

const notTheirWebsite = fixedMessage('unknown_website', {
  en: 'Choose one of your own websites, or the marketplace.',
  tr: 'Kendi web sitelerinizden birini veya pazar yerini seçin.',
});

export async function getWidget(tx: Transaction, organizationId: string): Promise<Widget> {
  const { id } = await findOrganization(tx, organizationId);
  const [row] = await tx.db.select().from(widgets).where(eq(widgets.organizationId, id));
  const isMarketplace = isNull(websites.organizationId);
  return {
    ...(row ?? { websiteId: null, origins: [], version: 1 }),
    websites: await tx.db
      .select({
        id: websites.id,
        name: websites.name,
        locales: websites.locales,
        isMarketplace: sql<boolean>`${isMarketplace}`,
        isLive: sql<boolean>`(select is_live from find_website(websites.id, null, null))`,
      })
      .from(websites)
      .where(or(eq(websites.organizationId, id), isMarketplace))
      .orderBy(isMarketplace, alphabetical(websites.name)),
  };
}

export async function setWidget(
  tx: Transaction,
  organizationId: string,
  { version, ...fields }: WidgetInput,
): Promise<void> {
  const { name } = await findOrganization(tx, organizationId);
  const { websites: choices } = await getWidget(tx, organizationId);
  if (!choices.some(({ id }) => id === fields.websiteId))
    throw invalidAt('websiteId', notTheirWebsite);

  const kind: RecordKind<typeof widgets> = {
    table: widgets,
    about: ({ id }) => ({ subject: 'Widget', id, name, organizationId }),
    snapshot: (_, { websiteId, origins }) => ({
      website: choices.find(({ id }) => id === websiteId)?.name,
      origins,
    }),
    lock: async ({ db }, id) =>
      found(await db.select().from(widgets).where(eq(widgets.organizationId, id)).for('update')),
  };
  await tx.db
    .insert(widgets)
    .values({ organizationId, origins: [], ...created(tx) })
    .onConflictDoNothing();
  await updateRecord(tx, kind, organizationId, { version }, () => fields);
}
