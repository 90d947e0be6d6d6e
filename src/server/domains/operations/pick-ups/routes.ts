import { idParams } from '../../../../shared/api';
import { pointFields, productPoints } from '../../../../shared/offer/products/route';
import { pickUpPreview, pointsInput } from '../../../../shared/operations/pick-ups/schemas';
import { route } from '../../../platform/http/route';
import { pointsOf } from '../../offer/products/points';
import { readProduct } from '../../offer/products/record';
import { changePoints, previewPoints } from './change-points';

export const pickUpRoutes = [
  route({
    method: 'POST',
    path: '/products/:id/points/preview',
    summary: 'List the reservations that an edit of the start points would affect',
    access: ['update', 'Product'],
    params: idParams,
    body: pointFields,
    reply: pickUpPreview,
    run: (tx, { params, body }) => previewPoints(tx, params.id, body),
  }),
  route({
    method: 'PUT',
    path: '/products/:id/points',
    summary: 'Edit a product’s start and end points',
    access: ['update', 'Product'],
    params: idParams,
    body: pointsInput,
    reply: productPoints,
    async run(tx, { params, body }) {
      await changePoints(tx, params.id, body);
      return pointsOf(tx, await readProduct(tx, params.id));
    },
  }),
];
