import type { Feature } from '../../kit/feature';

export const listings: Feature = { routes: [] };
