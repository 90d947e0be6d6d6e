/** How far back the figures look. */
export const QUALITY_DAYS = 90;

export const FIGURES = ['cancellations', 'requests', 'noShows'] as const;
export type Figure = (typeof FIGURES)[number];

/**
 * In basis points. A supplier is flagged if its cancellations or no-shows are above the threshold,
 * or its figure for requests is below it.
 */
export const THRESHOLDS: Record<Figure, number> = {
  cancellations: 100,
  requests: 9500,
  noShows: 500,
};
