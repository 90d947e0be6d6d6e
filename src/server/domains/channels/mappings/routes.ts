import { bulkResult, pageOf } from '../../../../shared/api';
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
import { recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { createMapping, deleteMapping, updateMapping } from './edit-mapping';
import { getMapping, listMappings } from './queries';
import { listRecords } from './records';

const routes = recordRoutes('/mappings', 'Mapping', mapping, getMapping);

export const mappingRoutes = [
  routes.list(
    'List partners’ codes, each with its record or a suggestion',
    mappingQuery,
    mapping,
    listMappings,
  ),
  routes.create(
    'Add a partner’s code; only admins add those of categories, destinations and tags',
    newMappingInput,
    createMapping,
  ),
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
      forEachItem(context, body.items, (tx, { id, ...input }) => updateMapping(tx, id, input)),
  }),
  routes.get('Get a mapping'),
  routes.update('Edit a mapping', mappingInput, updateMapping),
  routes.delete(
    'Delete a mapping; a product’s takes its packages’ and guest types’ with it',
    deleteMapping,
  ),
];
