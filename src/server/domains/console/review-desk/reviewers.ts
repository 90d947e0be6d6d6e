import { and, eq } from 'drizzle-orm';
import { kindsDecidedBy, type ReviewKind } from '../../../../shared/console/review-desk/rules';
import { type Ability, abilityFrom, rulesFor } from '../../../../shared/permissions';
import type { Transaction } from '../../../platform/context';
import { alphabetical } from '../../../platform/lists';
import { forbidden } from '../../../platform/refusal';
import { users } from '../../../schema/accounts';

export interface Reviewer {
  id: string;
  name: string;
  kinds: ReviewKind[];
}

function kindsOf(ability: Ability): ReviewKind[] {
  return kindsDecidedBy((action, subject) => ability.can(action, subject));
}

/** The kinds that the caller decides on, or the one that they ask for. Any other is refused. */
export function allowedKinds({ actor }: Transaction, asked?: ReviewKind): ReviewKind[] {
  const kinds = kindsOf(actor.ability).filter((kind) => kind === (asked ?? kind));
  if (kinds.length === 0) throw forbidden();
  return kinds;
}

/** The admins who can sign in, each with the kinds that their duties let them decide on now. */
export async function loadReviewers({ db }: Transaction): Promise<Reviewer[]> {
  const admins = await db
    .select({ id: users.id, name: users.name, duties: users.duties })
    .from(users)
    .where(and(eq(users.role, 'admin'), eq(users.status, 'ACTIVE')))
    .orderBy(alphabetical(users.name), users.id);
  return admins.map(({ id, name, duties }) => ({
    id,
    name,
    kinds: kindsOf(abilityFrom(rulesFor({ role: 'admin', duties }))),
  }));
}

export async function reviewersOf(tx: Transaction, kind: ReviewKind): Promise<Reviewer[]> {
  allowedKinds(tx, kind);
  return (await loadReviewers(tx)).filter(({ kinds }) => kinds.includes(kind));
}
