import { formWith, picture, upload } from '../../support/catalogue';
import { ADMIN, open, STAFF } from './expectations';

let count = 0;

/** `owner` makes the record. `kinds` give the expectation for reading and for changing its media. */
export function mediaAccess(path, owner, { read, change }) {
  const item = async (scene) => {
    const { id } = await owner(scene);
    return { id, mediaId: (await upload(scene.admin, `${path}/${id}`)).id };
  };
  const onItem = { on: item, params: ({ record }) => record };
  const media = `${path}/:id/media`;

  return {
    [`GET ${media}`]: read({ on: owner }),
    [`POST ${media}`]: change({
      on: owner,
      body: async () => formWith(await picture().png().toBuffer()),
    }),
    [`POST ${media}/videos`]: change({
      on: owner,
      body: () => ({ url: `https://videos.example.test/${++count}` }),
    }),
    [`PUT ${media}/:mediaId`]: change({ ...onItem, body: { type: 'HERO', version: 1 } }),
    [`POST ${media}/:mediaId/main`]: change(onItem),
    [`POST ${media}/:mediaId/move`]: change({ ...onItem, body: { ordinal: 0 } }),
    [`DELETE ${media}/:mediaId`]: change(onItem),
  };
}

/** For a record that every user reads and only admins change. */
export const CURATED = {
  read: (request) => open(STAFF, request),
  change: (request) => open(ADMIN, request),
};
