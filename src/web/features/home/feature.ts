import type { Feature } from '../../kit/feature';

export const home: Feature = { routes: [] };
