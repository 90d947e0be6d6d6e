import { z } from 'zod';

export const resellerToTell = z
  .string()
  .nullable()
  .describe('Its reseller, if that has no way to hear of the change from Kervan');
