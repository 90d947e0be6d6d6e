import { eq } from 'drizzle-orm';
import {
  type NewWebsiteInput,
  siteContent,
  websiteFields,
  type WebsiteFields,
  type WebsiteInput,
} from '../../../../shared/channels/websites/schemas';
import {
  type PublishingAction,
  publishingStates,
} from '../../../../shared/channels/websites/states';
import { pleaseSelect } from '../../../../shared/field-messages';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
  updateWithEntry,
} from '../../../platform/edit-record';
import type { HistorySubject, Snapshot } from '../../../platform/history';
import {
  checkVersion,
  conflict,
  conflictAt,
  invalidAt,
  onConstraint,
} from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { reservations } from '../../../schema/reservations';
import { contacts, type WebsiteRow, websites } from '../../../schema/websites';
import { discardMedia } from '../../catalogue/media/edit-media';
import { notify } from '../../messaging/notifications/notify';
import { chosenOrganization } from '../../suppliers/organizations/record';
import { checkPlanAllows } from '../../suppliers/plans/limits';
import { ownHosts } from '../../messaging/links/links';
import { websiteChanged } from './domain-events';
import { choicesOf, lockWebsite, missingToGoLive } from './queries';

const slugTaken = fixedMessage('slug_taken', {
  en: 'Another website has this address.',
  tr: 'Bu adresi başka bir site kullanıyor.',
});
const domainTaken = fixedMessage('domain_taken', {
  en: 'This domain is in use.',
  tr: 'Bu alan adı kullanımda.',
});
const noDomain = fixedMessage('no_domain', {
  en: 'This website has no domain.',
  tr: 'Bu sitenin alan adı yok.',
});
const notReady = fixedMessage('not_ready_to_publish', {
  en: 'This website cannot go live yet.',
  tr: 'Bu site henüz yayına alınamaz.',
});
const mustStay = fixedMessage('website_in_use', {
  en: 'The marketplace, and a website with reservations or contacts, cannot be deleted. Take it offline instead.',
  tr: 'Pazar yeri ile rezervasyonu veya iletişim kaydı olan siteler silinemez. Bunun yerine yayından kaldırın.',
});

const notice = defineMessage<{ domain: string }>;
const NOTICES = {
  asked: notice('domain_requested', {
    en: ({ domain }) => `The domain ${domain} is waiting for approval`,
    tr: ({ domain }) => `${domain} alan adı onay bekliyor`,
  }),
  approved: notice('domain_approved', {
    en: ({ domain }) => `The domain ${domain} is approved`,
    tr: ({ domain }) => `${domain} alan adı onaylandı`,
  }),
  refused: notice('domain_refused', {
    en: ({ domain }) => `The domain ${domain} was not approved`,
    tr: ({ domain }) => `${domain} alan adı onaylanmadı`,
  }),
};

const refuseTakenSlug = onConstraint('websites_slug_taken', () => conflictAt('slug', slugTaken));
const refuseTakenDomain = onConstraint('websites_domain_taken', () => conflict(domainTaken));

function aboutWebsite({ id, name, organizationId }: WebsiteRow): HistorySubject {
  return { subject: 'Website', id, name, organizationId };
}

async function snapshot(tx: Transaction, row: WebsiteRow): Promise<Snapshot> {
  const { name, slug, domain, color, locales, currencies, licenseNumber } = row;
  const chosen = await choicesOf(tx, row);
  return {
    name,
    slug,
    domain,
    color,
    locales,
    currencies,
    licenseNumber,
    products: chosen.products?.map((each) => each.name),
    sets: chosen.sets?.map((each) => each.name),
    ...contentSnapshot(row),
  };
}

const websiteKind: RecordKind<typeof websites> = {
  table: websites,
  lock: lockWebsite,
  about: aboutWebsite,
  snapshot,
  constraints: [refuseTakenSlug, refuseTakenDomain],
};

