import { z } from 'zod';
import { named } from '../../api';

export const banPreview = z.object({
  websites: z.int().describe('Its own published websites; they will stop selling'),
  partners: z.int().describe('Connected resellers; they will not be able to book'),
  listings: z.int().describe('Shown on the marketplace; they will be removed'),
  setItems: z.int().describe('In the marketplace’s sets; they will be hidden'),
  holds: z.int().describe('They will be released'),
  requests: z.int().describe('Awaiting confirmation; they will be rejected'),
  confirmed: z.int().describe('Coming reservations, which stand'),
});
export type BanPreview = z.output<typeof banPreview>;

export const liftPreview = z.object({
  websites: z.int().describe('Its own published websites; they will sell again'),
  partners: z.int().describe('Connected resellers; they will be able to book again'),
  listings: z.int().describe('Approved for the marketplace; they stay off it until shown'),
  setItems: z.int().describe('In the marketplace’s sets; they stay hidden until shown'),
  sets: z.array(named).describe('The sets that hold those items'),
});
export type LiftPreview = z.output<typeof liftPreview>;
