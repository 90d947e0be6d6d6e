import { formWith } from '../../support/catalogue';
import { listed, MANAGERS, owned, shared } from '../support/expectations';
import { ownOrganization } from '../support/records';

const path = '/organizations/:id/messages';
const form = () => formWith('%PDF-1.7', 'licence.pdf');

const withFile = shared(
  async ({ owner }) =>
    (
      await owner.send('POST', `/organizations/${owner.organizationId}/messages/attachments`, {
        raw: form(),
      })
    ).body,
);

async function written(scene) {
  return { id: scene.owner.organizationId, upTo: (await withFile(scene)).id };
}

export const access = {
  'GET /threads': listed(MANAGERS, { on: written }),
  [`GET ${path}`]: owned(MANAGERS, { on: ownOrganization }),
  [`POST ${path}`]: owned(MANAGERS, { on: ownOrganization, body: { text: 'Merhaba' } }),
  [`POST ${path}/attachments`]: owned(MANAGERS, { on: ownOrganization, body: form }),
  [`POST ${path}/read`]: owned(MANAGERS, {
    on: written,
    body: ({ record: { upTo } }) => ({ upTo }),
  }),
  'GET /messages/:id/attachment': owned(MANAGERS, { on: withFile }),
};
