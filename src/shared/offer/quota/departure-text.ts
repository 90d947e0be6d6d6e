import { formatDate } from '../../format';
import type { Language } from '../../language';

/** A departure in a message. A whole day's time is empty. */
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
