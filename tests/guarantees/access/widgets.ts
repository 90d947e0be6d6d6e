import { addLiveSite } from '../../support/storefront';
import { ANYONE, MANAGERS, open, owned, shared } from '../support/expectations';
import { ownOrganization, tour } from '../support/records';

const site = shared(({ owner }) => addLiveSite(owner));

async function settings(scene) {
  const { version } = await scene.owner.get(`/organizations/${scene.owner.organizationId}/widget`);
  return { websiteId: (await site(scene)).id, origins: ['www.example.test'], version };
}

const productId = shared(async (scene) => {
  await scene.owner.put(
    `/organizations/${scene.owner.organizationId}/widget`,
    await settings(scene),
  );
  return (await tour(scene)).id;
});

export const access = {
  'GET /organizations/:id/widget': owned(MANAGERS, { on: ownOrganization }),
  'PUT /organizations/:id/widget': owned(MANAGERS, { on: ownOrganization, body: settings }),
  'GET /organizations/:id/widget/line': owned(MANAGERS, {
    on: ownOrganization,
    query: async (scene) => ({ productId: await productId(scene), locale: 'EN' }),
  }),
};

function visit(status) {
  const params = async (scene) => ({
    key: (await site(scene)).slug,
    locale: 'en',
    name: await productId(scene),
  });
  return open(ANYONE, { params, status });
}

export const outside = {
  'GET /widget.js': visit(200),
  'GET /widget/:locale/:name': visit(303),
  'GET /s/:key/widget-frame.js': visit(200),
  'GET /s/:key/:locale/widget/:name': visit(200),
  'POST /s/:key/:locale/widget/:name': visit(404),
  'GET /s/:key/widget/:name': visit(303),
  'POST /s/:key/widget/:name': visit(303),
};
