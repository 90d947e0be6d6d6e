import {
  dashboard,
  dashboardQuery,
  occupancyPage,
  occupancyQuery,
  salePage,
  saleQuery,
} from '../../../../shared/console/dashboard/schemas';
import { route } from '../../../platform/http/route';
import { getDashboard } from './dashboard';
import { listOccupancy } from './occupancy';
import { listSales } from './sale-list';

export const dashboardRoutes = [
  route({
    method: 'GET',
    path: '/dashboard',
    summary: 'Get the figures of a period, and of the one before',
    access: ['read', 'Dashboard'],
    query: dashboardQuery,
    reply: dashboard,
    handle: (context, { query }) => getDashboard(context, query),
  }),
  route({
    method: 'GET',
    path: '/sales',
    summary: 'List what the ledger has of sales and their changes, with the sums',
    access: ['read', 'Ledger'],
    query: saleQuery,
    reply: salePage,
    run: (tx, { query }) => listSales(tx, query),
  }),
  route({
    method: 'GET',
    path: '/occupancy',
    summary: 'List the departures that have guests, with their seats',
    access: ['read', 'Dashboard'],
    query: occupancyQuery,
    reply: occupancyPage,
    run: (tx, { query }) => listOccupancy(tx, query),
  }),
];
