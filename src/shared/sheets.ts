import { z } from 'zod';

export const SHEET_FORMATS = ['xlsx', 'csv'] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];
export const sheetQuery = z.strictObject({ format: z.enum(SHEET_FORMATS).default('xlsx') });

/** The ids of this many rows still fit in an address. */
export const MOST_CHOSEN_ROWS = 100;
