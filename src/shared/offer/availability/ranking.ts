/** The rule of the storefronts' recommended order. The search page states it from these figures. */
export const RANKING = {
  /** In per cent. */
  weights: { bookings: 50, rating: 30, completeness: 20 },
  /** Bookings count for this long. */
  days: 90,
  /** This many earn the whole weight. The first few count most. */
  mostBookings: 200,
  /** Every product starts with these ratings, so that one review cannot put it first or last. */
  prior: { count: 5, stars: 4 },
  /** This many pictures make a full gallery. */
  pictures: 3,
};
