import { idParams } from '../../../../shared/api';
import { withContent } from '../../../../shared/content/schemas';
import { bookingRuleFields } from '../../../../shared/offer/products/booking-rules';
import { productContent } from '../../../../shared/offer/products/content';
import { guideFields } from '../../../../shared/offer/products/guides';
import { itinerary, itineraryFields, productPoints } from '../../../../shared/offer/products/route';
import { product } from '../../../../shared/offer/products/schemas';
import * as field from '../../../../shared/fields';
import { route } from '../../../platform/http/route';
import { mediaRoutes } from '../../catalogue/media/routes';
import { generateRoute } from '../../catalogue/translation/routes';
import { updateBookingRules, updateContent, updateGuides } from './edit-sections';
import { productFacts } from './facts';
import { itineraryOf, updateItinerary } from './itinerary';
import { productMedia } from './media';
import { pointsOf } from './points';
import { getProduct } from './queries';
import { readProduct } from './record';

const edit = { method: 'PUT', access: ['update', 'Product'], params: idParams } as const;
const read = { method: 'GET', access: ['read', 'Product'], params: idParams } as const;
const versioned = { version: field.version };

export const sectionRoutes = [
  route({
    ...edit,
    path: '/products/:id/content',
    summary: 'Edit a product’s texts, in every locale',
    body: withContent(productContent, versioned),
    reply: product,
    async run(tx, { params, body }) {
      await updateContent(tx, params.id, body);
      return getProduct(tx, params.id);
    },
  }),
  route({
    ...edit,
    path: '/products/:id/guides',
    summary: 'Edit a product’s guides and their languages',
    body: guideFields.extend(versioned),
    reply: product,
    async run(tx, { params, body }) {
      await updateGuides(tx, params.id, body);
      return getProduct(tx, params.id);
    },
  }),
  route({
    ...edit,
    path: '/products/:id/booking-rules',
    summary: 'Edit a product’s confirmation, cancellation policy, party size and questions',
    body: bookingRuleFields.safeExtend(versioned),
    reply: product,
    async run(tx, { params, body }) {
      await updateBookingRules(tx, params.id, body);
      return getProduct(tx, params.id);
    },
  }),
  route({
    ...read,
    path: '/products/:id/points',
    summary: 'Get a product’s start and end points',
    reply: productPoints,
    run: async (tx, { params }) => pointsOf(tx, await readProduct(tx, params.id)),
  }),
  route({
    ...read,
    path: '/products/:id/itinerary',
    summary: 'Get a product’s itinerary',
    reply: itinerary,
    run: async (tx, { params }) => itineraryOf(tx, await readProduct(tx, params.id)),
  }),
  route({
    ...edit,
    path: '/products/:id/itinerary',
    summary: 'Edit a product’s itinerary',
    body: itineraryFields.extend(versioned),
    reply: itinerary,
    async run(tx, { params, body }) {
      await updateItinerary(tx, params.id, body);
      return itineraryOf(tx, await readProduct(tx, params.id));
    },
  }),
  ...mediaRoutes('/products', productMedia),
  generateRoute('/products', 'Product', productContent, productFacts),
];
