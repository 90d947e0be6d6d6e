import type { Feature } from '../../kit/feature';

export const products: Feature = { routes: [] };
