import { idParams, pageOf } from '../../../../shared/api';
import { withContent } from '../../../../shared/content/schemas';
import { entry, entryQuery, type Entry } from '../../../../shared/catalogue/dictionaries/schemas';
import { version } from '../../../../shared/fields';
import type { Transaction } from '../../../platform/context';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { route, type Route } from '../../../platform/http/route';
import { createEntry, deleteEntry, entryMachine, updateEntry } from './edit-entry';
import { placeCategoryList, tagList, type NameList } from './name-lists';
import { getEntry, listEntries } from './queries';

function routesOf(list: NameList, path: string, one: string, many: string): Route[] {
  const { subject, fields } = list;
  const read = (tx: Transaction, id: string): Promise<Entry> => getEntry(tx, list, id);
  return [
    route({
      method: 'GET',
      path,
      summary: `List ${many}`,
      access: ['read', subject],
      query: entryQuery,
      reply: pageOf(entry),
      run: (tx, { query }) => listEntries(tx, list, query),
    }),
    route({
      method: 'POST',
      path,
      summary: `Create a ${one}`,
      access: ['create', subject],
      body: withContent(fields, {}),
      reply: entry,
      status: 201,
      run: async (tx, { body }) => read(tx, await createEntry(tx, list, body)),
    }),
    route({
      method: 'GET',
      path: `${path}/:id`,
      summary: `Get a ${one}`,
      access: ['read', subject],
      params: idParams,
      reply: entry,
      run: (tx, { params }) => read(tx, params.id),
    }),
    route({
      method: 'PUT',
      path: `${path}/:id`,
      summary: `Edit a ${one}`,
      access: ['update', subject],
      params: idParams,
      body: withContent(fields, { version }),
      reply: entry,
      async run(tx, { params, body }) {
        await updateEntry(tx, list, params.id, body);
        return read(tx, params.id);
      },
    }),
    route({
      method: 'DELETE',
      path: `${path}/:id`,
      summary: `Delete a ${one} that nothing uses`,
      access: ['delete', subject],
      params: idParams,
      run: (tx, { params }) => deleteEntry(tx, list, params.id),
    }),
    ...actionRoutes(path, entryMachine(list), entry, read),
    historyRoute(path, subject, read),
  ];
}

export const dictionaryRoutes = [
  ...routesOf(placeCategoryList, '/place-categories', 'place category', 'place categories'),
  ...routesOf(tagList, '/product-tags', 'product tag', 'product tags'),
];
