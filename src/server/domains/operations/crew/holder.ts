import { and, eq, gt } from 'drizzle-orm';
import { addDays, after, eachDate, localDateAt } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import { DELIVERED_WITHIN } from '../../../../shared/operations/crew/limits';
import { abilityFrom } from '../../../../shared/permissions';
import { type Actor, organizationIdOf, userOf } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { crewLinks } from '../../../schema/crew';
import { resources } from '../../../schema/resources';
import { hashToken } from '../../identity/accounts/tokens';

const noSuchLink = fixedMessage('crew_link_dead', {
  en: 'This link no longer works. Ask the office for a new one.',
  tr: 'Bu bağlantı artık çalışmıyor. Ofisten yenisini isteyin.',
});

/** Whoever holds the phone: a signed-in user, or someone with a link. */
export interface Holder {
  /** The user's or the link's. */
  id: string;
  /** The drivers and guides that they are. */
  resourceIds: string[];
  /** Set for a link. */
  expiresAt?: Date;
  /** In the crew's scope, which reaches only their own published runs. */
  own: Context;
  /** In the supplier's scope. Use it only on a reservation that `own` or a seal has given. */
  supplier: Context;
}

const NO_ABILITY = abilityFrom([]);

function crewActor(organizationId: string, resourceIds: string[], days: string[]): Actor {
  const scope = { kind: 'crew', organizationId, resourceIds, days } as const;
  return { kind: 'anonymous', scope, ability: NO_ABILITY };
}

/** Undefined for an admin, who is nobody's crew. */
export async function signedInHolder(context: Context): Promise<Holder | undefined> {
  const { id } = userOf(context);
  const organizationId = organizationIdOf(context);
  if (!organizationId) return undefined;
  const roles = await context.reading(({ db }) =>
    db
      .select({ id: resources.id })
      .from(resources)
      .where(and(eq(resources.userId, id), eq(resources.active, true))),
  );
  const now = context.clock.now();
  const dayAt = (moment: Date): string => localDateAt(moment, context.settings.timeZone);
  const days = eachDate(dayAt(after(now, -DELIVERED_WITHIN)), addDays(dayAt(now), 2));
  const resourceIds = roles.map((role) => role.id);
  const own = context.as(crewActor(organizationId, resourceIds, days), context.language);
  return { id, resourceIds, own, supplier: context };
}

export async function linkHolder(context: Context, token: string): Promise<Holder> {
  const [row] = await context.lookUp(({ db, now }) =>
    db
      .select({ link: crewLinks })
      .from(crewLinks)
      .innerJoin(resources, eq(resources.id, crewLinks.resourceId))
      .where(
        and(
          eq(crewLinks.tokenHash, hashToken(token)),
          gt(crewLinks.expiresAt, after(now, -DELIVERED_WITHIN)),
          eq(resources.active, true),
        ),
      ),
  );
  if (!row) throw new Refusal(404, noSuchLink);
  const { id, organizationId, resourceId, date, expiresAt } = row.link;
  const scope = { kind: 'organization', organizationId } as const;
  return {
    id,
    resourceIds: [resourceId],
    expiresAt,
    own: context.as(crewActor(organizationId, [resourceId], [date]), context.language),
    supplier: context.as({ kind: 'system', scope, ability: NO_ABILITY }, context.language),
  };
}
