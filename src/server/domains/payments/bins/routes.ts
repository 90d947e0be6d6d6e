import { idParams, pageOf } from '../../../../shared/api';
import { bin, binFields, binInput, binQuery } from '../../../../shared/payments/bins/schemas';
import { historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { createBin, deleteBin, updateBin } from './edit-bin';
import { getBin, listBins } from './queries';

export const binRoutes = [
  route({
    method: 'GET',
    path: '/bins',
    summary: 'List card ranges; digits find the ranges that begin with them or hold them',
    access: ['read', 'Bin'],
    query: binQuery,
    reply: pageOf(bin),
    run: (tx, { query }) => listBins(tx, query),
  }),
  route({
    method: 'POST',
    path: '/bins',
    summary: 'Add a card range',
    access: ['create', 'Bin'],
    body: binFields,
    reply: bin,
    status: 201,
    run: async (tx, { body }) => getBin(tx, await createBin(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/bins/:id',
    summary: 'Get a card range',
    access: ['read', 'Bin'],
    params: idParams,
    reply: bin,
    run: (tx, { params }) => getBin(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/bins/:id',
    summary: 'Edit a card range',
    access: ['update', 'Bin'],
    params: idParams,
    body: binInput,
    reply: bin,
    async run(tx, { params, body }) {
      await updateBin(tx, params.id, body);
      return getBin(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/bins/:id',
    summary: 'Delete a card range',
    access: ['delete', 'Bin'],
    params: idParams,
    run: (tx, { params }) => deleteBin(tx, params.id),
  }),
  historyRoute('/bins', 'Bin', getBin),
];
