import { useQuery } from '@tanstack/react-query';
import { useLocation } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { api, bodyOf } from '../../../api/client';
import type { Permission } from '../../../kit/feature';
import { useTexts } from '../../../kit/language';
import { useCan, useMe } from '../../../kit/session';
import { TabLinks } from '../../../kit/tab-links';
import { organizationTexts } from './texts';

/** Each tab is a route of its own, so another feature can own it. */
const TABS: {
  name: Exclude<keyof typeof organizationTexts.en.tabs, 'label'>;
  path: string;
  permission: Permission;
}[] = [
  { name: 'details', path: '', permission: ['read', 'Organization'] },
  { name: 'products', path: '/products', permission: ['read', 'Product'] },
  { name: 'messages', path: '/messages', permission: ['read', 'Message'] },
  { name: 'staff', path: '/staff', permission: ['read', 'Staff'] },
  { name: 'documents', path: '/documents', permission: ['read', 'Document'] },
  { name: 'contract', path: '/contract', permission: ['read', 'Agreement'] },
  { name: 'plan', path: '/saas-packages', permission: ['read', 'Plan'] },
  { name: 'quality', path: '/quality', permission: ['read', 'Quality'] },
];

function Tabs({ tabs }: { tabs: { to: string; label: string }[] }): ReactElement {
  const pathname = useLocation({ select: (location) => location.pathname.replace(/\/$/, '') });
  return (
    <TabLinks
      label={useTexts(organizationTexts).tabs.label}
      tabs={tabs.map((tab) => ({ ...tab, current: tab.to === pathname }))}
    />
  );
}

/** Counts the threads that wait for an answer, or the unread messages of one. */
function useMessagesLabel(organizationId?: string): string {
  const label = useTexts(organizationTexts).tabs.messages;
  const query = { organizationId, unread: 'true', pageSize: 1 };
  const { data } = useQuery({
    queryKey: ['threads', query],
    queryFn: () => bodyOf(api.GET('/api/v1/threads', { params: { query } })),
    enabled: useCan()('read', 'Message'),
  });
  const count = organizationId ? data?.items[0]?.unread : data?.total;
  return count ? `${label} (${count})` : label;
}

export function OrganizationTabs({ id }: { id: string }): ReactElement {
  const labels = { ...useTexts(organizationTexts).tabs, messages: useMessagesLabel(id) };
  const can = useCan();
  const open = TABS.filter(({ permission }) => can(...permission));
  return (
    <Tabs
      tabs={open.map(({ name, path }) => ({
        to: `/organizations/${id}${path}`,
        label: labels[name],
      }))}
    />
  );
}

/** Joins an admin's lists of all organizations, their messages and their staff. */
export function OrganizationListTabs(): ReactNode {
  const t = useTexts(organizationTexts);
  const can = useCan();
  const tabs = [
    { to: '/organizations', label: t.title, isOpen: true },
    { to: '/organization-messages', label: useMessagesLabel(), isOpen: can('read', 'Message') },
    { to: '/organization-staff', label: t.tabs.staff, isOpen: can('read', 'Staff') },
  ].filter(({ isOpen }) => isOpen);
  return useMe().role === 'admin' && tabs.length > 1 && <Tabs tabs={tabs} />;
}
