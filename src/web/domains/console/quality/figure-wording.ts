import { formatRating } from '../../../../shared/channels/guest-reviews/rating';
import type { Figure } from '../../../../shared/console/quality/rules';
import type { Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { qualityTexts } from './texts';

export const FIELDS = {
  cancellations: {
    rate: 'cancellationRate',
    count: 'supplierCancellations',
    of: 'confirmedBookings',
  },
  requests: { rate: 'answerRate', count: 'requestsAnswered', of: 'requestsDue' },
  noShows: { rate: 'noShowRate', count: 'noShowBookings', of: 'departedBookings' },
} as const;

interface Worded {
  rate: string;
  share: string;
  isFlagged: boolean;
  /** The page that lists the figure's bookings. */
  to: string;
}

export function useFigureWording(): (quality: Schemas['Quality'], figure: Figure) => Worded {
  const t = useTexts(qualityTexts);
  const format = useFormat();
  return (quality, figure) => {
    const { rate, count, of } = FIELDS[figure];
    const basisPoints = quality[rate];
    return {
      rate: basisPoints === null ? '—' : format.percent(basisPoints),
      share: t.share(format.number(quality[count]), format.number(quality[of])),
      isFlagged: quality.flags.includes(figure),
      to: `/organizations/${quality.id}/quality?figure=${figure}`,
    };
  };
}

/** The rating, and the list of its reviews. */
export function useRatingWording(): (quality: Schemas['Quality']) => { value: string; to: string } {
  const language = useLanguage();
  return ({ id, rating, ratingCount }) => ({
    value: rating === null ? '—' : formatRating(rating, ratingCount, language),
    to: `/guest-reviews?organizationId=${id}&onMarketplace=true&status=SHOWN`,
  });
}
