export const ACCOUNT_TABS = ['profile', 'account', 'security'] as const;
