import {
  agent,
  agentInput,
  agentItem,
  agentQuery,
  newAgentInput,
} from '../../../../shared/channels/agents/schemas';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { createAgent, deleteAgent, updateAgent } from './edit-agent';
import { getAgent, listAgents } from './queries';

const routes = recordRoutes('/agents', 'Agent', agent, getAgent);

export const agentRoutes = [
  routes.list(
    'List the hotel desks and agencies that sell for a supplier',
    agentQuery,
    agentItem,
    listAgents,
  ),
  routes.create('Add an agent', newAgentInput, createAgent),
  routes.get('Get an agent, with its terms'),
  routes.update(
    'Edit an agent. Its reservations keep the terms that they were sold under.',
    agentInput,
    updateAgent,
  ),
  routes.delete('Delete an agent that has sold nothing', deleteAgent),
  historyRoute('/agents', 'Agent', getAgent),
];
