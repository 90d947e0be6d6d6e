import { eq } from 'drizzle-orm';
import {
  pageContent,
  type NewPageInput,
  type PageInput,
} from '../../../../shared/channels/pages/schemas';
import {
  publishingStates,
  type PublishingAction,
} from '../../../../shared/channels/websites/states';
import { fixedMessage } from '../../../../shared/message';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflict, conflictAt, found, onConstraint } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { pages, type PageRow } from '../../../schema/websites';
import { aboutEntry } from '../../catalogue/dictionaries/dictionary';
import { findWebsite, lockWebsite } from '../websites/queries';
import { getPage } from './queries';

const slugTaken = fixedMessage('slug_taken', {
  en: 'Another page of this website has this address.',
  tr: 'Bu sitede aynı adresli başka bir sayfa var.',
});
const kindTaken = fixedMessage('legal_page_taken', {
  en: 'This website has such a page already.',
  tr: 'Bu sitede bu türden bir sayfa zaten var.',
});
const siteNeedsIt = fixedMessage('legal_page_needed', {
  en: 'A live website needs this page. Edit it, or take the website offline first.',
  tr: 'Yayındaki site için bu sayfa zorunludur. Sayfayı düzenleyin veya önce siteyi yayından kaldırın.',
});

const refuseTakenSlug = onConstraint('pages_slug_taken', () => conflictAt('slug', slugTaken));
const refuseTakenKind = onConstraint('pages_kind_taken', () => conflictAt('kind', kindTaken));

/** It has the version, by which a reservation names the terms that were accepted. */
function snapshot(row: PageRow): Snapshot {
  return {
    slug: row.slug,
    kind: row.kind,
    footerOrdinal: row.footerOrdinal,
    version: row.version,
    ...contentSnapshot(row),
  };
}

async function lockPage(tx: Transaction, id: string): Promise<PageRow> {
  await lockWebsite(tx, (await getPage(tx, id)).websiteId);
  return getPage(tx, id);
}

async function checkNotNeeded(
  tx: Transaction,
  { kind, status, websiteId }: PageRow,
): Promise<void> {
  if (
    kind !== 'CONTENT' &&
    status === 'PUBLISHED' &&
    (await findWebsite(tx, websiteId)).status === 'PUBLISHED'
  )
    throw conflict(siteNeedsIt);
}

export async function createPage(tx: Transaction, input: NewPageInput): Promise<string> {
  const { organizationId } = await lockWebsite(tx, input.websiteId);
  const values = {
    ...input,
    ...contentToStore(pageContent, input),
    ...created(tx),
    organizationId,
    status: publishingStates.initial,
  };
  const row = found(
    await tx.db
      .insert(pages)
      .values(values)
      .returning()
      .catch(refuseTakenSlug)
      .catch(refuseTakenKind),
  );
  await recordHistory(tx, aboutEntry('Page', row), { action: 'create', after: snapshot(row) });
  return row.id;
}

export async function updatePage(tx: Transaction, id: string, input: PageInput): Promise<void> {
  const before = await lockPage(tx, id);
  checkVersion(before, input);
  if (input.kind !== before.kind) await checkNotNeeded(tx, before);
  const changes = {
    ...input,
    ...contentToStore(pageContent, input, before),
    ...edited(tx, before),
  };
  const row = found(
    await tx.db
      .update(pages)
      .set(changes)
      .where(eq(pages.id, id))
      .returning()
      .catch(refuseTakenSlug)
      .catch(refuseTakenKind),
  );
  await recordHistory(tx, aboutEntry('Page', row), {
    action: 'update',
    before: snapshot(before),
    after: snapshot(row),
  });
}

export async function deletePage(tx: Transaction, id: string): Promise<void> {
  const row = await lockPage(tx, id);
  await checkNotNeeded(tx, row);
  await tx.db.delete(pages).where(eq(pages.id, id));
  await recordHistory(tx, aboutEntry('Page', row), { action: 'delete', before: snapshot(row) });
}

export const pageMachine: Machine<PageRow, PublishingAction> = {
  subject: 'Page',
  states: publishingStates,
  table: pages,
  lock: lockPage,
  about: (row) => aboutEntry('Page', row),
  async prepare(tx, row) {
    await checkNotNeeded(tx, row);
    return {};
  },
};
