import { listed, MANAGERS } from '../support/expectations';

async function entry({ admin, owner: { organizationId } }) {
  return (await admin.get('/audit', { organizationId, subject: 'Organization' })).items[0];
}

export const access = {
  'GET /audit': listed(MANAGERS, {
    on: entry,
    query: ({ owner: { organizationId } }) => ({ organizationId, subject: 'Organization' }),
  }),
};
