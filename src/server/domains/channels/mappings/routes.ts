import { bulkResult, idParams, pageOf } from '../../../../shared/api';
import {
  acceptInput,
  mappableRecord,
  mapping,
  mappingInput,
  mappingQuery,
  newMappingInput,
  recordQuery,
} from '../../../../shared/channels/mappings/schemas';
import { forEachItem } from '../../../platform/bulk';
import { route } from '../../../platform/http/route';
import { createMapping, deleteMapping, updateMapping } from './edit-mapping';
import { getMapping, listMappings } from './queries';
import { listRecords } from './records';

export const mappingRoutes = [
  route({
    method: 'GET',
    path: '/mappings',
    summary: 'List partners’ codes, each with its record or a suggestion',
    access: ['read', 'Mapping'],
    query: mappingQuery,
    reply: pageOf(mapping),
    run: (tx, { query }) => listMappings(tx, query),
  }),
  route({
    method: 'POST',
    path: '/mappings',
    summary: 'Add a partner’s code; only admins add those of categories, destinations and tags',
    access: ['create', 'Mapping'],
    body: newMappingInput,
    reply: mapping,
    status: 201,
    run: async (tx, { body }) => getMapping(tx, await createMapping(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/mappings/records',
    summary: 'List the records that a code can stand for, or those that have none',
    access: ['read', 'Mapping'],
    query: recordQuery,
    reply: pageOf(mappableRecord),
    run: (tx, { query }) => listRecords(tx, query),
  }),
  route({
    method: 'POST',
    path: '/mappings/accept',
    summary: 'Give several codes their records, with a result for each',
    access: ['update', 'Mapping'],
    body: acceptInput,
    reply: pageOf(bulkResult),
    handle: (context, { body }) =>
      forEachItem(context, body.items, (tx, { id, recordId }) =>
        updateMapping(tx, id, { recordId }),
      ),
  }),
  route({
    method: 'GET',
    path: '/mappings/:id',
    summary: 'Get a mapping',
    access: ['read', 'Mapping'],
    params: idParams,
    reply: mapping,
    run: (tx, { params }) => getMapping(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/mappings/:id',
    summary: 'Edit a mapping',
    access: ['update', 'Mapping'],
    params: idParams,
    body: mappingInput,
    reply: mapping,
    async run(tx, { params, body }) {
      await updateMapping(tx, params.id, body);
      return getMapping(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/mappings/:id',
    summary: 'Delete a mapping; a product’s takes its packages’ and guest types’ with it',
    access: ['delete', 'Mapping'],
    params: idParams,
    run: (tx, { params }) => deleteMapping(tx, params.id),
  }),
];
