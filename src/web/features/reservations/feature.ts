import type { Feature } from '../../kit/feature';

export const reservations: Feature = { routes: [] };
