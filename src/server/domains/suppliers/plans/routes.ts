import { idParams, pageOf } from '../../../../shared/api';
import {
  planFields,
  planInput,
  planQuery,
  saasPackage,
} from '../../../../shared/suppliers/plans/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { createPlan, deletePlan, planMachine, updatePlan } from './edit-plan';
import { getPlan, listPlans } from './queries';

export const planRoutes = [
  route({
    method: 'GET',
    path: '/saas-packages',
    summary: 'List SaaS packages; a client gets those on offer',
    access: ['read', 'Plan'],
    query: planQuery,
    reply: pageOf(saasPackage),
    run: (tx, { query }) => listPlans(tx, query),
  }),
  route({
    method: 'POST',
    path: '/saas-packages',
    summary: 'Create a SaaS package',
    access: ['create', 'Plan'],
    body: planFields,
    reply: saasPackage,
    status: 201,
    run: async (tx, { body }) => getPlan(tx, await createPlan(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/saas-packages/:id',
    summary: 'Get a SaaS package',
    access: ['read', 'Plan'],
    params: idParams,
    reply: saasPackage,
    run: (tx, { params }) => getPlan(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/saas-packages/:id',
    summary: 'Edit a SaaS package; new limits hold at once, and a new price for new subscribers',
    access: ['update', 'Plan'],
    params: idParams,
    body: planInput,
    reply: saasPackage,
    async run(tx, { params, body }) {
      await updatePlan(tx, params.id, body);
      return getPlan(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/saas-packages/:id',
    summary: 'Delete a SaaS package that no organization has had',
    access: ['delete', 'Plan'],
    params: idParams,
    run: (tx, { params }) => deletePlan(tx, params.id),
  }),
  ...actionRoutes('/saas-packages', planMachine, saasPackage, getPlan),
  historyRoute('/saas-packages', 'Plan', getPlan),
];
