import { home, launch } from '../../../../shared/console/home/schemas';
import { route } from '../../../platform/http/route';
import { getHome } from './home';
import { getLaunch } from './launch';

export const homeRoutes = [
  route({
    method: 'GET',
    path: '/launch',
    summary: 'Count the work that waits for an admin, and list the set-up steps',
    access: ['read', 'Launch'],
    reply: launch,
    run: (tx, { caller }) => getLaunch(tx, caller),
  }),
  route({
    method: 'GET',
    path: '/home',
    summary: 'Get a client’s organization status, set-up steps, and today’s and tomorrow’s work',
    access: ['read', 'AclDemo'],
    reply: home,
    handle: getHome,
  }),
];
