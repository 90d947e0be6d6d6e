import type { Feature } from '../../kit/feature';

export const dictionaries: Feature = { routes: [] };
