import {
  planFields,
  planInput,
  planQuery,
  saasPackage,
} from '../../../../shared/suppliers/plans/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { createPlan, deletePlan, planMachine, updatePlan } from './edit-plan';
import { getPlan, listPlans } from './queries';

const routes = recordRoutes('/saas-packages', 'Plan', saasPackage, getPlan);

export const planRoutes = [
  routes.list(
    'List SaaS packages; a client gets those on offer',
    planQuery,
    saasPackage,
    listPlans,
  ),
  routes.create('Create a SaaS package', planFields, createPlan),
  routes.get('Get a SaaS package'),
  routes.update(
    'Edit a SaaS package; new limits hold at once, and a new price for new subscribers',
    planInput,
    updatePlan,
  ),
  routes.delete('Delete a SaaS package that no organization has had', deletePlan),
  ...actionRoutes('/saas-packages', planMachine, saasPackage, getPlan),
  historyRoute('/saas-packages', 'Plan', getPlan),
];
