import { defineStates } from '../../states';

/** What became of an offer is told by its reservation, so an entry that was offered seats stays OFFERED. */
export const WAITING_STATUSES = ['UNCONFIRMED', 'WAITING', 'OFFERED', 'LEFT', 'REMOVED'] as const;

export const waitingStates = defineStates({
  statuses: WAITING_STATUSES,
  initial: 'UNCONFIRMED',
  actions: {
    confirm: { from: ['UNCONFIRMED'], to: 'WAITING' },
    offer: { from: ['WAITING'], to: 'OFFERED' },
    withdraw: { from: ['WAITING'], to: 'LEFT' },
    remove: { from: ['WAITING', 'OFFERED'], to: 'REMOVED' },
  },
});
export type WaitingAction = keyof typeof waitingStates.actions;

/** How a confirmed entry stands, by its stored status, its reservation and the clock. */
export const WAITING_STANDINGS = [
  'WAITING',
  'OFFERED',
  'BOOKED',
  'DECLINED',
  'LAPSED',
  'LEFT',
  'REMOVED',
  'EXPIRED',
] as const;
export type WaitingStanding = (typeof WAITING_STANDINGS)[number];

/** The traveller still waits, or has an offer that is open. */
export function isOnList(standing: string): boolean {
  return standing === 'WAITING' || standing === 'OFFERED';
}
