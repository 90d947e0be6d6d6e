import { namedOr, type DefaultTexts, type Email } from './shape';

function securityNotice(change: string): Email {
  return [
    change,
    `${change}. If that was not you, reset your password or tell the platform’s admins at once.`,
  ];
}

export const EN: DefaultTexts = {
  greeting: { hello: 'Hello', beforeName: ' ', end: ',' },
  labels: {
    reference: 'Reference',
    guests: 'Guests',
    contact: 'Booked for',
    pickUp: 'Where to be',
    total: 'Total',
    balance: 'Left to pay',
    refund: 'Refund',
    reason: 'Reason',
    link: 'Your booking online',
  },
  choosePassword: 'Choose your password at this address. It works once, for 7 days.',

  emails: {
    reservation_verify: [
      'Please confirm your booking {{ reference }}',
      'Your places are held until {{ deadline }}. To book them, open this link and confirm:',
      '{{ link }}',
      'If you did not ask for this, do nothing, and nothing will be booked.',
    ],
    reservation_confirmed: [
      'Your reservation {{ reference }} is confirmed',
      'We look forward to seeing you. Your voucher is attached: show it on your phone or on paper.',
    ],
    reservation_requested: [
      'We have your request {{ reference }}',
      'Your places are held, but not yet confirmed. We will answer within 24 hours.',
    ],
    reservation_payment_link: [
      'Pay {{ amount }} for reservation {{ reference }}',
      'You can pay the {{ amount }} that is left by card, on this page:',
    ],
    reservation_passengers: [
      'Passenger details for {{ product }}, {{ date }}',
      'Turkish law requires us to report everyone on our vehicles to the Ministry of Transport before we set out. Please give each guest’s name, sex, nationality and passport number here:',
    ],
    reservation_paid: [
      'Payment received for {{ reference }}',
      'Thank you. We have received {{ amount }} from your card.',
    ],
    reservation_refund_withdrawn: [
      'Your refund for {{ reference }} has changed',
      'Your reservation changed before we had sent your refund. So {{ amount }} of the refund now pays for the change, and does not go back to your card.',
    ],
    reservation_refunded: [
      'Refund for {{ reference }}',
      'We have returned {{ amount }} to your card. Your bank may take some days to show it.',
    ],
    reservation_reminder: [
      'See you soon: {{ product }}, {{ date }}',
      'It is nearly time. Your voucher is attached again, with what to bring.',
    ],
    reservation_changed: [
      'Your reservation {{ reference }} has changed',
      'This is how it stands now. The attached voucher replaces the last one.',
    ],
    reservation_pick_up: [
      'Your pick-up for {{ product }}, {{ date }}',
      'Please be ready at this time and place: {{ pickUp }}. This replaces any time that we gave you before. Your voucher is attached.',
    ],
    reservation_retimed: [
      'New time for {{ product }}, {{ date }}: {{ time }}',
      'We have moved the start from {{ formerTime }} to {{ time }}. Your price stays the same. These details replace any that we gave you before.',
    ],
    reservation_message: ['About {{ product }}, {{ date }}', '{{ text }}'],
    reservation_option_moved: [
      'Your option {{ reference }} has moved to another departure',
      'Its departure is cancelled, so we are keeping your places on this one, at the same price. The option is not confirmed yet.',
    ],
    reservation_choice: [
      'Your departure on {{ date }} is cancelled: choose a new one or a refund',
      'We are sorry: this departure will not take place. You can move to a later one at the same price, or cancel and get back all that you paid.',
      'Please choose by {{ deadline }}. If we do not hear from you, we will cancel and refund in full. Places go to those who choose first:',
    ],
    reservation_cancelled: [
      'Your reservation {{ reference }} is cancelled',
      'This reservation is cancelled, and its voucher is no longer valid.',
    ],
    reservation_rejected: [
      'We could not confirm your request {{ reference }}',
      'We are sorry: we cannot take you on this departure. You owe nothing.',
    ],
    supplier_reservation: [
      'New reservation {{ reference }}: {{ product }}, {{ date }}',
      'You have a new confirmed reservation.',
    ],
    supplier_request: [
      'Request {{ reference }} needs your answer',
      'Confirm or reject it by {{ deadline }}, when it lapses.',
    ],
    supplier_request_lapsing: [
      'Request {{ reference }} is about to lapse',
      'Nobody has answered it yet. At {{ deadline }} it is cancelled and its seats are freed.',
    ],
    supplier_option_lapsing: [
      'Option {{ reference }} is about to lapse',
      'Confirm it or extend it. Otherwise it is cancelled at {{ deadline }} and its seats are freed.',
    ],
    supplier_change: [
      'Reservation {{ reference }} has changed',
      'It has another departure or another number of guests.',
    ],
    supplier_cancellation: [
      'Reservation {{ reference }} is cancelled',
      'Its seats are free again.',
    ],
    filing_due: [
      'U-ETDS: {{ runs }} needs attention',
      'The U-ETDS filing of {{ runs }} is not finished. It is due by {{ deadline }}. See what it needs here:',
    ],
    agent_hand_back: [
      'Please return {{ amount }} to the guest of {{ reference }}',
      '{{ organization }} has cancelled this reservation or lowered its price. Please return {{ amount }} of what you took from the guest. It has been taken off your account.',
    ],

    guest_review_request: [
      'How was {{ product }}?',
      'Thank you for travelling with us. Your review helps other travellers to choose. It takes a minute, and we will not ask again. You can write it until {{ deadline }}:',
    ],
    guest_review_received: [
      'New review: {{ rating }} out of 5 for {{ product }}',
      'A guest has reviewed {{ product }}. You can read the review and answer it here:',
    ],
    waiting_confirm: [
      'Please confirm your place on the waiting list',
      'To join the waiting list, open this link within 24 hours and confirm:',
      '{{ link }}',
      'The same link shows your place on the list, and lets you leave it. If you did not ask for this, do nothing.',
    ],
    waiting_offer: [
      'Places have come free: {{ product }}, {{ date }}',
      'It is your turn on the waiting list. We are holding places for you until {{ deadline }}. Book them, or pass them on to the next in line, here:',
      '{{ link }}',
      'If you do nothing, the offer ends then, and you are off the list.',
    ],
    enquiry_answer: [
      'An answer from {{ organization }}',
      '{{ answer }}',
      'You wrote:\n{{ question }}',
    ],
    subscription_confirm: [
      'Confirm your subscription to {{ organization }}',
      'Confirm here within 7 days to get our news. If you did not ask for it, do nothing.',
    ],
    subscription_welcome: [
      'You are subscribed to {{ organization }}',
      'Thank you. You can unsubscribe at any time:',
    ],

    organization_submitted: [
      namedOr(
        'We have received your application for {{ organization }}',
        'We have received your application',
      ),
      'Thank you for applying. We will review it and answer by {{ deadline }}.',
      'Meanwhile you can sign in and prepare your products as drafts:',
    ],
    organization_approved: [
      '{{ organization }} is approved',
      '{{ organization }} is approved. You can now publish products and sell them:',
    ],
    organization_rejected: [
      'Your application for {{ organization }} needs changes',
      'We could not approve {{ organization }}, for this reason:',
      '{{ reason }}',
      'All that you entered is kept. Correct it and submit it again here:',
    ],
    organization_banned: [
      '{{ organization }} is banned from selling',
      '{{ organization }} can make no new sales, for this reason:',
      '{{ reason }}',
      'Your confirmed reservations stand, and you can still sign in:',
    ],
    organization_ban_lifted: [
      '{{ organization }} can sell again',
      'The ban on {{ organization }} is lifted:',
    ],
    organization_change_requested: [
      namedOr(
        'A change to the legal or bank details of {{ organization }} was requested',
        'A change to your legal or bank details was requested',
      ),
      'It counts once we have reviewed it. If none of you asked for it, withdraw it and tell us at once:',
    ],
    organization_change_approved: [
      'The legal or bank details of {{ organization }} have changed',
      'We have approved the change, and the new details count from now:',
    ],
    organization_change_rejected: [
      'The new legal or bank details of {{ organization }} were rejected',
      'We could not approve the change, for this reason:',
      '{{ reason }}',
      'Your present details still count:',
    ],
    contract_offered: [
      'A contract for {{ organization }} is waiting for you',
      'Selling on the marketplace needs a contract in force. Read the terms, and accept or decline them:',
    ],
    document_approved: [
      'Document approved: {{ document }}',
      'We have approved this document of {{ organization }}: {{ document }}.',
    ],
    document_rejected: [
      'Document rejected: {{ document }}',
      'We could not approve this document of {{ organization }}: {{ document }}. The reason is:',
      '{{ reason }}',
      'Correct its details or replace its file, and send it again here:',
    ],
    document_corrected: [
      'Document corrected: {{ document }}',
      'We have corrected the details of this approved document of {{ organization }}: {{ document }}. If it is a licence, the corrected dates count from now. See what changed here:',
    ],
    document_expiring: [
      '{{ document }} expires on {{ date }}',
      'The document {{ document }} of {{ organization }} is valid through {{ date }}. Products that need a licence go off sale when it expires.',
      'Upload the renewal early, since it counts only once we have approved it:',
    ],
    document_expired: [
      '{{ document }} has expired',
      'The document {{ document }} of {{ organization }} was valid through {{ date }}. If it is a licence, the products that need it are off sale. No reservation was cancelled.',
      'Upload the renewal here:',
    ],

    staff_invitation: [
      namedOr(
        'You are invited to join {{ organization }} on Kervan',
        'You are invited to join a team on Kervan',
      ),
      namedOr(
        '{{ inviter }} has added you to the staff of {{ organization }}.',
        'A supplier has added you to its staff. If you did not expect this, ignore it.',
      ),
    ],
    agent_invitation: [
      'You are invited to sell for {{ organization }} on Kervan',
      '{{ inviter }} invites you to book the tours of {{ organization }} for {{ agent }}.',
      'Accept at this address, with a new sign-in or with the one that you use for another supplier. It works once, for 7 days.',
    ],
    admin_invitation: [
      'You are invited to administer Kervan',
      '{{ inviter }} has made you an admin.',
    ],
    password_reset: [
      'Reset your Kervan password',
      'Choose a new password at this address. It works once, for one hour.',
      '{{ link }}',
      'If you did not ask for this, ignore it: your password stays as it is.',
    ],
    password_reset_invited: [
      'Your Kervan account is not set up yet',
      'Someone asked to reset the password for this address. You were invited to Kervan but have not chosen a password, so there is none to reset.',
      'Choose one with the link in your invitation. If that link is lost or no longer works, ask the person who invited you for a new invitation.',
      'If you did not ask for this, ignore it.',
    ],
    password_reset_deactivated: [
      'Your Kervan account is deactivated',
      'Someone asked to reset the password for this address. The account is deactivated, so its password cannot be reset. A manager of your organization can reactivate it.',
      'If you did not ask for this, ignore it.',
    ],
    email_code: [
      'Confirm your e-mail address',
      'Enter this code in your Kervan account settings. It works for one hour.',
    ],
    password_changed: securityNotice('Your Kervan password was changed'),
    email_changed: securityNotice('Your Kervan e-mail address was changed'),
    two_step_on: securityNotice('Two-step sign-in was turned on'),
    two_step_off: securityNotice('Two-step sign-in was turned off'),
  },

  sms: {
    reservation_confirmed: 'Reservation {{ reference }} is confirmed:',
    reservation_requested: 'Request {{ reference }} awaits confirmation:',
    reservation_payment_link: 'Pay {{ amount }} for reservation {{ reference }}: {{ link }}',
    reservation_reminder: 'Reminder for {{ reference }}:',
    reservation_changed: 'Reservation {{ reference }} has changed. Now:',
    reservation_pick_up: 'Pick-up for {{ reference }}: {{ pickUp }}.',
    reservation_retimed: '{{ reference }} no longer starts at {{ formerTime }}. Now:',
    reservation_message: 'Reservation {{ reference }}: {{ text }}',
    reservation_option_moved: 'Option {{ reference }} has moved. Now:',
    reservation_choice:
      '{{ reference }}: {{ date }} is cancelled. Choose a new date or a refund by {{ deadline }}:',
    reservation_cancelled: 'Reservation {{ reference }} is cancelled:',
    reservation_rejected: 'Sorry, we cannot confirm {{ reference }}:',
    supplier_request_lapsing: 'Kervan: answer {{ reference }} by {{ deadline }}.',
    reservation_passengers:
      'The law requires passport details for your transfer ({{ reference }}):',
    filing_due: 'Kervan: the U-ETDS filing of {{ runs }} is not finished. Due by {{ deadline }}.',
    document_expiring: 'Kervan: {{ document }} expires on {{ date }}. Please upload its renewal.',
    document_expired: 'Kervan: {{ document }} has expired. Please upload its renewal.',
  },
};
