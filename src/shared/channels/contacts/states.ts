import { defineStates } from '../../states';

export const enquiryStates = defineStates({
  statuses: ['OPEN', 'ANSWERED', 'CLOSED'],
  initial: 'OPEN',
  actions: {
    answer: { from: ['OPEN', 'ANSWERED'], to: 'ANSWERED' },
    close: { from: ['OPEN', 'ANSWERED'], to: 'CLOSED' },
    reopen: { from: ['CLOSED'], to: 'OPEN' },
  },
});

/** Only the owner of the address confirms, by the link that is sent to it. */
export const subscriberStates = defineStates({
  statuses: ['PENDING', 'SUBSCRIBED', 'UNSUBSCRIBED'],
  initial: 'PENDING',
  actions: {
    confirm: { from: ['PENDING'], to: 'SUBSCRIBED' },
    unsubscribe: { from: ['PENDING', 'SUBSCRIBED'], to: 'UNSUBSCRIBED' },
  },
});
