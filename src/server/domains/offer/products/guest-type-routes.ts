import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  guestType,
  guestTypeInput,
  newGuestTypeInput,
} from '../../../../shared/offer/products/guest-types';
import { route } from '../../../platform/http/route';
import { addGuestType, deleteGuestType, guestTypesOf, updateGuestType } from './guest-types';
import { findProduct } from './record';

export const guestTypeRoutes = [
  route({
    method: 'GET',
    path: '/products/:id/guest-types',
    summary: 'List a product’s guest types',
    access: ['read', 'GuestType'],
    params: idParams,
    reply: pageOf(guestType),
    run: async (tx, { params }) =>
      wholePage(await guestTypesOf(tx, await findProduct(tx, params.id))),
  }),
  route({
    method: 'POST',
    path: '/products/:id/guest-types',
    summary: 'Add a guest type to a product',
    access: ['create', 'GuestType'],
    params: idParams,
    body: newGuestTypeInput,
    reply: guestType,
    status: 201,
    run: (tx, { params, body }) => addGuestType(tx, params.id, body),
  }),
  route({
    method: 'PUT',
    path: '/guest-types/:id',
    summary: 'Edit a guest type',
    access: ['update', 'GuestType'],
    params: idParams,
    body: guestTypeInput,
    reply: guestType,
    run: (tx, { params, body }) => updateGuestType(tx, params.id, body),
  }),
  route({
    method: 'DELETE',
    path: '/guest-types/:id',
    summary: 'Delete a guest type that has no rates and no coming reservations',
    access: ['delete', 'GuestType'],
    params: idParams,
    run: (tx, { params }) => deleteGuestType(tx, params.id),
  }),
];
