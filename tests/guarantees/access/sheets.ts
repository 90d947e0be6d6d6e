import { importForm, uploadSheet } from '../../support/sheets';
import {
  ADMIN,
  LEFT_OUT,
  listed,
  MANAGERS,
  open,
  owned,
  SELLERS,
  STAFF,
} from '../support/expectations';

const FILE = ['E-mail', 'ada@example.test'];
const uploaded = async ({ caller }) => (await uploadSheet(caller, 'subscribers', FILE)).body;
const options = { columns: { email: 0 } };

async function previewed(scene) {
  const run = await uploaded(scene);
  await scene.caller.post(`/imports/${run.id}/preview`, options);
  await scene.kervan.settled();
  return run;
}

/** An import is its author's alone, so others who may import find none. */
const personal = (request) =>
  owned(ADMIN, {
    on: uploaded,
    except: { manager: 404, operations: 404, sales: 404, stranger: 404 },
    ...request,
  });
const READERS = [...SELLERS, 'finance'];

export const access = {
  'GET /import-templates/:kind': open(SELLERS, { params: { kind: 'subscribers' } }),
  'GET /imports': listed(SELLERS, { on: uploaded, except: { stranger: LEFT_OUT } }),
  'POST /imports': open(SELLERS, { body: () => importForm('subscribers', FILE) }),
  'GET /imports/:id': personal(),
  'DELETE /imports/:id': personal(),
  'GET /imports/:id/rows': personal(),
  'GET /imports/:id/refused': personal(),
  'POST /imports/:id/preview': personal({ body: options }),
  'POST /imports/:id/start': personal({ on: previewed }),
  'GET /manifest/export': open(
    STAFF.filter((name) => name !== 'finance'),
    { query: { date: '2027-05-14' } },
  ),
  'GET /organizations/:id/export': owned(MANAGERS, {
    on: ({ owner }) => ({ id: owner.organizationId }),
  }),
  'GET /dashboard': open(READERS),
  'GET /occupancy': open(READERS),
  'GET /sales': open([...MANAGERS, 'finance']),
};
