import { defineStates } from '../../states';

export const AGREEMENT_STATUSES = ['DRAFT', 'OFFERED', 'ACCEPTED', 'DECLINED'] as const;

export const agreementStates = defineStates({
  statuses: AGREEMENT_STATUSES,
  initial: 'DRAFT',
  actions: {
    offer: { from: ['DRAFT'], to: 'OFFERED' },
    withdraw: { from: ['OFFERED'], to: 'DRAFT' },
    decline: { from: ['OFFERED'], to: 'DECLINED', needsReason: true },
    accept: { from: ['OFFERED'], to: 'ACCEPTED' },
  },
});
export type AgreementAction = keyof typeof agreementStates.actions;
