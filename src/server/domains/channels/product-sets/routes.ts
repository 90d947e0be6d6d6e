import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  itemMoveInput,
  productSet,
  setFields,
  setInput,
  setItem,
  setItemInput,
  setQuery,
} from '../../../../shared/channels/product-sets/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { addSetItem, deleteSetItem, getSetItem, moveSetItem, setItemMachine } from './edit-items';
import { createSet, deleteSet, setMachine, updateSet } from './edit-set';
import { getSet, itemsOf, listSets } from './queries';

const path = '/product-sets';
const edit = ['update', 'ProductSet'] as const;

const routes = recordRoutes(path, 'ProductSet', productSet, getSet);

export const productSetRoutes = [
  routes.list('List product sets; a client gets its own', setQuery, productSet, listSets),
  routes.create(
    'Create a set: an admin for the marketplace, and a client for its own websites',
    setFields,
    createSet,
  ),
  routes.get('Get a product set'),
  routes.update('Edit a product set', setInput, updateSet),
  routes.delete('Delete a product set', deleteSet),
  ...actionRoutes(path, setMachine, productSet, getSet),
  historyRoute(path, 'ProductSet', getSet),

  route({
    method: 'GET',
    path: `${path}/:id/items`,
    summary: 'List a set’s items, in order',
    access: ['read', 'ProductSet'],
    params: idParams,
    reply: pageOf(setItem),
    run: async (tx, { params }) => wholePage(await itemsOf(tx, await getSet(tx, params.id))),
  }),
  route({
    method: 'POST',
    path: `${path}/:id/items`,
    summary: 'Add a product to a set by hand',
    access: edit,
    params: idParams,
    body: setItemInput,
    reply: setItem,
    status: 201,
    run: async (tx, { params, body }) =>
      getSetItem(tx, await addSetItem(tx, params.id, body.productId)),
  }),
  route({
    method: 'POST',
    path: '/product-set-items/:id/move',
    summary: 'Move an item to another place in its set',
    access: edit,
    params: idParams,
    body: itemMoveInput,
    run: (tx, { params, body }) => moveSetItem(tx, params.id, body.ordinal),
  }),
  route({
    method: 'DELETE',
    path: '/product-set-items/:id',
    summary: 'Take a manual item out of its set',
    access: edit,
    params: idParams,
    run: (tx, { params }) => deleteSetItem(tx, params.id),
  }),
  ...actionRoutes('/product-set-items', setItemMachine, setItem, getSetItem),
];
