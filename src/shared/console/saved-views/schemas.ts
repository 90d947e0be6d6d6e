import { z } from 'zod';
import * as field from '../../fields';

export const VIEW_LISTS = ['reservations'] as const;

export const savedViewInput = z.strictObject({
  list: z.enum(VIEW_LISTS),
  name: field.line({ max: 40 }).describe('A view with the same name is replaced'),
  query: field.line({ max: 2000 }).describe('The portal page’s query string'),
});

export const savedView = savedViewInput.extend({ id: field.id }).strip().meta({ id: 'SavedView' });
