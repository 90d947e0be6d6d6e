import { createMongoAbility, type MongoAbility } from '@casl/ability';

export const ROLES = ['admin', 'client'] as const;

export const STAFF_ROLES = [
  'MANAGER',
  'OPERATIONS',
  'SALES',
  'FINANCE',
  'GUIDE',
  'DRIVER',
] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** An admin has one or more. An owner may do everything, and so needs no other. */
export const DUTIES = ['owner', 'onboarding', 'content', 'finance', 'support'] as const;
export type Duty = (typeof DUTIES)[number];

export const ACTIONS = [
  'manage',
  'read',
  'create',
  'update',
  'delete',
  'submit',
  'approve',
  'reject',
  'ban',
  'lift',
  'publish',
  'unpublish',
  'archive',
  'restore',
  'show',
  'remove',
  'request',
  'confirm',
  'cancel',
  'deactivate',
  'offer',
  'withdraw',
  'accept',
  'decline',
  'hide',
  'close',
  'reopen',
  'unsubscribe',
  'invite',
] as const;
export type Action = (typeof ACTIONS)[number];

export const SUBJECTS = [
  'all',
  'AclDemo',
  'Admin',
  'Agent',
  'AgentAccount',
  'AgentPerson',
  'Agreement',
  'Allotment',
  'Announcement',
  'ApiKey',
  'Audit',
  'Bank',
  'Bin',
  'CashSettings',
  'Category',
  'Connection',
  'Contact',
  'Dashboard',
  'DepartureCancellation',
  'Destination',
  'Diagnostics',
  'Document',
  'Drawer',
  'Event',
  'ExchangeRate',
  'FeaturedCategory',
  'Filing',
  'FilingSettings',
  'GuestReview',
  'GuestType',
  'Import',
  'Launch',
  'Ledger',
  'LicenseRule',
  'Listing',
  'Manifest',
  'Mapping',
  'Media',
  'Message',
  'Note',
  'Option',
  'Organization',
  'OrganizationData',
  'Outbox',
  'Package',
  'Page',
  'Partner',
  'PayingAccount',
  'Payment',
  'PayoutRun',
  'PersonalData',
  'Place',
  'PlaceCategory',
  'Plan',
  'PriceContract',
  'PriceOverride',
  'Product',
  'ProductSet',
  'PromoCode',
  'Quality',
  'QuotaContract',
  'Quote',
  'Reservation',
  'Resource',
  'ResourceNeed',
  'ReviewDesk',
  'Run',
  'Staff',
  'StandardTerms',
  'Statement',
  'Tag',
  'Template',
  'Terminal',
  'Transaction',
  'Translation',
  'WaitingEntry',
  'WalkUp',
  'Website',
  'Widget',
] as const;
export type Subject = (typeof SUBJECTS)[number];

export interface AbilityRule {
  action: Action[];
  subject: Subject[];
  conditions?: Record<string, string>;
  fields?: string[];
  inverted?: boolean;
}

export type Ability = MongoAbility<[Action, Subject]>;

/** The agent that a person is working for, and its supplier. */
export interface WorkedFor {
  id: string;
  organizationId: string;
}

export type Member =
  | { role: 'admin'; duties: Duty[] }
  | { role: 'client'; organizationId: string; staffRole: StaffRole }
  | { role: 'client'; agent: WorkedFor | null };

const CATALOGUE: Subject[] = ['Product', 'GuestType', 'Package'];
const SHARED_CONTENT: Subject[] = [
  'Category',
  'Destination',
  'Event',
  'FeaturedCategory',
  'Place',
  'PlaceCategory',
  'Tag',
];
const CONTRACTS: Subject[] = ['PriceContract', 'QuotaContract'];
const RESOURCES: Subject[] = ['Resource', 'ResourceNeed'];

/** Only those who may `manage` drawers reach any but their own. */
const KEEPS_A_DRAWER: AbilityRule = { action: ['read', 'create', 'update'], subject: ['Drawer'] };

const TAKES_RESERVATIONS: AbilityRule[] = [
  KEEPS_A_DRAWER,
  { action: ['read'], subject: [...CONTRACTS, ...RESOURCES, 'Quote'] },
  { action: ['manage'], subject: ['Reservation', 'Manifest', 'Contact'] },
  { action: ['read'], subject: ['Website', 'Dashboard', 'Agent', 'Allotment'] },
  { action: ['read', 'update'], subject: ['GuestReview'] },
  { action: ['read'], subject: ['Filing', 'Run'] },
  { action: ['read', 'remove'], subject: ['WaitingEntry'] },
  { action: ['create'], subject: ['Import'] },
  { action: ['read', 'create'], subject: ['Payment'] },
];

