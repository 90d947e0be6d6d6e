import { notFound, redirect, type ParsedLocation } from '@tanstack/react-router';
import type { Access, FeatureRoute, ParamRule } from '../kit/feature';
import { can, isSignedIn, loadMe, refreshMe } from '../kit/session';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

function obeys(value: string, rule: ParamRule): boolean {
  if (typeof rule !== 'string') return rule.includes(value);
  return UUID.test(value) || (rule === 'idOrNew' && value === 'new');
}

export function checkParams(route: FeatureRoute, params: Record<string, string>): void {
  for (const segment of route.path.split('/').filter((each) => each.startsWith('$'))) {
    const name = segment.slice(1);
    if (!obeys(params[name] ?? '', route.params?.[name] ?? 'id')) notFound({ throw: true });
  }
}

export function redirectTo(href: string): void {
  redirect({ href, replace: true, throw: true });
}

/** Where a visitor was going before signing in. Anything but a page of this portal means home. */
function returnPath(query: URLSearchParams): string {
  const to = query.get('to') ?? '';
  // Browsers read a backslash as a slash, and drop tabs and line breaks.
  const isLocal = /^\/(?!\/)[^\\\s]*$/.test(to);
  const isPage = !/^\/(api|logout)(\/|\?|#|$)/.test(to);
  return isLocal && isPage ? to : '/';
}

export async function checkAccess(access: Access, location: ParsedLocation): Promise<void> {
  if (access === 'public') return;
  if (access === 'guest') {
    if (isSignedIn()) redirectTo(returnPath(new URLSearchParams(location.searchStr)));
    return;
  }

  const isRoot = location.pathname === '/';
  if (!isSignedIn()) {
    const query = isRoot ? location.searchStr : `?${new URLSearchParams({ to: location.href })}`;
    redirectTo(`/login${query}`);
  }

  const me = await loadMe();
  if (me.owesTwoStep && location.pathname !== '/two-step') redirectTo('/two-step');
  if (isRoot && me.role === 'client') redirectTo('/access-control');
  if (access === 'signedIn') return;
  if (access === 'agent' || me.agents) {
    // The home page is the one that an agent's people share with staff.
    const isOpen = access === 'agent' ? me.agents !== null : access[1] === 'AclDemo';
    return isOpen ? undefined : redirectTo('/not-authorized');
  }
  if (can(...access)) return;
  // The user may have been given the permission since the rules were read.
  await refreshMe();
  if (!can(...access)) redirectTo('/not-authorized');
}
