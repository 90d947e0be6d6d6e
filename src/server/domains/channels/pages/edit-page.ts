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
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflict, conflictAt, onConstraint } from '../../../platform/refusal';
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

/** Includes the version, because a reservation names the accepted terms by their page's version. */
function snapshot(_tx: Transaction, row: PageRow): Snapshot {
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

const pageKind: RecordKind<typeof pages> = {
  table: pages,
  lock: lockPage,
  about: (row) => aboutEntry('Page', row),
  snapshot,
  constraints: [refuseTakenSlug, refuseTakenKind],
};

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
  const row = await createRecord(tx, pageKind, {
    ...input,
    ...(await contentToStore(pageContent, input)),
    organizationId,
    status: publishingStates.initial,
  });
  return row.id;
}

export async function updatePage(tx: Transaction, id: string, input: PageInput): Promise<void> {
  await updateRecord(tx, pageKind, id, input, async (row) => {
    if (input.kind !== row.kind) await checkNotNeeded(tx, row);
    return { ...input, ...(await contentToStore(pageContent, input, row)) };
  });
}

export async function deletePage(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, pageKind, id, (row) => checkNotNeeded(tx, row));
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
