import { booking } from '../../support/tours';
import { shared } from './expectations';
import { tour } from './records';

export const newAgentsSale = async (scene) =>
  scene.agent.post('/agent/reservations', booking(await tour(scene), { collects: 'AGENT' }));

export const agentsSale = shared(newAgentsSale);
