import { and, eq, gt, inArray, isNotNull } from 'drizzle-orm';
import { CREW_PAGE } from '../../../../shared/crew';
import { formatDate } from '../../../../shared/format';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { CrewLinkInput, NewCrewLink } from '../../../../shared/operations/crew/schemas';
import { owned, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { recordHistories } from '../../../platform/history';
import { conflict, forbidden, found } from '../../../platform/refusal';
import { crewLinks } from '../../../schema/crew';
import { resources } from '../../../schema/resources';
import { type RunRow, runs } from '../../../schema/runs';
import { hashToken, newToken } from '../../identity/accounts/tokens';
import { lockResources } from '../../offer/resources/fleet';
import type { RunsChange } from '../runs/domain-events';
import { keptUntil } from './kept-until';

const MOST_LINKS = 10;

const hasNoRun = fixedMessage('no_published_run', {
  en: 'A link is for an active driver or guide with a published run that is not over.',
  tr: 'Bağlantı yalnızca yayınlanmış ve henüz bitmemiş bir seferi olan etkin şoför veya rehbere verilir.',
});
const tooManyLinks = fixedMessage('too_many_crew_links', {
  en: `This person has ${MOST_LINKS} links for this day. Revoke them, and then make a new one.`,
  tr: `Bu kişinin bu gün için ${MOST_LINKS} bağlantısı var. Önce onları iptal edin, sonra yenisini oluşturun.`,
});
const invitation = defineMessage<{ date: string; url: string }>('crew_link', {
  en: ({ date, url }) =>
    `Your runs for ${formatDate(date, 'en')}. Open this once while you have a signal, and it will also work without one:\n${url}`,
  tr: ({ date, url }) =>
    `${formatDate(date, 'tr')} tarihli seferleriniz. İnternet varken bir kez açın, sonra internetsiz de çalışır:\n${url}`,
});

export function publishedRuns(
  { db }: Transaction,
  organizationId: string,
  dates: string[],
): Promise<RunRow[]> {
  return db
    .select()
    .from(runs)
    .where(
      and(
        eq(runs.organizationId, organizationId),
        inArray(runs.date, dates),
        isNotNull(runs.publishedAt),
      ),
    )
    .orderBy(runs.startsAt, runs.id);
}

export function runsOf({ resourceId, date }: CrewLinkInput, among: RunRow[]): RunRow[] {
  return among.filter(
    (run) => run.date === date && [run.driverId, run.guideId].includes(resourceId),
  );
}

function expiryOf(own: RunRow[], now: Date): Date {
  return new Date(Math.max(now.getTime(), ...own.map((run) => keptUntil(run).getTime())));
}

function recordOn(tx: Transaction, own: RunRow[], action: string): Promise<void> {
  return recordHistories(
    tx,
    own.map(({ id, name, organizationId }) => [
      { subject: 'Run', id, name, organizationId },
      { action },
    ]),
  );
}

/** The person's earlier links go on working, so that sending one again cuts off no phone in the field. */
export async function makeLink(tx: Transaction, input: CrewLinkInput): Promise<NewCrewLink> {
  const { resourceId, date } = input;
  if (userOf(tx).isKey) throw forbidden();
  const { organizationId, phone, active } = found(
    await tx.db
      .select()
      .from(resources)
      .where(and(eq(resources.id, resourceId), owned(tx, resources.organizationId))),
  );
  // Nobody can take the person off the run before the link is stored.
  await lockResources(tx, organizationId);
  const own = runsOf(input, await publishedRuns(tx, organizationId, [date]));
  const expiresAt = expiryOf(own, tx.now);
  if (!active || expiresAt <= tx.now) throw conflict(hasNoRun);
  const isOpen = and(
    eq(crewLinks.resourceId, resourceId),
    eq(crewLinks.date, date),
    gt(crewLinks.expiresAt, tx.now),
  );
  if ((await tx.db.$count(crewLinks, isOpen)) >= MOST_LINKS) throw conflict(tooManyLinks);

  const token = newToken();
  const { id } = found(
    await tx.db
      .insert(crewLinks)
      .values({
        ...input,
        organizationId,
        expiresAt,
        tokenHash: hashToken(token),
        createdAt: tx.now,
      })
      .returning(),
  );
  await recordOn(tx, own, 'crew_link');
  // A browser sends what follows the # to no server, so the token is in no log.
  const url = `${tx.settings.publicUrl}${CREW_PAGE}#${token}`;
  const text = encodeURIComponent(invitation({ date, url }).text(tx.language));
  const whatsAppUrl = `https://wa.me/${phone?.replace(/\D/g, '') ?? ''}?text=${text}`;
  return { id, url, whatsAppUrl, expiresAt };
}

/** Revokes all of that person's links for that day. They deliver no more marks either. */
export async function revokeLinks(tx: Transaction, id: string): Promise<void> {
  const link = found(
    await tx.db
      .select()
      .from(crewLinks)
      .where(and(eq(crewLinks.id, id), owned(tx, crewLinks.organizationId))),
  );
  await lockResources(tx, link.organizationId);
  await tx.db
    .delete(crewLinks)
    .where(and(eq(crewLinks.resourceId, link.resourceId), eq(crewLinks.date, link.date)));
  const own = runsOf(link, await publishedRuns(tx, link.organizationId, [link.date]));
  await recordOn(tx, own, 'crew_link_revoked');
}

/** An open link lasts as long as its holder's runs, and ends for good when the last is taken away. */
export async function followRuns(tx: Transaction, { organizationId }: RunsChange): Promise<void> {
  const open = await tx.db
    .select()
    .from(crewLinks)
    .where(and(eq(crewLinks.organizationId, organizationId), gt(crewLinks.expiresAt, tx.now)));
  if (open.length === 0) return;
  const published = await publishedRuns(tx, organizationId, [
    ...new Set(open.map(({ date }) => date)),
  ]);
  for (const link of open) {
    const expiresAt = expiryOf(runsOf(link, published), tx.now);
    if (expiresAt.getTime() !== link.expiresAt.getTime())
      await tx.db.update(crewLinks).set({ expiresAt }).where(eq(crewLinks.id, link.id));
  }
}
