import { pluralIn } from './plural';

const plural = pluralIn('EN');

/** The other languages are type-checked against this catalogue: the same keys and the same values. */
export const EN = {
  /** The storefront’s pages. */
  site: {
    ownName: 'English',
    headline: 'Tours, activities and transfers',
    preview: 'Preview. Nothing can be booked or sent here.',
    license: ({ number }: { number: string }): string => `Licence no. ${number}`,
    home: 'Home',
    notFound: 'This page does not exist',
    failed: 'That did not work. Please try again in a moment.',

    search: 'Search',
    searchHint: 'Where to, or what?',
    destination: 'Destination',
    destinations: 'Destinations',
    category: 'Category',
    events: 'Events',
    all: 'All',
    offers: 'Things to do',
    seeAll: 'See all',
    sort: 'Order',
    newest: 'Newest first',
    cheapest: 'Lowest price first',
    results: ({ count }: { count: number }): string =>
      plural(count, {
        one: `${count} result`,
        other: `${count} results`,
      }),
    nothing: 'Nothing is on offer for this at the moment.',
    previous: 'Previous',
    goOn: 'Next',
    next: 'Next',
    from: ({ price }: { price: string }): string => `From ${price}`,
    perGroup: 'per group',
    perPerson: 'per person',
    chargedAs: ({ price }: { price: string }): string => `Charged as ${price}`,
    feeIncluded: 'Prices include the service fee.',
    pickCurrency: 'Currency',
    categories: 'Categories',
    filters: 'Filter and sort',
    priceFrom: ({ currency }: { currency: string }): string => `From (${currency})`,
    priceUpTo: ({ currency }: { currency: string }): string => `Up to (${currency})`,
    notCompared: ({ currencies }: { currencies: string }): string =>
      `For want of an exchange rate, this price range leaves out anything priced in ${currencies}.`,
    recommended: 'Recommended',
    howRanked: 'How this order is decided',
    ranking: ({
      bookings,
      rating,
      completeness,
      days,
    }: {
      bookings: string;
      rating: string;
      completeness: string;
      days: number;
    }): string =>
      `Bookings in the last ${days} days count for ${bookings}, guests’ ratings for ${rating}, and how complete the description is for ${completeness}. Nobody can pay for a better place.`,
    freeCancellation: 'Free cancellation',
    freeUntilStart: 'Cancel until the start for a full refund.',
    confirmation: 'Confirmation',
    atOnce: 'No waiting for the operator to confirm.',
    closePictures: 'Close',
    seeDates: 'See dates',
    calendarPrices: ({ currency }: { currency: string }): string =>
      `Each day’s lowest price, in ${currency}`,
    calendarConverted: ({ currency, charged }: { currency: string; charged: string }): string =>
      `Each day’s lowest price, approximate in ${currency}. You pay in ${charged}.`,
    soldOutNow: 'Sold out',
    fullDay: 'Full',
    daySoldOut: 'This day is sold out.',
    recount: 'Update the total',
    directions: 'Get directions',
    centreOf: ({ name }: { name: string }): string => `Centre of ${name}`,
    fromCentre: ({ name, distance }: { name: string; distance: string }): string =>
      `${distance} from the centre of ${name}`,
    north: 'N',
    showStreets: 'Show streets',
    hideStreets: 'Hide streets',
    streetsFrom: ({ host }: { host: string }): string =>
      `Your browser then loads them from ${host}.`,
    freeUntil: ({ count }: { count: number }): string =>
      plural(count, {
        one: `Cancel up to ${count} hour before the start for a full refund.`,
        other: `Cancel up to ${count} hours before the start for a full refund.`,
      }),

    onMap: 'Show on a map',
    pictures: 'Pictures',
    video: 'Watch the video',
    highlights: 'Highlights',
    about: 'About',
    inclusions: 'Included',
    exclusions: 'Not included',
    notAllowed: 'Not allowed',
    additionalInformation: 'More information',
    itinerary: 'Itinerary',
    passBy: 'passed by',
    optional: 'optional',
    INCLUDED: 'admission included',
    NOT_INCLUDED: 'admission not included',
    duration: 'Duration',
    guideLanguages: 'Languages',
    citizens: ({ share, country }: { share: string; country: string }): string =>
      `Citizens of this country get ${share} off: ${country}. ID is checked.`,

    book: 'Book',
    chooseDay: 'Choose a day.',
    noDays: 'Nothing is free in this month.',
    left: ({ count }: { count: number }): string => `only ${count} left`,
    timeIfKnown: 'Time, if you know it',
    localTime: 'Give the local time at which you want to start.',
    forEveryone: 'for every guest',
    payLater: 'Reserve now, and pay the operator on the day.',
    onRequest: 'The operator confirms within 24 hours.',
    noOnlinePayment:
      'This is paid for in advance, and this site takes no cards. Write to us to book it.',

    dueOnTheDay: ({ price }: { price: string }): string =>
      `You pay the operator ${price} on the day.`,
    payNow: 'Pay by card when you book.',
    toPayment: ({ price }: { price: string }): string => `Go on to pay ${price}`,
    payment: 'Payment',
    howToPay: 'How would you like to pay?',
    single: 'in one payment',
    instalments: ({ count }: { count: number }): string =>
      plural(count, {
        one: `in ${count} instalment`,
        other: `in ${count} instalments`,
      }),
    surcharge: ({ amount }: { amount: string }): string =>
      `(with the bank’s surcharge of ${amount})`,
    cardDigits: 'For instalments: the first 6 to 8 digits of a Turkish card',
    showInstalments: 'Show instalments',
    noInstalments: 'This card pays in one payment.',
    chooseLira: 'With a card from a Turkish bank, choose Turkish lira.',
    noLira:
      'Cards from Turkish banks pay only in lira, which cannot be taken for this at the moment. Please use a card from another country.',
    payByCard: 'Pay by card',
    bankPage: 'You enter your card on the bank’s own page.',
    testMode: 'Test payment: no real money is taken.',
    declined: 'The payment did not go through. You can try again, with this card or another.',
    paidThanks: 'Thank you, your payment has arrived',
    onCard: 'Charged to the card',
    backOnCard: 'Refunded to the card',
    dueToCard: 'To be refunded to the card',
    changeDetails: 'Change your details',
    askAgain: 'Ask the bank again',
    refunded: 'Refunded',

    checkout: 'Complete your booking',
    held: 'Your places are held for',
    minutes: 'minutes',
    yourDetails: 'Your details',
    name: 'Full name',
    email: 'E-mail',
    phone: 'Phone, with country code',
    note: 'Note to the operator',
    where: 'Pick-up or meeting point',
    fromHotel: 'From my hotel, named below',
    birthDate: 'Date of birth',
    passengers: 'Passenger details',
    passengersInvite: 'Please give the passenger details that the law requires for your transfer',
    passengersWhy: ({ operator, days }: { operator: string; days: number }): string =>
      `Turkish law requires ${operator} to report everyone on its vehicles to the Ministry of Transport before they set out. Write names as in the passport, in Latin letters. What you enter here is used only for that, and is deleted ${days} days after your trip.`,
    passengersSaved: 'Saved. Some guests’ details are still missing.',
    passengersComplete:
      'Thank you. We have everything that we need. You can still correct it here.',
    passengersClosed: 'No details are needed for this reservation any more.',
    passenger: ({ number }: { number: number }): string => `Guest ${number}`,
    firstName: 'First name',
    lastName: 'Surname',
    sex: 'Sex',
    FEMALE: 'Female',
    MALE: 'Male',
    passportNumber: 'Passport number (Turkish citizens: identity number)',
    numberKept: ({ end }: { end: string }): string =>
      `We have a number that ends in ${end}. Leave this empty to keep it. If you change the name or the nationality, enter it again.`,
    savePassengers: 'Save',
    nationality: 'Nationality',
    passport: 'Passport or ID number',
    height: 'Height (cm)',
    weight: 'Weight (kg)',
    accept: 'I accept the terms and the cancellation policy, and have read the privacy notice.',
    bookFor: ({ price }: { price: string }): string => `Book, and pay ${price} on the day`,
    release: 'Change my choice',
    discount: 'Citizen discount',
    promoCode: 'Promo code',
    promoAsk: 'Do you have a promo code?',
    promoApply: 'Apply',
    promoNotThatDay: 'Your promo code does not cover this day, so the new total is without it.',
    promoRemove: 'Remove the code',
    adjustment: 'Adjustment',
    fee: 'Service fee',
    charge: 'Cancellation charge',
    refund: 'To be refunded',

    linkFollows: 'We will e-mail you a link. The booking stands once you confirm there.',
    checkMail: 'One more step: check your e-mail',
    linkSent: ({ email }: { email: string }): string =>
      `We have sent a link to ${email}. Open it and confirm, or nothing will be booked.`,
    demoLink: 'This is the demo, so the link is shown here.',
    openLink: 'Open the link from the e-mail',
    noMail: 'No e-mail?',
    sentAgain: 'We have sent the link again.',
    noMailHint: 'Look in your spam folder, or correct the address here.',
    sendAgain: 'Send the link again',
    confirmBooking: 'Confirm your booking',
    linkReplaced: 'This link is no longer valid',
    useNewestLink:
      'The booking’s e-mail address was changed. If the booking is yours, use the link that was sent to the new address.',

    CONFIRMED: 'Your booking is confirmed',
    PENDING_CONFIRMATION: 'Your request is with the operator',
    REJECTED: 'The operator could not confirm your request',
    CANCELLED: 'This booking is cancelled',
    replaced: 'Your newer choice replaced this one',
    keepAddress:
      'Keep this page’s address: it always shows how your booking stands. Whoever has it can open it.',
    keepLink: 'This page is also linked from our e-mail. Whoever has its address can open it.',
    download: 'Download the voucher',
    again: 'Book again',
    cancel: 'Cancel this booking',
    cancelNow: 'Yes, cancel it',

    payBalance: ({ price }: { price: string }): string => `Pay ${price} by card now`,
    manageBooking: 'Manage your booking',
    stillNeeded: 'Still needed',
    guestDetails: 'Names and details',
    passportKept:
      'We have a number. Leave this empty to keep it. If you change the name, enter it again.',
    answersOnce: 'Names can be corrected later. Please check the other answers before you save.',
    detailsCost: ({ price }: { price: string }): string =>
      `With these details your total becomes ${price}. Nothing is saved yet: save again to accept it.`,
    saveDetails: 'Save the details',
    savePickUp: 'Save the pick-up',
    roomNumber: 'Room number',
    changesSaved: 'Saved. The operator can see it.',
    pickUpPlanned:
      'The pick-ups are being planned. To change yours now, please contact the operator.',
    changeDate: 'Change the date or time',
    moveRule:
      'You can move your booking for as long as you could cancel it for free. The new departure costs today’s price, and you see any difference first.',
    seeDepartures: 'See other departures',
    THROUGH_SELLER: 'To move or cancel this booking, please ask whoever sold it to you.',
    NEEDS_CONFIRMATION:
      'The operator confirms this booking’s date itself. Please contact it for another one.',
    AGREED_PRICE: 'Your price was agreed with the operator. Please contact it for another date.',
    NOT_FREE:
      'A booking can be moved here only while it is free to cancel. Please contact the operator.',
    PLANNED: 'Your trip is already being prepared. Please contact the operator for another date.',
    bookedFor: 'Booked now',
    newDeparture: 'New departure',
    samePrice: 'Same price',
    severalTimes: 'Choose a time',
    priceDifference: 'Difference',
    totalBefore: 'Total so far',
    totalAfter: 'New total',
    endsFreeCancellation: 'This departure is too close to be cancelled for free or moved again.',
    moveNow: 'Move my booking',
    backToBooking: 'Back to your booking',
    bookingMoved: 'Your booking has moved. Please use the new voucher.',
    movedFrom: ({ date }: { date: string }): string => `The departure on ${date} is cancelled.`,
    departureCancelled: 'Your departure is cancelled',
    cancelledFor: 'Reason',
    chooseBy: ({ deadline }: { deadline: string }): string =>
      `Please choose by ${deadline}. After that we cancel your booking and refund all that you paid.`,
    chooseDeparture: 'Move to another departure',
    choiceRule:
      'Your price stays the same. Places go to those who choose first, and the usual cancellation policy then applies to the new departure.',
    nothingOffered: 'None of the offered departures has room for your party at the moment.',
    orRefund: ({ price }: { price: string }): string => `Cancel, and get ${price} back`,
    orCancel: 'Cancel at no charge',
    refundWay:
      'What you paid online goes back to your card. The operator returns anything else itself.',
    choiceOver:
      'The time to choose is over. We are cancelling your booking, and refund all that you paid.',

    contact: 'Contact',
    subject: 'About',
    GENERAL: 'A question',
    RESERVATION: 'A booking',
    GROUP: 'A group',
    COMPLAINT: 'A complaint',
    message: 'Message',
    send: 'Send',
    sent: 'Thank you. We will answer by e-mail.',

    waitingList: 'Waiting list',
    waitingInvite: 'No room? We can tell you when places come free.',
    waitingJoin: 'Join the waiting list',
    waitingHow:
      'Places that come free are offered by e-mail, in order, to the first party that they are enough for. We hold them for 12 hours, or for less in the last three days. Waiting is free, and binds you to nothing.',
    waitingNone: 'There is no waiting list for this day.',
    waitingFull: 'sold out',
    waitingMailed:
      'Open the link in our e-mail within 24 hours, and confirm. Only then are you on the list. If nothing arrives, look in your spam folder.',
    waitingConfirm: 'Confirm my place on the list',
    waitingPlace: ({ place }: { place: number }): string =>
      `You are number ${place} on the list. We will e-mail you if places come free.`,
    waitingLeave: 'Leave the list',
    waitingOffer: ({ deadline }: { deadline: string }): string =>
      `Places have come free. They are held for you until ${deadline}.`,
    waitingDecline: 'No, offer them to the next in line',
    waitingBooked: 'You have taken up the places that we offered.',
    waitingSeeBooking: 'See your booking',
    waitingLapsed: 'The offer has ended, and the places are no longer held for you.',
    waitingDeclined: 'You have declined the offer, and are off the list.',
    waitingLeft: 'You have left the list.',
    waitingRemoved: 'The operator has taken you off the list.',
    waitingExpired: 'The list has closed. We are sorry that no places came free in time.',
    waitingGone: 'This link is no longer valid.',
    waitingOtherDays: 'See the calendar',

    newsletter: 'Newsletter',
    consent: ({ site }: { site: string }): string =>
      `I want news and offers from ${site} by e-mail. I can unsubscribe at any time.`,
    subscribe: 'Subscribe',
    lookInMail:
      'Unless this address is already subscribed, please confirm by the link in our e-mail. We send it at most once a day, so if you asked in the last 24 hours, use that e-mail.',
    cannotMail:
      'We have noted your request, but this site cannot send e-mail at the moment, so no link to confirm it was sent. Please try again on another day.',
    confirm: 'Confirm my subscription',
    subscribed: 'You are subscribed.',
    linkExpired: 'This link is no longer valid. Please subscribe again.',
    unsubscribe: 'Unsubscribe',
    unsubscribed: 'You are unsubscribed.',

    next_free_departure: ({ departures }: { departures: string }): string =>
      `There is room on: ${departures}.`,
  },

  /** Each key is the code of a refusal, and the values are that refusal’s parameters. */
  refusals: {
    lapsed: 'The time ran out, and nothing was booked',
    invalid_input: 'Please check what is marked.',
    invalid: 'This does not look right.',
    required: 'This is needed.',
    too_long: ({ maximum }: { maximum: number }): string =>
      plural(maximum, {
        one: `At most ${maximum} character.`,
        other: `At most ${maximum} characters.`,
      }),
    select: 'This is needed.',
    repeated: 'Another guest has this number.',
    not_latin_name: 'Please write it in Latin letters, as in the passport.',
    invalid_identity_number: 'This is not a valid Turkish identity number.',
    invalid_passport: 'A passport number has 5 to 30 Latin letters and digits.',
    departure_gone: 'That departure is no longer available for your party. Here is what is left.',
    choice_closed: 'This can no longer be chosen. Here is how your booking stands.',
    ask_the_operator: 'This cannot be changed here. Please contact the operator.',
    booking_changed:
      'Your booking has changed since this page was opened. Please check it, and try again.',
    pick_up_too_soon: 'The pick-up time of this place has passed.',
    details_closed: 'No details are needed for this reservation any more.',
    too_many_attempts: 'That was too many tries. Please come back later, or write to us.',
    too_many_seats: 'For this many places, please write to us.',
    network_busy:
      'Others on your network are booking this departure right now. Please try again in a few minutes, or use mobile data.',
    too_many_unpaid: ({ most }: { most: number }): string =>
      plural(most, {
        one: `You already have ${most} coming booking with this operator that is not paid yet.`,
        other: `You already have ${most} coming bookings with this operator that are not paid yet.`,
      }) + ' Please cancel one first, or write to us.',
    too_many_links:
      'We cannot send another link for this booking. Use one that we have sent, or start again.',
    waiting_has_room:
      'There is room for your party, so you need not wait. Please book in the calendar.',
    waiting_closed: 'This waiting list takes nobody more. Please choose another day.',
    waiting_already:
      'This address is on this list, or has had its turn. The link in our earlier e-mail shows how it stands.',
    waiting_too_many:
      'You are on too many of this operator’s lists. Please leave one first, or write to us.',
    waiting_network:
      'Too many on this list have joined from your network. Please use mobile data, or write to us.',
    waiting_limit: 'Nobody more can join a waiting list today. Please come back tomorrow.',
    subscription_limit: ({ most }: { most: number }): string =>
      plural(most, {
        one: `This site takes ${most} new subscription a day, and today’s are used up.`,
        other: `This site takes ${most} new subscriptions a day, and today’s are used up.`,
      }) + ' Please come back tomorrow.',
    not_on_sale: 'This cannot be booked any more. Please choose another day or option.',
    outside_opening_hours: ({ opens, closes }: { opens: string; closes: string }): string =>
      `On this day the time must be between ${opens} and ${closes}.`,
    past_cutoff: 'It is too late to book this time. Please choose a later one.',
    sold_out: ({ left, strategy }: { left: number; strategy: string }): string => {
      if (strategy === 'PER_BOOKING') return 'This is fully booked.';
      // Here `left` counts cars, boats or baskets, not places.
      if (strategy === 'PER_UNIT' && left > 0)
        return 'There is not enough room for a party of this size.';
      return left > 0
        ? plural(left, {
            one: `There is not enough room. Only ${left} place is left.`,
            other: `There is not enough room. Only ${left} places are left.`,
          })
        : 'No places are left.';
    },
    needs_adult: 'Children must come with an adult.',
    nobody_seated: 'Please say who is coming.',
    party_too_small: ({ minimum }: { minimum: number }): string =>
      plural(minimum, {
        one: `The smallest party is ${minimum} person.`,
        other: `The smallest party is ${minimum} people.`,
      }),
    party_too_large: ({ maximum }: { maximum: number }): string =>
      plural(maximum, {
        one: `The largest party is ${maximum} person.`,
        other: `The largest party is ${maximum} people.`,
      }),
    age_not_allowed: ({ guest }: { guest: number }): string =>
      `Guest ${guest} cannot take part at this age.`,
    below_min_height: ({ guest, minimum }: { guest: number; minimum: number }): string =>
      `Guest ${guest} must be at least ${minimum} cm tall.`,
    above_max_height: ({ guest, maximum }: { guest: number; maximum: number }): string =>
      `Guest ${guest} must be at most ${maximum} cm tall.`,
    charge_changed: 'The amount has changed. Please look at it, and confirm again.',
    balance_changed: 'The amount has changed. Please look at it, and confirm again.',
    promo_code_not_valid: 'This code cannot be used for this booking.',
    promo_code_email:
      'This promo code has already been used with this e-mail address. Remove the code to go on.',
    promo_code_while_paying:
      'A payment has been started, so the promo code can no longer change. To use another, change your choice and start again.',
    invalid_card_prefix: 'Enter only the first 6 to 8 digits.',
    payment_unknown:
      'The bank has not yet told us the result. Please do not pay again: we will write to you if it went through.',
    gateway_unreachable:
      'The bank cannot be reached, and nothing was charged. Please try again in a moment.',
    no_terminal: 'Cards cannot be taken for this at the moment.',
    nothing_to_pay: 'Nothing is left to pay',
    time_changed: 'The start time has just changed. Please check it, and confirm again.',
    terms_changed: 'The terms have just changed. Please read them, and confirm again.',
  },

  /** The facts of a reservation, on the voucher and on the storefront. */
  trip: {
    voucher: 'Voucher',
    show: 'Show this code on your phone or on paper.',
    testPayment: 'Includes a test payment: no real money was taken for it.',
    reference: 'Reference',
    name: 'Booked for',
    package: 'Package',
    date: 'Date',
    time: 'Time',
    PICK_UP: 'Pick-up',
    MEETING: 'Meeting point',
    hotel: 'Hotel',
    flight: 'Flight',
    guests: 'Guests',
    extras: 'Extras',
    total: 'Total',
    paid: 'Paid',
    balance: 'Left to pay',
    supplier: 'Operated by',
    whatToBring: 'What to bring',
    knowBeforeYouGo: 'Know before you go',
    cancellation: 'Cancellation',
    idChecks: (count: number): string =>
      plural(count, {
        one: `${count} guest has the citizen discount and must show their ID.`,
        other: `${count} guests have the citizen discount and must show their ID.`,
      }),
    tier: (hours: number, share: string): string =>
      plural(hours, {
        one: `${hours} hour or more before the start: ${share} refund`,
        other: `${hours} hours or more before the start: ${share} refund`,
      }),
    later: 'Later: no refund',
    never: 'No refund',
    countsFrom: (start: string): string =>
      `These hours count back from the start before it was moved: ${start}.`,
    types: {
      ADULT: 'Adult',
      YOUTH: 'Youth',
      CHILD: 'Child',
      INFANT: 'Infant',
      SENIOR: 'Senior',
      STUDENT: 'Student',
    },
  },

  /** Reviews on a product’s page, and the page on which a guest writes one. */
  guestReviews: {
    title: 'Reviews',
    whose: 'Only guests who booked this trip can review it, once, after their day of travel.',
    aGuest: 'A guest',
    newer: 'Newer reviews',
    older: 'Older reviews',
    travelled: ({ month }: { month: string }): string => `Travelled in ${month}`,
    answerOf: ({ operator }: { operator: string }): string => `Answer from ${operator}`,
    rated: ({ average, count }: { average: string; count: number }): string =>
      plural(count, {
        one: `Rated ${average} out of 5, from ${count} review`,
        other: `Rated ${average} out of 5, from ${count} reviews`,
      }),
    stars: ({ count }: { count: number }): string =>
      plural(count, { one: `${count} star out of 5`, other: `${count} stars out of 5` }),
    ask: 'How was your trip?',
    verdicts: ['Very poor', 'Poor', 'Fair', 'Good', 'Excellent'],
    yourRating: 'Your rating',
    yourText: 'What should other travellers know? (optional)',
    yourName: 'Name shown with your review',
    nameHint: ({ operator }: { operator: string }): string =>
      `Your review will be public, with this name and the month of your trip. Leave the name empty to appear as “A guest”. ${operator} can see which booking it is about, and may answer. You cannot change it later.`,
    send: 'Publish review',
    write: 'Review your trip',
    see: 'See your review',
    byMail:
      'So that only you can review this trip, the link for it goes to the e-mail address with which you booked.',
    mailAgain: 'E-mail me the link again',
    mailed: 'The link is on its way.',
    notMailed:
      'We cannot send another e-mail. Please look for the earlier one, also in your spam folder.',
    thanks: 'Thank you. This is your review.',
    hidden: ({ reason }: { reason: string }): string =>
      `Your review is not shown to others. The reason: ${reason}`,
    closed: 'This trip cannot be reviewed, or the time for it has passed.',
  },

  /** A number of guests of one type. */
  party: {
    ADULT: (count: number): string =>
      plural(count, {
        one: `${count} adult`,
        other: `${count} adults`,
      }),
    YOUTH: (count: number): string =>
      plural(count, {
        one: `${count} youth`,
        other: `${count} youths`,
      }),
    CHILD: (count: number): string =>
      plural(count, {
        one: `${count} child`,
        other: `${count} children`,
      }),
    INFANT: (count: number): string =>
      plural(count, {
        one: `${count} infant`,
        other: `${count} infants`,
      }),
    SENIOR: (count: number): string =>
      plural(count, {
        one: `${count} senior`,
        other: `${count} seniors`,
      }),
    STUDENT: (count: number): string =>
      plural(count, {
        one: `${count} student`,
        other: `${count} students`,
      }),
  },

  /** Why a departure was cancelled. */
  causes: {
    WEATHER: 'Bad weather',
    TECHNICAL: 'A technical fault',
    TOO_FEW_GUESTS: 'Too few guests',
    OTHER: 'The departure cannot take place',
  },
};

export type GuestTexts = typeof EN;
