import { idParams, pageOf } from '../../../../shared/api';
import {
  category,
  categoryContent,
  categoryInput,
  categoryQuery,
  newCategoryInput,
} from '../../../../shared/catalogue/categories/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { generateRoute } from '../translation/routes';
import { createCategory, deleteCategory, updateCategory } from './edit-category';
import { categoryFacts } from './facts';
import { categoryMachine } from './machine';
import { getCategory, listCategories } from './queries';
import { findCategory } from './record';

export const categoryRoutes = [
  route({
    method: 'GET',
    path: '/product-categories',
    summary: 'List product categories; the sort `ordinal` is the order of the tree',
    access: ['read', 'Category'],
    query: categoryQuery,
    reply: pageOf(category),
    run: (tx, { query }) => listCategories(tx, query),
  }),
  route({
    method: 'POST',
    path: '/product-categories',
    summary: 'Create a subcategory',
    access: ['create', 'Category'],
    body: newCategoryInput,
    reply: category,
    status: 201,
    run: async (tx, { body }) => getCategory(tx, await createCategory(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/product-categories/:id',
    summary: 'Get a product category',
    access: ['read', 'Category'],
    params: idParams,
    reply: category,
    run: (tx, { params }) => getCategory(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/product-categories/:id',
    summary: 'Edit a product category, or move it with all below it',
    access: ['update', 'Category'],
    params: idParams,
    body: categoryInput,
    reply: category,
    async run(tx, { params, body }) {
      await updateCategory(tx, params.id, body);
      return getCategory(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/product-categories/:id',
    summary: 'Delete a subcategory that nothing uses',
    access: ['delete', 'Category'],
    params: idParams,
    run: (tx, { params }) => deleteCategory(tx, params.id),
  }),
  ...actionRoutes('/product-categories', categoryMachine, category, getCategory),
  historyRoute('/product-categories', 'Category', findCategory),
  generateRoute('/product-categories', 'Category', categoryContent, categoryFacts),
];