const RUNS_PRODUCTS: AbilityRule[] = [
  {
    action: ['manage'],
    subject: [...CATALOGUE, ...CONTRACTS, ...RESOURCES, 'DepartureCancellation', 'ProductSet'],
  },
  { action: ['manage'], subject: ['Filing', 'Run'] },
  { action: ['manage'], subject: ['PromoCode'] },
  { action: ['read', 'submit'], subject: ['Listing'] },
  { action: ['read', 'create'], subject: ['Translation'] },
  { action: ['manage'], subject: ['Place', 'Mapping'] },
  { action: ['read'], subject: ['Partner', 'Connection', 'Quality'] },
  { action: ['create', 'update', 'delete', 'submit'], subject: ['Destination'] },
];

const HANDLES_MONEY: AbilityRule[] = [
  { action: ['read'], subject: ['Plan', 'Ledger', 'Statement', 'Bank', 'Bin', 'ExchangeRate'] },
  { action: ['manage'], subject: ['Payment', 'Transaction', 'Terminal', 'Drawer'] },
  { action: ['update'], subject: ['CashSettings'] },
  { action: ['read', 'update'], subject: ['AgentAccount'] },
];

/** What each staff role may do with its own organization's records, beyond what all staff may. */
const STAFF_RULES: Record<StaffRole, AbilityRule[]> = {
  MANAGER: [
    { action: ['update', 'submit'], subject: ['Organization'] },
    {
      action: ['manage'],
      subject: [
        'Staff',
        'Message',
        'Template',
        'PriceOverride',
        'Option',
        'WalkUp',
        'Page',
        'PersonalData',
        'Agent',
        'Allotment',
        'AgentPerson',
        'Connection',
        'ApiKey',
        'CashSettings',
        'FilingSettings',
        'Widget',
      ],
    },
    { action: ['create', 'update', 'delete', 'publish', 'unpublish'], subject: ['Website'] },
    { action: ['read', 'create', 'update', 'delete', 'submit'], subject: ['Document'] },
    { action: ['read', 'accept', 'decline'], subject: ['Agreement'] },
    { action: ['read'], subject: ['Audit', 'OrganizationData'] },
    ...HANDLES_MONEY,
    ...RUNS_PRODUCTS,
    ...TAKES_RESERVATIONS,
  ],
  OPERATIONS: [...RUNS_PRODUCTS, ...TAKES_RESERVATIONS],
  SALES: TAKES_RESERVATIONS,
  FINANCE: [
    {
      action: ['read'],
      subject: ['Reservation', 'PriceContract', 'Agreement', 'Dashboard', 'Agent', 'Allotment'],
    },
    { action: ['read'], subject: ['PromoCode'] },
    ...HANDLES_MONEY,
  ],
  GUIDE: [{ action: ['manage'], subject: ['Manifest'] }, KEEPS_A_DRAWER],
  // Anyone who is on a run reaches it through the crew's page, which needs no permission.
  DRIVER: [],
};

const ALL_STAFF: AbilityRule = {
  action: ['read'],
  subject: ['Organization', 'LicenseRule', 'CashSettings', ...CATALOGUE],
};

/** These count only on a route that is `openToAgents`. */
const AGENT_RULES: AbilityRule[] = [{ action: ['read'], subject: ['Reservation', 'AgentAccount'] }];

const ALL_ADMINS: AbilityRule = {
  action: ['read'],
  subject: [
    'AclDemo',
    'Launch',
    'Audit',
    'Organization',
    'LicenseRule',
    'Media',
    ...CATALOGUE,
    ...SHARED_CONTENT,
  ],
};

/**
 * The review desk shows an admin only the kinds of item that their other rules let them decide on.
 */
const REVIEWS: AbilityRule = { action: ['manage'], subject: ['ReviewDesk'] };

const HIDES_GUEST_REVIEWS: AbilityRule = {
  action: ['read', 'hide', 'show'],
  subject: ['GuestReview'],
};

/** What the pages of a reservation, and the filters of their list, read. */
const READS_RESERVATIONS: AbilityRule = {
  action: ['read'],
  subject: ['Reservation', 'Payment', 'CashSettings', 'Agent', 'Allotment', 'Dashboard'],
};

/**
 * What each duty may do with every organization's records, beyond what all admins may. A subject
 * that no duty names is for owners alone. Keep it so for whatever opens an account or a supplier's
 * data, or one duty would lead to the others: admins, new staff, keys, connections, crew links,
 * backups, the outbox, and the templates that carry links.
 */
