import type { Feature } from '../../kit/feature';

export const outbox: Feature = { routes: [] };
