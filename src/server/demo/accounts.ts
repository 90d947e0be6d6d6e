export const DEMO_PASSWORD = 'kervan-demo';

/** The accounts that the start-up message and the sign-in page offer. */
export const DEMO_ACCOUNTS = {
  admin: { email: 'admin@demo.test', role: 'admin', organizationName: null },
  content: { email: 'content@demo.test', role: 'admin', organizationName: null, duty: 'content' },
  payouts: { email: 'payouts@demo.test', role: 'admin', organizationName: null, duty: 'finance' },
  supplier: {
    email: 'supplier@demo.test',
    role: 'client',
    organizationName: 'Demo Anatolia Tours',
  },
  other: { email: 'other@demo.test', role: 'client', organizationName: 'Demo Aegean Adventures' },
  agent: { email: 'agent@demo.test', role: 'client', organizationName: 'Cave Hotel Desk' },
} as const;
