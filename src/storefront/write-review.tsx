import { useContext, type ReactElement, type ReactNode } from 'react';
import { starsOf } from '../shared/channels/guest-reviews/rating';
import { LONGEST_AUTHOR } from '../shared/channels/guest-reviews/rules';
import { formatDate } from '../shared/format';
import { Field, FormFault, Submit } from './fields';
import { GuestReview, type ShownReview, useReviewTexts } from './guest-reviews';
import { Narrow } from './parts';
import { FormContext, useSite } from './site';

/** The pages on which a guest writes a review, reads it again, or asks for its link. */

export type ReviewedTrip = Record<'title' | 'date' | 'operator', string>;

function AboutTrip({ trip, children }: { trip: ReviewedTrip; children: ReactNode }): ReactElement {
  const { locale } = useSite();
  return (
    <Narrow title={useReviewTexts().ask}>
      <div className="stack">
        <p>
          <strong>{trip.title}</strong>, {formatDate(trip.date, locale)}
        </p>
        {children}
      </div>
    </Narrow>
  );
}

function StarChoices(): ReactElement {
  const words = useReviewTexts();
  const { values, faults } = useContext(FormContext);
  const choices = words.verdicts.map((verdict, index) => ({ verdict, count: index + 1 }));
  return (
    <fieldset className="star-choices" aria-describedby={faults.rating && 'rating-fault'}>
      <legend>{words.yourRating}</legend>
      {choices.toReversed().map(({ verdict, count }) => (
        <label className="tick" key={count}>
          <input
            type="radio"
            name="rating"
            value={count}
            required
            defaultChecked={values.rating === String(count)}
          />
          <span className="stars" role="img" aria-label={words.stars({ count })}>
            {starsOf(count)}
          </span>
          {verdict}
        </label>
      ))}
      {faults.rating && (
        <p className="fault" id="rating-fault">
          {faults.rating}
        </p>
      )}
    </fieldset>
  );
}

export function ReviewForm({ trip, author }: { trip: ReviewedTrip; author: string }): ReactElement {
  const words = useReviewTexts();
  return (
    <AboutTrip trip={trip}>
      <FormFault />
      <form className="stack" method="post">
        <StarChoices />
        <Field name="text" type="textarea" label={words.yourText} />
        <Field name="author" label={words.yourName} initial={author} maxLength={LONGEST_AUTHOR} />
        <p className="quiet">{words.nameHint({ operator: trip.operator })}</p>
        <Submit>{words.send}</Submit>
      </form>
    </AboutTrip>
  );
}

export function OwnReview({
  trip,
  review,
  hiddenReason,
}: {
  trip: ReviewedTrip;
  review: ShownReview;
  hiddenReason: string | null;
}): ReactElement {
  const words = useReviewTexts();
  return (
    <AboutTrip trip={trip}>
      <p className="notice written" role="status">
        {hiddenReason ? words.hidden({ reason: hiddenReason }) : words.thanks}
      </p>
      <GuestReview review={review} operator={trip.operator} />
    </AboutTrip>
  );
}

/** `wasSent` is the outcome of the button, once it has been pressed. */
export function ReviewByMail({
  trip,
  wasSent,
}: {
  trip: ReviewedTrip;
  wasSent?: boolean;
}): ReactElement {
  const words = useReviewTexts();
  return (
    <AboutTrip trip={trip}>
      <p>{words.byMail}</p>
      {wasSent === undefined ? (
        <form method="post">
          <Submit>{words.mailAgain}</Submit>
        </form>
      ) : (
        <p className="notice" role="status">
          {wasSent ? words.mailed : words.notMailed}
        </p>
      )}
    </AboutTrip>
  );
}
