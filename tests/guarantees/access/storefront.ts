import { addTerminal } from '../../support/cards';
import { addLiveSite } from '../../support/storefront';
import { booking } from '../../support/tours';
import { ANYONE, open, shared } from '../support/expectations';
import { tour } from '../support/records';

/** A portal's token counts for nothing on a storefront: each caller gets what a visitor gets. */

const site = shared(({ owner }) => addLiveSite(owner));
const reservation = shared(async (scene) =>
  scene.owner.post('/reservations', booking(await tour(scene))),
);

function visit(status, name = () => 'none') {
  return open(ANYONE, {
    on: site,
    params: async (scene) => ({
      key: scene.record.slug,
      locale: 'en',
      name: await name(scene),
      '*': 'no/such/page',
    }),
    status,
  });
}

/** A page's four routes. Those without a language redirect to it. */
function page(path, { status, posted = status, name }) {
  return {
    [`GET /s/:key/:locale${path}`]: visit(status, name),
    [`POST /s/:key/:locale${path}`]: visit(posted, name),
    [`GET /s/:key${path}`]: visit(303, name),
    [`POST /s/:key${path}`]: visit(303, name),
  };
}

/** The id of a reservation, without its signature, opens nothing even to the staff who own it. */
const unsigned = { status: 404, name: async (scene) => (await reservation(scene)).id };

const trialToken = shared(async ({ owner }) => {
  const terminal = await addTerminal(
    owner,
    { url: 'https://public.example.test' },
    { mode: 'TEST' },
  );
  const { url } = await owner.post(`/vpos-configs/${terminal.id}/trial-payments`, { amount: 100 });
  // The way to the gateway opens once. From then on it leads back to the portal, for everyone.
  await fetch(url);
  return { token: url.split('/').at(-2) };
});
const trial = (status) => open(ANYONE, { params: trialToken, status });

export const outside = {
  'GET /s/:key/site.css': visit(200),
  'GET /s/:key/site.js': visit(200),
  'GET /s/:key/inter-latin.woff2': visit(200),
  'GET /s/:key/inter-latin-ext.woff2': visit(200),
  'GET /s/:key/inter-cyrillic.woff2': visit(200),
  'GET /s/:key/sitemap.xml': visit(200),
  'GET /s/:key/robots.txt': visit(200),
  'GET /s/:key/:locale/*': visit(404),
  'POST /s/:key/:locale/*': visit(404),

  ...page('', { status: 200 }),
  ...page('/search', { status: 200 }),
  ...page('/pages/:name', { status: 200, name: () => 'terms' }),
  ...page('/products/:name', {
    status: 301,
    posted: 409,
    name: async (scene) => (await tour(scene)).id,
  }),
  ...page('/waiting-list/:name', {
    status: 200,
    posted: 409,
    name: async (scene) => (await tour(scene)).id,
  }),
  ...page('/destinations/:name', { status: 404 }),
  ...page('/featured/:name', { status: 404 }),
  ...page('/events/:name', { status: 404 }),
  ...page('/contact', { status: 200, posted: 422 }),
  ...page('/subscribe', { status: 200, posted: 422 }),

  ...page('/reservations/:name', unsigned),
  ...page('/voucher/:name', unsigned),
  ...page('/book/:name', unsigned),
  ...page('/pay/:name', unsigned),
  ...page('/callback/:name', unsigned),
  ...page('/waiting/:name', unsigned),
  ...page('/confirm/:name', unsigned),
  ...page('/review/:name', unsigned),
  ...page('/review-by-mail/:name', unsigned),
  ...page('/unsubscribe/:name', unsigned),

  'GET /trial-payments/:token/en': trial(303),
  'GET /trial-payments/:token/tr': trial(303),
  'GET /trial-payments/:token/return': trial(303),
  'POST /trial-payments/:token/return': trial(303),
  'GET /trial-payments/:token/notify': trial(400),
  'POST /trial-payments/:token/notify': trial(400),
};

/** The bank refuses a request that no terminal has signed. */
export const inDemo = { 'POST /demo-bank': open(ANYONE, { status: 400 }) };
