import { expect, test } from 'vitest';
import { abilityFrom, DUTIES, rulesFor, STAFF_ROLES } from '../../shared/permissions';
import { actionsOf, matching, pagesOf } from '../domains/console/search/targets';
import { menuOf, workingPages } from '../kit/menu';
import { FEATURES } from './features';

const EVERYTHING = { agents: true, resources: true };
const NOTHING = { agents: false, resources: false };

function viewer(member, me, language = 'en') {
  const ability = abilityFrom(rulesFor(member));
  const can = (action, subject) => ability.can(action, subject);
  return { me: { ...member, ...me }, can, language };
}

const staff = (staffRole, inUse = EVERYTHING, language = 'en') =>
  viewer(
    { role: 'client', staffRole, organizationId: 'own' },
    { organization: { id: 'own' }, isCrew: true, inUse },
    language,
  );
const admin = (...duties) => viewer({ role: 'admin', duties }, { inUse: NOTHING });

const everyMixOfDuties = DUTIES.reduce(
  (mixes, duty) => [...mixes, ...mixes.map((mix) => [...mix, duty])],
  [[]],
).slice(1);
const VIEWERS = [
  ...STAFF_ROLES.map((role) => [role, staff(role)]),
  ...STAFF_ROLES.map((role) => [`${role} of a new supplier`, staff(role, NOTHING)]),
  ...everyMixOfDuties.map((duties) => [duties.join(' + '), admin(...duties)]),
];
const paths = (pages) => pages.map(({ to }) => to);

test('nobody has more than 16 links in view, whichever group is open', () => {
  for (const [name, each] of VIEWERS) {
    const { daily, groups, settings } = menuOf(FEATURES, each);
    expect([...daily, ...groups, settings].length, `${name}, rows`).toBeLessThanOrEqual(18);
    for (const { label, pages } of [{ label: 'no group', pages: [] }, ...groups])
      expect([...daily, ...pages, settings].length, `${name}, ${label}`).toBeLessThanOrEqual(16);
  }
});

test('agents and vehicles wait in Settings until a supplier has some', () => {
  const about = ['/agents', '/resources', '/plan', '/uetds'];
  const beginner = menuOf(FEATURES, staff('MANAGER', NOTHING));
  expect(paths(workingPages(beginner)).filter((path) => about.includes(path))).toEqual([]);
  expect(paths(Object.values(beginner.unused).flat())).toEqual(expect.arrayContaining(about));
  expect(paths(matching(actionsOf(FEATURES, staff('MANAGER', NOTHING)), 'vehicle'))).toEqual([
    '/resources/new',
  ]);

  for (const each of [staff('MANAGER'), admin('owner')])
    expect(paths(workingPages(menuOf(FEATURES, each)))).toEqual(expect.arrayContaining(about));
});

test('an owner reaches every core screen from the navigation or Settings', () => {
  const core = [
    '/',
    '/access-control',
    '/contacts/basic',
    '/contacts/subscription',
    '/dashboard',
    '/destinations',
    '/destinations/featured-categories',
    '/dictionary/place/categories',
    '/dictionary/product-categories',
    '/documents',
    '/events',
    '/organization-staff',
    '/organizations',
    '/pages',
    '/partner/category-mapping',
    '/partner/destination-mapping',
    '/partner/product-mapping',
    '/partner/product-tag-mapping',
    '/payments/banks',
    '/payments/bins',
    '/payments/vposConfig',
    '/places',
    '/product-set',
    '/product-tags',
    '/reservations',
    '/saas-packages',
    '/sales-channels/marketplace/products',
    '/sales-channels/websites',
    '/templates/email',
    '/templates/sms',
    '/test',
  ];
  expect(paths(menuOf(FEATURES, admin('owner')).pages)).toEqual(expect.arrayContaining(core));
});

test('a short menu has no groups', () => {
  expect(menuOf(FEATURES, staff('GUIDE')).groups).toEqual([]);
});

test('Ctrl K offers a page once, and only to those whom its route lets in', () => {
  const routes = FEATURES.flatMap((feature) => feature.routes);
  for (const [name, each] of VIEWERS) {
    const offered = paths([...pagesOf(FEATURES, each), ...actionsOf(FEATURES, each)]);
    expect(offered, name).toEqual([...new Set(offered)]);
    for (const to of offered.filter((path) => !path.startsWith('/crew'))) {
      const [path] = to.split('?');
      const { access } =
        routes.find((route) => route.path === path) ??
        routes.find((route) => new RegExp(`^${route.path.replace(/\$\w+/g, '[^/]+')}$`).test(path));
      expect(access === 'signedIn' || each.can(...access), `${name}, ${to}`).toBe(true);
    }
  }
});

test('Ctrl K finds actions and inner pages by permission, in either language', () => {
  const found = (each, text) =>
    paths(matching([...actionsOf(FEATURES, each), ...pagesOf(FEATURES, each)], text));
  for (const language of ['en', 'tr'])
    for (const text of ['new reservation', 'YENİ REZERVASYON'])
      expect(found(staff('SALES', EVERYTHING, language), text)).toEqual(['/reservations/new']);
  expect(found(staff('FINANCE'), 'new reservation')).toEqual([]);
  expect(found(staff('FINANCE'), 'gun sonu')).toEqual(['/cash/end-of-day']);
  expect(found(staff('SALES'), 'gun sonu')).toEqual([]);
  expect(found(staff('MANAGER'), 'write to the guests')).toEqual([]);
});
