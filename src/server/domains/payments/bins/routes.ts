import { bin, binFields, binInput, binQuery } from '../../../../shared/payments/bins/schemas';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { createBin, deleteBin, updateBin } from './edit-bin';
import { getBin, listBins } from './queries';

const routes = recordRoutes('/bins', 'Bin', bin, getBin);

export const binRoutes = [
  routes.list(
    'List card ranges; digits find the ranges that begin with them or hold them',
    binQuery,
    bin,
    listBins,
  ),
  routes.create('Add a card range', binFields, createBin),
  routes.get('Get a card range'),
  routes.update('Edit a card range', binInput, updateBin),
  routes.delete('Delete a card range', deleteBin),
  historyRoute('/bins', 'Bin', getBin),
];
