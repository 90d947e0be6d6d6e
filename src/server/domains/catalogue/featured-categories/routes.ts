import {
  featuredCategory,
  featuredContent,
  featuredInput,
  featuredQuery,
  newFeaturedInput,
} from '../../../../shared/catalogue/featured-categories/schemas';
import { historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { generateRoute } from '../translation/routes';
import { createFeatured, deleteFeatured, updateFeatured } from './edit-featured';
import { featuredFacts, getFeatured, listFeatured } from './queries';

const path = '/featured-categories';

const routes = recordRoutes(path, 'FeaturedCategory', featuredCategory, getFeatured);

export const featuredRoutes = [
  routes.list('List featured categories', featuredQuery, featuredCategory, listFeatured),
  routes.create('Feature a category in a destination', newFeaturedInput, createFeatured),
  routes.get('Get a featured category'),
  routes.update('Edit a featured category', featuredInput, updateFeatured),
  routes.delete('Delete a featured category', deleteFeatured),
  historyRoute(path, 'FeaturedCategory', getFeatured),
  generateRoute(path, 'FeaturedCategory', featuredContent, featuredFacts),
];
