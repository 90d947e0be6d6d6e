import { formatDate } from '../../format';
import type { Language } from '../../language';

/** A departure as a message's parameters. The time is empty for a whole-day departure. */
export type DepartureParams = { date: string; time: string };

export function departureParams({
  date,
  time,
}: {
  date: string;
  time: string | null;
}): DepartureParams {
  return { date, time: time ?? '' };
}

export function departureText({ date, time }: DepartureParams, language: Language): string {
  return [formatDate(date, language), time].filter(Boolean).join(language === 'en' ? ' at ' : ' ');
}
