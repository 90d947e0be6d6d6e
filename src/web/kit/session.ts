import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { del } from 'idb-keyval';
import { useSyncExternalStore } from 'react';
import { abilityFrom, type AbilityRule, type Action, type Subject } from '../../shared/permissions';
import { api, bodyOf, onForbidden, type Schemas } from '../api/client';
import { queryClient } from '../api/query-client';
import {
  ABILITY_RULES_KEY,
  CREW_ACCOUNT_KEY,
  readStored,
  storageKey,
  writeStored,
} from '../api/storage';

export type Me = Schemas['Me'];

type Can = (action: Action, subject: Subject) => boolean;

/** Rules that are absent or damaged allow nothing. */
function checkerFrom(storedRules: string | null): Can {
  try {
    const ability = abilityFrom(JSON.parse(storedRules ?? '[]') as AbilityRule[]);
    return (action, subject) => ability.can(action, subject);
  } catch {
    return () => false;
  }
}

let rules = readStored(ABILITY_RULES_KEY);
let checker = checkerFrom(rules);
const rulesListeners = new Set<() => void>();

function storeRules(next: string | null): void {
  writeStored(ABILITY_RULES_KEY, next);
  if (next === rules) return;
  rules = next;
  checker = checkerFrom(next);
  for (const listener of rulesListeners) listener();
}

export function onRulesChange(listener: () => void): () => void {
  rulesListeners.add(listener);
  return () => rulesListeners.delete(listener);
}

/** This only decides what the portal shows. The server enforces the permissions. */
export function can(action: Action, subject: Subject): boolean {
  return checker(action, subject);
}

/** `can`, for a component, which is redrawn when the rules change. */
export function useCan(): Can {
  return useSyncExternalStore(onRulesChange, () => checker);
}

const meQuery = queryOptions({
  queryKey: ['me'],
  queryFn: async (): Promise<Me> => {
    const me = await bodyOf(api.GET('/api/v1/auth/me'));
    // A reply that arrives after the user has signed out must not be stored.
    if (!isSignedIn()) return me;
    storeRules(JSON.stringify(me.rules));
    // From here on every call names the agent, so none goes to another supplier if this one closes.
    if (me.agentId && !readStored('agent')) writeStored('agent', me.agentId);
    return me;
  },
  staleTime: 60_000,
  refetchOnWindowFocus: 'always',
  refetchInterval: 60_000,
});

export function loadMe(): Promise<Me> {
  return queryClient.ensureQueryData(meQuery);
}

/**
 * Reads the user's role again. A promotion causes no refused call, so the portal has to ask. If the
 * server cannot be reached, the last answer stays.
 */
export function refreshMe(): Promise<void> {
  return queryClient.refetchQueries({ queryKey: meQuery.queryKey }, { cancelRefetch: false });
}

/** The signed-in user, whom the guard of any route that needs one has already loaded. */
export function useMe(): Me {
  return useSuspenseQuery(meQuery).data;
}

export function isSignedIn(): boolean {
  return Boolean(readStored('token'));
}

export function startSession(token: string): void {
  queryClient.removeQueries({ queryKey: meQuery.queryKey });
  storeRules(null);
  writeStored('agent', null);
  writeStored('token', token);
}

/** For an agent's person. The portal is loaded afresh, so that nothing of the last supplier stays. */
export function workFor(agentId: string): void {
  writeStored('agent', agentId);
  location.assign('/access-control');
}

/** Forgets the user first, so that an unreachable server cannot keep anyone signed in here. */
export async function endSession(): Promise<void> {
  const token = readStored('token');
  writeStored('token', null);
  writeStored('agent', null);
  writeStored(ABILITY_RULES_KEY, null);
  queryClient.clear();
  try {
    await del(CREW_ACCOUNT_KEY);
  } catch {
    // A browser that blocks IndexedDB has kept nothing there.
  }
  if (!token) return;

  const headers = { Authorization: `Bearer ${token}` };
  // A token that is refused has been revoked already.
  await api.POST('/api/v1/auth/logout', { headers, ignoreToken: true }).catch(() => undefined);
}

/**
 * Updates this tab when the user's role changes, and when another tab signs in, signs out or
 * switches to another supplier.
 */
export function followSession(): void {
  onForbidden(() => {
    if (queryClient.isFetching(meQuery) === 0) void queryClient.invalidateQueries(meQuery);
  });
  window.addEventListener('storage', ({ key, oldValue }) => {
    const isSwitch = key === storageKey('agent') && oldValue !== null;
    if (isSwitch || key === storageKey('token') || key === null) location.reload();
  });
  // The browser's back button can restore a cached page, with the records that it showed.
  window.addEventListener('pageshow', ({ persisted }) => {
    const me = persisted && queryClient.getQueryData(meQuery.queryKey);
    if (me && (!isSignedIn() || me.agentId !== readStored('agent'))) location.reload();
  });
}
