import { and, type Column, eq, getTableColumns, getTableName, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import {
  type Ability,
  abilityFrom,
  type AbilityRule,
  type Member,
  type WorkedFor,
  NOT_FOR_KEYS,
  rulesFor,
} from '../../shared/permissions';
import type { Scope } from './db/scope';
import { forbidden } from './refusal';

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
  /**
   * Set when the caller is an API key. `id` and `name` are then the key's, and no account exists.
   */
  isKey?: true;
  /** Two-step sign-in is required of this user, who has yet to set it up. */
  owesTwoStep?: true;
}

export type Actor =
  | UserActor
  | (Powers & { kind: 'anonymous' | 'system'; name?: string; isPartner?: true });

export const anonymous: Actor = {
  kind: 'anonymous',
  scope: { kind: 'public' },
  ability: abilityFrom([]),
};

const everything = abilityFrom(rulesFor({ role: 'admin', duties: ['owner'] }));

/** Kervan acting by itself, in a job or at start-up. */
export function systemActor(scope: Scope): Actor {
  return { kind: 'system', scope, ability: everything };
}

/**
 * A reseller, in the scope of the organization that connected it. It has every permission there, so
 * only the set of its protocol's routes limits what it can do.
 */
export function partnerActor(name: string, organizationId: string): Actor {
  const scope = { kind: 'organization', organizationId } as const;
  return { kind: 'system', scope, ability: everything, name, isPartner: true };
}

type Permissions = Pick<UserActor, 'rules' | 'ability'>;

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, Permissions>();

/**
 * Cached by the member's fields. These are read for each request, so a changed role holds at once.
 */
function permissionsOf(member: Member, isKey: boolean): Permissions {
  const key = JSON.stringify([member, isKey]);
  let permissions = remembered.get(key);
  if (!permissions) {
    const rules = [...rulesFor(member), ...(isKey ? NOT_FOR_KEYS : [])];
    permissions = { rules, ability: abilityFrom(rules) };
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(key, permissions);
  }
  return permissions;
}

export function keyActor({ id, name }: Pick<UserActor, 'id' | 'name'>, member: Member): UserActor {
  return {
    ...userActor({ id, name, email: '' }, member),
    ...permissionsOf(member, true),
    isKey: true,
  };
}

function scopeOf(userId: string, member: Member): Scope {
  if (member.role === 'admin') return { kind: 'unrestricted' };
  if ('agent' in member) return { kind: 'agent', userId, agent: member.agent };
  return { kind: 'organization', organizationId: member.organizationId };
}

export function userActor(
  { id, name, email }: Pick<UserActor, 'id' | 'name' | 'email'>,
  member: Member,
): UserActor {
  const scope = scopeOf(id, member);
  return { kind: 'user', id, name, email, member, scope, ...permissionsOf(member, false) };
}

/** The signed-in user. Call this only where the route's access rule admits nobody else. */
export function userOf({ actor }: { actor: Actor }): UserActor {
  if (actor.kind !== 'user') throw new Error('This needs a signed-in user');
  return actor;
}

export function userIdOf({ actor }: { actor: Actor }): string | null {
  return actor.kind === 'user' ? actor.id : null;
}

export function isAgentsPerson(actor: Actor): boolean {
  return actor.kind === 'user' && 'agent' in actor.member;
}

/** The agent that the signed-in person is working for. Anyone else is refused. */
export function agentOf({ actor }: { actor: Actor }): WorkedFor {
  const agent = actor.kind === 'user' && 'agent' in actor.member && actor.member.agent;
  if (!agent) throw forbidden();
  return agent;
}

/**
 * The one organization that the actor is confined to, if any. Callers take null to mean the platform,
 * so an agent's person never gets null: they get the supplier, or are refused.
 */
export function organizationIdOf({ actor }: { actor: Actor }): string | null {
  if (actor.scope.kind === 'agent') return agentOf({ actor }).organizationId;
  return 'organizationId' in actor.scope ? actor.scope.organizationId : null;
}

/**
 * The filter that every query on an organization's table must have. It is the first barrier between
 * organizations, and row-level security is the second. In an agent's scope it also keeps to that
 * agent's rows, where the table has such.
 */
export function owned(holder: { actor: Actor }, column: PgColumn): SQL | undefined {
  const organizationId = organizationIdOf(holder);
  if (!organizationId) return undefined;
  if (holder.actor.scope.kind !== 'agent') return eq(column, organizationId);
  const columns: Partial<Record<string, Column>> = getTableColumns(column.table);
  const agentId = getTableName(column.table) === 'agents' ? columns.id : columns.agentId;
  return and(eq(column, organizationId), agentId && eq(agentId, agentOf(holder).id));
}
