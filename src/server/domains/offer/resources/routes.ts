import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  needInput,
  needQuery,
  newNeedInput,
  resourceNeed,
} from '../../../../shared/offer/resources/need-schemas';
import {
  newResourceInput,
  resource,
  resourceDay,
  resourceDayQuery,
  resourceInput,
  resourceItem,
  resourceQuery,
} from '../../../../shared/offer/resources/schemas';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { readResourceDay } from './day';
import { addNeed, deleteNeed, updateNeed } from './edit-need';
import { createResource, deleteResource, updateResource } from './edit-resource';
import { eraseCrewMember } from './erase';
import { getNeed, listNeeds } from './needs';
import { getResource, listResources } from './queries';

const routes = recordRoutes('/resources', 'Resource', resource, getResource);
const needs = recordRoutes('/resource-needs', 'ResourceNeed', resourceNeed, getNeed);

export const resourceRoutes = [
  routes.list(
    'List vehicles, boats, baskets, guides and drivers',
    resourceQuery,
    resourceItem,
    listResources,
  ),
  routes.create('Add a resource', newResourceInput, createResource),
  routes.get('Get a resource, with its coming days off'),
  routes.update(
    'Edit a resource. Refused if guests who are booked would no longer fit.',
    resourceInput,
    updateResource,
  ),
  routes.delete('Delete a resource that has been on no run', deleteResource),
  historyRoute('/resources', 'Resource', getResource),
  route({
    method: 'POST',
    path: '/resources/:id/erase',
    summary: 'Erase a guide’s or a driver’s personal details, and switch the resource off',
    access: ['delete', 'PersonalData'],
    params: idParams,
    reply: resource,
    async run(tx, { params }) {
      await eraseCrewMember(tx, params.id);
      return getResource(tx, params.id);
    },
  }),
  route({
    method: 'GET',
    path: '/resource-days',
    summary: 'List what uses each resource on a day',
    access: ['read', 'Resource'],
    query: resourceDayQuery,
    reply: pageOf(resourceDay),
    run: async (tx, { query }) => wholePage(await readResourceDay(tx, query)),
  }),
  needs.list('List what packages need', needQuery, resourceNeed, listNeeds),
  needs.create(
    'Give a package a need. Refused if guests who are booked would not fit.',
    newNeedInput,
    addNeed,
  ),
  needs.get('Get a need'),
  needs.update(
    'Edit a need. Refused if guests who are booked would not fit.',
    needInput,
    updateNeed,
  ),
  needs.delete('Delete a need', deleteNeed),
];
