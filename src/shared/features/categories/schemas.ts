import { z } from 'zod';
import { listFields } from '../../api';
import { id } from '../../fields';

export const categoryQuery = z.strictObject(listFields(['name', 'ordinal'], 'ordinal'));
export type CategoryQuery = z.output<typeof categoryQuery>;

export const category = z
  .object({
    id,
    code: z.string(),
    name: z.string().describe('In the language of Accept-Language'),
  })
  .meta({ id: 'Category' });
export type Category = z.output<typeof category>;
