import type { Feature } from '../../kit/feature';

export const diagnostics: Feature = { routes: [] };
