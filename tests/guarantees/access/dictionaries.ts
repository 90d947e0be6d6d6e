import { called, firstId } from '../../support/catalogue';
import { ADMIN, EDITORS, open, shared, STAFF } from '../support/expectations';
import { after, firstOf } from '../support/records';

const generated = { locale: 'EN' };

function dictionary(path, inputOf) {
  const entry = async (scene) => scene.admin.post(path, await inputOf(scene));
  const kept = shared(entry);
  return {
    [`GET ${path}`]: open(STAFF),
    [`POST ${path}`]: open(ADMIN, { body: inputOf }),
    [`GET ${path}/:id`]: open(STAFF, { on: kept }),
    [`GET ${path}/:id/history`]: open(STAFF, { on: kept }),
    [`PUT ${path}/:id`]: open(ADMIN, {
      on: entry,
      body: async (scene) => ({ ...(await inputOf(scene)), version: 1 }),
    }),
    [`DELETE ${path}/:id`]: open(ADMIN, { on: entry }),
    [`POST ${path}/:id/archive`]: open(ADMIN, { on: entry }),
    [`POST ${path}/:id/restore`]: open(ADMIN, { on: after(entry, path, 'archive') }),
  };
}

export const access = {
  ...dictionary('/product-categories', async ({ admin }) => ({
    ...called(),
    parentId: await firstId(admin, '/product-categories', 'Tours'),
  })),
  ...dictionary('/place-categories', () => called()),
  ...dictionary('/product-tags', () => called()),
  'POST /product-categories/:id/generate': open(ADMIN, {
    on: firstOf('/product-categories'),
    body: generated,
  }),

  'GET /translations/providers': open(EDITORS),
  // With no translator connected, those who may translate are told so.
  'POST /translations': open(EDITORS, {
    status: 409,
    body: {
      from: 'EN',
      to: 'TR',
      fields: [{ name: 'title', kind: 'line', max: 50, value: 'Hello' }],
    },
  }),
};