async function checkFields(
  tx: Transaction,
  organizationId: string | null,
  input: WebsiteFields,
): Promise<void> {
  if (input.domain && ownHosts(tx.settings).includes(input.domain))
    throw conflictAt('domain', domainTaken);
  const chosen = await choicesOf(tx, { ...input, organizationId });
  if (chosen.products?.length !== input.productIds?.length)
    throw invalidAt('productIds', pleaseSelect);
  if (chosen.sets?.length !== input.setIds?.length) throw invalidAt('setIds', pleaseSelect);
}

async function tellOfDomain(
  tx: Transaction,
  { id, organizationId }: WebsiteRow,
  news: keyof typeof NOTICES,
  domain: string,
): Promise<void> {
  if (organizationId)
    await notify(tx, NOTICES[news]({ domain }), {
      audience: news === 'asked' ? 'ADMINS' : 'ORGANIZATION',
      organizationId,
      subject: 'Website',
      link: `/sales-channels/websites/${id}`,
    });
}

async function insertWebsite(
  tx: Transaction,
  organizationId: string | null,
  input: WebsiteFields,
): Promise<WebsiteRow> {
  return createRecord(tx, websiteKind, {
    ...input,
    ...(await contentToStore(siteContent, input)),
    organizationId,
    status: publishingStates.initial,
  });
}

export async function createWebsite(tx: Transaction, input: NewWebsiteInput): Promise<string> {
  const ownerId = await chosenOrganization(tx, input.organizationId);
  await checkPlanAllows(tx, ownerId, 'websites');
  await checkFields(tx, ownerId, input);
  const row = await insertWebsite(tx, ownerId, input);
  if (row.domain) await tellOfDomain(tx, row, 'asked', row.domain);
  await tx.emit(websiteChanged, row);
  return row.id;
}

export async function updateWebsite(
  tx: Transaction,
  id: string,
  input: WebsiteInput,
): Promise<void> {
  const { before, after } = await updateRecord(tx, websiteKind, id, input, async (row) => {
    await checkFields(tx, row.organizationId, input);
    return {
      ...input,
      ...(await contentToStore(siteContent, input, row)),
      domainApproved: row.domainApproved && input.domain === row.domain,
    };
  });
  if (after.domain && after.domain !== before.domain)
    await tellOfDomain(tx, after, 'asked', after.domain);
  await tx.emit(websiteChanged, after);
}

/** A domain that is refused, or whose approval is taken back, is removed from the website. */
export async function decideDomain(
  tx: Transaction,
  id: string,
  input: { approved: boolean; version: number },
): Promise<void> {
  const row = await lockWebsite(tx, id);
  checkVersion(row, input);
  if (!row.domain) throw conflict(noDomain);
  const columns = { domainApproved: input.approved, domain: input.approved ? row.domain : null };
  await updateWithEntry(tx, websiteKind, row, columns, {
    action: input.approved ? 'approve' : 'reject',
    after: { domain: row.domain },
  });
  await tellOfDomain(tx, row, input.approved ? 'approved' : 'refused', row.domain);
}

export async function deleteWebsite(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, websiteKind, id, async (row) => {
    const uses =
      (await tx.db.$count(reservations, eq(reservations.websiteId, id))) +
      (await tx.db.$count(contacts, eq(contacts.websiteId, id)));
    if (!row.organizationId || uses > 0) throw conflict(mustStay);
    await discardMedia(tx, id);
  });
}

export const websiteMachine: Machine<WebsiteRow, PublishingAction> = {
  subject: 'Website',
  states: publishingStates,
  table: websites,
  lock: lockWebsite,
  about: aboutWebsite,
  async prepare(tx, row, action) {
    const missing = action === 'publish' ? await missingToGoLive(tx, row) : [];
    if (missing.length > 0) throw conflict(notReady, missing);
    return {};
  },
};

export async function addMarketplace(tx: Transaction): Promise<void> {
  await insertWebsite(tx, null, websiteFields.parse({ name: 'Kervan', slug: 'marketplace' }));
}
