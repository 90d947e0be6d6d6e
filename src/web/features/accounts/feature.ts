import type { Feature } from '../../kit/feature';

export const accounts: Feature = { routes: [] };
