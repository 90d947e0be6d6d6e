import { z } from 'zod';
import { named } from '../../api';
import * as field from '../../fields';
import { LOCALES } from '../../language';
import { readOrigin } from './origins';

const MOST_ORIGINS = 20;

function normalized(typed: string): string {
  const read = readOrigin(typed);
  return 'origin' in read ? read.origin : typed;
}

const origins = z
  .array(z.string().max(2000))
  .max(MOST_ORIGINS)
  .superRefine((typed, context) => {
    for (const read of typed.map(readOrigin))
      if ('fault' in read) field.report(context, [], read.fault);
  })
  .overwrite((typed) => [...new Set(typed.map(normalized))])
  .describe('The sites that may show the widget. Of a page’s address, only the origin is kept.');

export const widgetFields = z.strictObject({
  websiteId: field.id.describe('Which sells: one of the organization’s own, or the marketplace'),
  origins,
});
export const widgetInput = widgetFields.extend({ version: field.version });
export type WidgetInput = z.output<typeof widgetInput>;

export const widget = z
  .object({
    websiteId: field.id.nullable(),
    origins: z.array(z.string()),
    version: z.int(),
    websites: z
      .array(
        named.extend({
          isMarketplace: z.boolean(),
          isLive: z.boolean(),
          locales: z.array(z.enum(LOCALES)),
        }),
      )
      .describe('Those that could sell'),
  })
  .meta({ id: 'Widget' });
export type Widget = z.output<typeof widget>;

export const lineQuery = z.strictObject({ productId: field.id, locale: z.enum(LOCALES) });
export type LineQuery = z.output<typeof lineQuery>;

export const widgetLine = z.object({
  line: z.string().describe('The HTML to paste'),
  previewUrl: z.string(),
  isOnSale: z.boolean().describe('Whether the widget’s website sells the product now'),
});
export type WidgetLine = z.output<typeof widgetLine>;
