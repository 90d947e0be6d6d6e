interface TypeRules {
  /** An organization may reword what its guests get. */
  audience: 'USER' | 'GUEST';
  variables: readonly string[];
  /** A code or a private link. The body must have it, and the outbox forgets it once it is sent. */
  secret?: string;
  /** The words that staff wrote for this message. The body must have them. */
  carries?: string;
  sms?: true;
}

const toUser = <const Names extends string[]>(
  ...names: Names
): { audience: 'USER'; variables: ['name', ...Names] } => ({
  audience: 'USER',
  variables: ['name', ...names],
});

const TRIP = ['reference', 'product', 'package', 'date', 'time', 'guests'] as const;
const WISH = ['product', 'package', 'date', 'time', 'guests', 'organization'] as const;
const TO_SUPPLIER = [...TRIP, 'contact', 'link'] as const;

const TO_GUEST = {
  audience: 'GUEST',
  variables: [
    'name',
    ...TRIP,
    'pickUp',
    'total',
    'balance',
    'refund',
    'reason',
    'organization',
    'link',
  ],
  sms: true,
} as const;

const ABOUT_MONEY = {
  audience: 'GUEST',
  variables: ['name', ...TRIP, 'amount', 'balance', 'organization', 'link'],
} as const;

/** Every message that Kervan sends. */
export const TEMPLATE_RULES = {
  // A stranger may have typed this address, so the mail holds nothing else that they typed.
  reservation_verify: {
    audience: 'GUEST',
    variables: [...TRIP, 'total', 'deadline', 'organization', 'link'],
    secret: 'link',
  },
  reservation_confirmed: TO_GUEST,
  reservation_requested: TO_GUEST,
  reservation_reminder: TO_GUEST,
  reservation_changed: TO_GUEST,
  reservation_pick_up: TO_GUEST,
  reservation_retimed: { ...TO_GUEST, variables: [...TO_GUEST.variables, 'formerTime'] },
  reservation_message: {
    audience: 'GUEST',
    variables: ['name', ...TRIP, 'text', 'organization'],
    carries: 'text',
    sms: true,
  },
  reservation_option_moved: TO_GUEST,
  reservation_choice: {
    audience: 'GUEST',
    variables: ['name', ...TRIP, 'reason', 'deadline', 'organization', 'link'],
    secret: 'link',
    sms: true,
  },
  reservation_cancelled: TO_GUEST,
  reservation_rejected: TO_GUEST,
  reservation_payment_link: { ...ABOUT_MONEY, secret: 'link', sms: true },
  reservation_passengers: {
    audience: 'GUEST',
    variables: ['name', ...TRIP, 'organization', 'link'],
    secret: 'link',
    sms: true,
  },
  reservation_paid: ABOUT_MONEY,
  reservation_refunded: ABOUT_MONEY,
  reservation_refund_withdrawn: ABOUT_MONEY,
  guest_review_request: {
    audience: 'GUEST',
    variables: ['name', ...TRIP, 'deadline', 'organization', 'link'],
    secret: 'link',
  },
  guest_review_received: toUser('product', 'rating', 'link'),
  // A stranger may have typed this address too.
  waiting_confirm: { audience: 'GUEST', variables: [...WISH, 'link'], secret: 'link' },
  waiting_offer: {
    audience: 'GUEST',
    variables: ['name', ...WISH, 'deadline', 'link'],
    secret: 'link',
  },
  enquiry_answer: { audience: 'GUEST', variables: ['name', 'question', 'answer', 'organization'] },
  subscription_confirm: {
    audience: 'GUEST',
    variables: ['name', 'organization', 'link'],
    secret: 'link',
  },
  subscription_welcome: {
    audience: 'GUEST',
    variables: ['name', 'organization', 'link'],
    secret: 'link',
  },
  supplier_reservation: toUser(...TO_SUPPLIER),
  supplier_request: toUser(...TO_SUPPLIER, 'deadline'),
  supplier_request_lapsing: { ...toUser(...TO_SUPPLIER, 'deadline'), sms: true },
  supplier_option_lapsing: toUser(...TO_SUPPLIER, 'deadline'),
  supplier_change: toUser(...TO_SUPPLIER),
  supplier_cancellation: toUser(...TO_SUPPLIER, 'reason'),
  agent_hand_back: toUser(...TRIP, 'contact', 'amount', 'organization'),
  filing_due: { ...toUser('runs', 'deadline', 'link'), sms: true },
  organization_submitted: toUser('organization', 'deadline', 'link'),
  organization_approved: toUser('organization', 'link'),
  organization_rejected: toUser('organization', 'reason', 'link'),
  organization_banned: toUser('organization', 'reason', 'link'),
  organization_ban_lifted: toUser('organization', 'link'),
  organization_change_requested: toUser('organization', 'link'),
  organization_change_approved: toUser('organization', 'link'),
  organization_change_rejected: toUser('organization', 'reason', 'link'),
  contract_offered: toUser('organization', 'link'),
  document_approved: toUser('organization', 'document', 'link'),
  document_rejected: toUser('organization', 'document', 'reason', 'link'),
  document_corrected: toUser('organization', 'document', 'link'),
  document_expiring: { ...toUser('organization', 'document', 'date', 'link'), sms: true },
  document_expired: { ...toUser('organization', 'document', 'date', 'link'), sms: true },
  staff_invitation: { ...toUser('inviter', 'organization', 'link'), secret: 'link' },
  agent_invitation: { ...toUser('inviter', 'organization', 'agent', 'link'), secret: 'link' },
  admin_invitation: { ...toUser('inviter', 'link'), secret: 'link' },
  password_reset: { ...toUser('link'), secret: 'link' },
  password_reset_invited: toUser(),
  password_reset_deactivated: toUser(),
  email_code: { ...toUser('code'), secret: 'code' },
  password_changed: toUser(),
  email_changed: toUser(),
  two_step_on: toUser(),
  two_step_off: toUser(),
} as const satisfies Record<string, TypeRules>;

export type TemplateType = keyof typeof TEMPLATE_RULES;
export const TEMPLATE_TYPES = Object.keys(TEMPLATE_RULES) as [TemplateType, ...TemplateType[]];

export type Variable<Type extends TemplateType = TemplateType> =
  (typeof TEMPLATE_RULES)[Type]['variables'][number];

export function rulesOf(
  type: TemplateType,
): Omit<TypeRules, 'variables'> & { variables: readonly Variable[] } {
  return TEMPLATE_RULES[type];
}
