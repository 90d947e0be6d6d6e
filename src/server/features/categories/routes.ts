import { idParams, pageOf } from '../../../shared/api';
import { category, categoryQuery } from '../../../shared/features/categories/schemas';
import { route } from '../../platform/http/route';
import { getCategory, listCategories } from './queries';

export const categoryRoutes = [
  route({
    method: 'GET',
    path: '/product-categories',
    summary: 'List product categories',
    access: ['read', 'Category'],
    query: categoryQuery,
    reply: pageOf(category),
    handle: (context, { query }) => context.transaction((tx) => listCategories(tx, query)),
  }),
  route({
    method: 'GET',
    path: '/product-categories/:id',
    summary: 'Get a product category',
    access: ['read', 'Category'],
    params: idParams,
    reply: category,
    handle: (context, { params }) => context.transaction((tx) => getCategory(tx, params.id)),
  }),
];
