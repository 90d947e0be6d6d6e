import { withContent } from '../../../../shared/content/schemas';
import { entry, entryQuery, type Entry } from '../../../../shared/catalogue/dictionaries/schemas';
import { version } from '../../../../shared/fields';
import type { Transaction } from '../../../platform/context';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import type { Route } from '../../../platform/http/route';
import { createEntry, deleteEntry, entryMachine, updateEntry } from './edit-entry';
import { placeCategoryList, tagList, type NameList } from './name-lists';
import { getEntry, listEntries } from './queries';

function routesOf(list: NameList, path: string, one: string, many: string): Route[] {
  const { subject, fields } = list;
  const read = (tx: Transaction, id: string): Promise<Entry> => getEntry(tx, list, id);
  const routes = recordRoutes(path, subject, entry, read);
  return [
    routes.list(`List ${many}`, entryQuery, entry, (tx, query) => listEntries(tx, list, query)),
    routes.create(`Create a ${one}`, withContent(fields, {}), (tx, body) =>
      createEntry(tx, list, body),
    ),
    routes.get(`Get a ${one}`),
    routes.update(`Edit a ${one}`, withContent(fields, { version }), (tx, id, body) =>
      updateEntry(tx, list, id, body),
    ),
    routes.delete(`Delete a ${one} that nothing uses`, (tx, id) => deleteEntry(tx, list, id)),
    ...actionRoutes(path, entryMachine(list), entry, read),
    historyRoute(path, subject, read),
  ];
}

export const dictionaryRoutes = [
  ...routesOf(placeCategoryList, '/place-categories', 'place category', 'place categories'),
  ...routesOf(tagList, '/product-tags', 'product tag', 'product tags'),
];
