import { eq, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import {
  abilityFrom,
  rulesFor,
  type Ability,
  type AbilityRule,
  type Member,
} from '../../shared/permissions';
import type { Scope } from './db/scope';

interface Powers {
  scope: Scope;
  ability: Ability;
}

export interface UserActor extends Powers {
  kind: 'user';
  id: string;
  name: string;
  email: string;
  member: Member;
  rules: AbilityRule[];
}

export type Actor = UserActor | (Powers & { kind: 'anonymous' | 'system' });

export const anonymous: Actor = {
  kind: 'anonymous',
  scope: { kind: 'public' },
  ability: abilityFrom([]),
};

const everything = abilityFrom(rulesFor({ role: 'admin' }));

/** Kervan acting by itself, in a job or at start-up. */
export function systemActor(scope: Scope): Actor {
  return { kind: 'system', scope, ability: everything };
}

export function userActor(
  { id, name, email }: Pick<UserActor, 'id' | 'name' | 'email'>,
  member: Member,
): UserActor {
  const rules = rulesFor(member);
  const scope: Scope =
    member.role === 'admin'
      ? { kind: 'unrestricted' }
      : { kind: 'organization', organizationId: member.organizationId };
  return { kind: 'user', id, name, email, member, rules, scope, ability: abilityFrom(rules) };
}

/** The signed-in user, in code that a route's access rule keeps from everyone else. */
export function userOf({ actor }: { actor: Actor }): UserActor {
  if (actor.kind !== 'user') throw new Error('This needs a signed-in user');
  return actor;
}

export function userIdOf({ actor }: { actor: Actor }): string | null {
  return actor.kind === 'user' ? actor.id : null;
}

/** The one organization that the actor is confined to, if any. */
export function organizationIdOf({ actor }: { actor: Actor }): string | null {
  return actor.scope.kind === 'organization' ? actor.scope.organizationId : null;
}

/** The first line of tenancy: every query on an organization's table filters with this. */
export function owned(holder: { actor: Actor }, column: PgColumn): SQL | undefined {
  const organizationId = organizationIdOf(holder);
  return organizationId ? eq(column, organizationId) : undefined;
}
