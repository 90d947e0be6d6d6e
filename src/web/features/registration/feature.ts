import type { Feature } from '../../kit/feature';

export const registration: Feature = { routes: [] };
