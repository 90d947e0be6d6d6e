import { idParams, pageOf } from '../../../../shared/api';
import {
  featuredCategory,
  featuredContent,
  featuredInput,
  featuredQuery,
  newFeaturedInput,
} from '../../../../shared/catalogue/featured-categories/schemas';
import { historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { generateRoute } from '../translation/routes';
import { createFeatured, deleteFeatured, updateFeatured } from './edit-featured';
import { featuredFacts, getFeatured, listFeatured } from './queries';

const path = '/featured-categories';

export const featuredRoutes = [
  route({
    method: 'GET',
    path,
    summary: 'List featured categories',
    access: ['read', 'FeaturedCategory'],
    query: featuredQuery,
    reply: pageOf(featuredCategory),
    run: (tx, { query }) => listFeatured(tx, query),
  }),
  route({
    method: 'POST',
    path,
    summary: 'Feature a category in a destination',
    access: ['create', 'FeaturedCategory'],
    body: newFeaturedInput,
    reply: featuredCategory,
    status: 201,
    run: async (tx, { body }) => getFeatured(tx, await createFeatured(tx, body)),
  }),
  route({
    method: 'GET',
    path: `${path}/:id`,
    summary: 'Get a featured category',
    access: ['read', 'FeaturedCategory'],
    params: idParams,
    reply: featuredCategory,
    run: (tx, { params }) => getFeatured(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: `${path}/:id`,
    summary: 'Edit a featured category',
    access: ['update', 'FeaturedCategory'],
    params: idParams,
    body: featuredInput,
    reply: featuredCategory,
    async run(tx, { params, body }) {
      await updateFeatured(tx, params.id, body);
      return getFeatured(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: `${path}/:id`,
    summary: 'Delete a featured category',
    access: ['delete', 'FeaturedCategory'],
    params: idParams,
    run: (tx, { params }) => deleteFeatured(tx, params.id),
  }),
  historyRoute(path, 'FeaturedCategory', getFeatured),
  generateRoute(path, 'FeaturedCategory', featuredContent, featuredFacts),
];
