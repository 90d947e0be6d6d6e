import type { Feature } from '../../kit/feature';

export const organizations: Feature = { routes: [] };
