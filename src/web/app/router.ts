import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  redirect,
  type AnyRoute,
  type RouteComponent,
} from '@tanstack/react-router';
import { CREW_PAGE } from '../../shared/crew';
import type { FeatureRoute } from '../kit/feature';
import { isSignedIn, onRulesChange, refreshMe } from '../kit/session';
import { BlankLayout } from './blank-layout';
import { ErrorScreen, NotFoundScreen } from './error-screen';
import { FEATURES, REDIRECTS } from './features';
import { checkAccess, checkParams, redirectTo } from './guards';
import { Root } from './root';

function lazyPage(load: FeatureRoute['page']): RouteComponent {
  return lazyRouteComponent(async () => {
    try {
      return { default: await load() };
    } catch (cause) {
      // The error is wrapped, because the router answers the browser's own error with a reload that
      // bypasses the reload guard.
      throw new Error('A page could not be loaded', { cause });
    }
  });
}

function routeOf(parent: AnyRoute, declared: FeatureRoute): AnyRoute {
  const route: AnyRoute = createRoute({
    getParentRoute: () => parent,
    path: declared.path,
    staticData: { title: declared.title },
    component: lazyPage(declared.page),
    beforeLoad: async ({ params, location }) => {
      checkParams(declared, params as Record<string, string>);
      await checkAccess(declared.access, location);
    },
  });
  return declared.children
    ? route.addChildren(declared.children.map((child) => routeOf(route, child)))
    : route;
}

const root = createRootRoute({
  component: Root,
  errorComponent: ErrorScreen,
  notFoundComponent: NotFoundScreen,
});

const blankLayout = createRoute({
  getParentRoute: () => root,
  id: 'blank',
  component: BlankLayout,
});

const defaultLayout = createRoute({
  getParentRoute: () => root,
  id: 'default',
  component: lazyPage(async () => (await import('./shell/default-layout')).DefaultLayout),
  beforeLoad: ({ location }) => checkAccess('signedIn', location),
});

function routesIn(layout: AnyRoute, name: FeatureRoute['layout']): AnyRoute[] {
  return FEATURES.flatMap((feature) => feature.routes)
    .filter((route) => route.layout === name)
    .map((route) => routeOf(layout, route));
}

const redirects = Object.entries(REDIRECTS).map(([path, target]) =>
  createRoute({ getParentRoute: () => root, path, beforeLoad: () => redirectTo(target) }),
);

/** The crew's page is no part of the portal, so a link to it loads that page afresh. */
const crewPage = createRoute({
  getParentRoute: () => root,
  path: CREW_PAGE,
  beforeLoad: () => redirect({ href: CREW_PAGE, reloadDocument: true, throw: true }),
});

/** Values stay the strings that they are: the router's own format would read `?q=123` as JSON. */
function stringifySearch(search: Record<string, string | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(search)) {
    if (value != null) query.set(name, value);
  }
  return query.size > 0 ? `?${query}` : '';
}

export const router = createRouter({
  routeTree: root.addChildren([
    blankLayout.addChildren(routesIn(blankLayout, 'blank')),
    defaultLayout.addChildren(routesIn(defaultLayout, undefined)),
    ...redirects,
    crewPage,
  ]),
  parseSearch: (query) => Object.fromEntries(new URLSearchParams(query)),
  stringifySearch,
  notFoundMode: 'root',
  scrollRestoration: true,
});

// The user may no longer be allowed to see the open page. A page that is still loading needs no
// check here, because its guard has yet to run.
onRulesChange(() => {
  if (isSignedIn() && !router.state.isLoading) void router.invalidate();
});

// The menu follows a new role from the next page on.
router.subscribe('onResolved', ({ fromLocation, pathChanged }) => {
  if (fromLocation && pathChanged && isSignedIn()) void refreshMe();
});