const DUTY_RULES: Record<Exclude<Duty, 'owner'>, AbilityRule[]> = {
  onboarding: [
    REVIEWS,
    {
      action: ['manage'],
      subject: ['Organization', 'Document', 'LicenseRule', 'Agreement', 'StandardTerms'],
    },
    { action: ['manage'], subject: ['Message', 'Note', 'Announcement'] },
    { action: ['read', 'invite'], subject: ['Staff'] },
    { action: ['read', 'approve'], subject: ['Website'] },
    { action: ['read'], subject: ['Plan', 'Quality', 'GuestReview'] },
  ],
  content: [
    REVIEWS,
    HIDES_GUEST_REVIEWS,
    { action: ['manage'], subject: [...CATALOGUE, ...SHARED_CONTENT, 'Translation'] },
    { action: ['manage'], subject: ['Listing', 'ProductSet', 'Page'] },
    // Guests' links go to a website's domain, so another duty approves it.
    {
      action: ['read', 'create', 'update', 'delete', 'publish', 'unpublish'],
      subject: ['Website'],
    },
    { action: ['read'], subject: [...CONTRACTS, 'Quote'] },
    { action: ['create'], subject: ['Import'] },
  ],
  finance: [
    READS_RESERVATIONS,
    { action: ['manage'], subject: ['Statement', 'Ledger', 'Plan', 'ExchangeRate'] },
    { action: ['manage'], subject: ['PayoutRun', 'PayingAccount', 'PromoCode'] },
    { action: ['manage'], subject: ['Payment', 'Transaction', 'Terminal', 'Bank', 'Bin'] },
    { action: ['read', 'update'], subject: ['AgentAccount'] },
    { action: ['read'], subject: ['Agreement', 'PriceContract'] },
    { action: ['create'], subject: ['Import'] },
  ],
  support: [
    READS_RESERVATIONS,
    HIDES_GUEST_REVIEWS,
    { action: ['read', 'remove'], subject: ['WaitingEntry'] },
    {
      action: ['manage'],
      subject: ['Reservation', 'DepartureCancellation', 'Contact', 'PersonalData'],
    },
    { action: ['manage'], subject: ['Message', 'Note', 'Announcement'] },
    {
      action: ['read'],
      subject: [...CONTRACTS, 'Quote', 'Manifest', 'PromoCode', 'Staff', 'Website', 'Quality'],
    },
    { action: ['create'], subject: ['Import'] },
  ],
};

function rulesOfDuties(duties: Duty[]): AbilityRule[] {
  if (duties.includes('owner')) return [{ action: ['manage'], subject: ['all'] }];
  return [ALL_ADMINS, ...duties.flatMap((duty) => (duty === 'owner' ? [] : DUTY_RULES[duty]))];
}

/** The one table of rules. The server enforces it; the browser draws its interface from it. */
export function rulesFor(member: Member): AbilityRule[] {
  if (member.role === 'admin') {
    return [
      ...rulesOfDuties(member.duties),
      // Only the supplier may accept or decline an agreement, since the platform is the other
      // party.
      { action: ['accept', 'decline'], subject: ['Agreement'], inverted: true },
      // An answer to a guest's review appears in the supplier's name.
      { action: ['update'], subject: ['GuestReview'], inverted: true },
    ];
  }

  if ('agent' in member) {
    const { agent } = member;
    const own = agent
      ? AGENT_RULES.map((rule) => ({ ...rule, conditions: { agentId: agent.id } }))
      : [];
    return [{ action: ['read'], subject: ['AclDemo'] }, ...own];
  }

  const conditions = { organizationId: member.organizationId };
  return [
    { action: ['read'], subject: ['AclDemo', 'Media', ...SHARED_CONTENT] },
    ...[ALL_STAFF, ...STAFF_RULES[member.staffRole]].map((rule) => ({ ...rule, conditions })),
  ];
}

/** What a user must be allowed to read to see a subject's history. An organization's shows its bank details. */
export function historyGuard(subject: Subject): Subject {
  return subject === 'Organization' ? 'Agreement' : subject;
}

export function abilityFrom(rules: AbilityRule[]): Ability {
  return createMongoAbility<Ability>(rules);
}

/** Whatever its role, an API key cannot give others access or act in a person's name. */
export const NOT_FOR_KEYS: AbilityRule[] = [
  { action: ['create', 'update', 'delete'], subject: ['Connection'], inverted: true },
  { action: ['manage'], subject: ['ApiKey', 'AclDemo'], inverted: true },
  {
    action: ['create', 'update', 'delete', 'deactivate', 'restore', 'invite'],
    subject: ['Staff', 'AgentPerson'],
    inverted: true,
  },
  { action: ['accept', 'decline'], subject: ['Agreement'], inverted: true },
];
