import {
  category,
  categoryContent,
  categoryInput,
  categoryQuery,
  newCategoryInput,
} from '../../../../shared/catalogue/categories/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { generateRoute } from '../translation/routes';
import { createCategory, deleteCategory, updateCategory } from './edit-category';
import { categoryFacts } from './facts';
import { categoryMachine } from './machine';
import { getCategory, listCategories } from './queries';
import { findCategory } from './record';

const routes = recordRoutes('/product-categories', 'Category', category, getCategory);

export const categoryRoutes = [
  routes.list(
    'List product categories; the sort `ordinal` is the order of the tree',
    categoryQuery,
    category,
    listCategories,
  ),
  routes.create('Create a subcategory', newCategoryInput, createCategory),
  routes.get('Get a product category'),
  routes.update(
    'Edit a product category, or move it with all below it',
    categoryInput,
    updateCategory,
  ),
  routes.delete('Delete a subcategory that nothing uses', deleteCategory),
  ...actionRoutes('/product-categories', categoryMachine, category, getCategory),
  historyRoute('/product-categories', 'Category', findCategory),
  generateRoute('/product-categories', 'Category', categoryContent, categoryFacts),
];
