import { Button, Group, MantineThemeProvider, NativeSelect, Stack, Text } from '@mantine/core';
import { Outlet, useLocation } from '@tanstack/react-router';
import { use, type ReactElement } from 'react';
import { defineTexts, useLanguage, useTexts } from '../../kit/language';
import { Features } from '../../kit/navigation';
import { Page } from '../../kit/page';
import { PathLink } from '../../kit/path-link';
import { type Me, useMe, workFor } from '../../kit/session';
import { Brand } from '../brand';
import { DemoBanner } from '../demo-banner';
import { LanguageSwitcher, ThemeSwitcher } from '../switchers';
import classes from './agent-layout.module.css';
import { ProfileMenu } from './profile-menu';

const texts = defineTexts({
  en: {
    pages: 'Pages',
    supplier: 'Supplier',
    closed: 'You cannot sell for this supplier now',
    others: 'Ask the supplier why, or go on with another.',
    none: 'No supplier is open to you at the moment. Ask yours for an invitation.',
  },
  tr: {
    pages: 'Sayfalar',
    supplier: 'Tedarikçi',
    closed: 'Şu anda bu tedarikçi için satış yapamazsınız',
    others: 'Nedenini tedarikçiye sorun veya başka biriyle devam edin.',
    none: 'Şu anda size açık bir tedarikçi yok. Tedarikçinizden davet isteyin.',
  },
});

type Agents = NonNullable<Me['agents']>;

/** Sized for a thumb. At 16 px, a phone does not zoom in on the input that gets the focus. */
const FOR_TOUCH = {
  components: Object.fromEntries(
    [
      'Button',
      'Input',
      'InputBase',
      'InputWrapper',
      'TextInput',
      'Textarea',
      'NativeSelect',
      'Select',
      'PasswordInput',
    ].map((name) => [name, { defaultProps: { size: 'md' } }]),
  ),
};

/** The agent is named too where the person works for two agents of one supplier. */
function nameOf({ name, supplier }: Agents[number], all: Agents): string {
  const isShared = all.filter((each) => each.supplier.id === supplier.id).length > 1;
  return isShared ? `${supplier.name} · ${name}` : supplier.name;
}

function SupplierSwitch({
  agents,
  current,
}: {
  agents: Agents;
  current: Agents[number];
}): ReactElement {
  const t = useTexts(texts);
  if (agents.length === 1)
    return (
      <div>
        <Text fw={600} truncate lh={1.2}>
          {current.supplier.name}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          {current.name}
        </Text>
      </div>
    );
  return (
    <NativeSelect
      aria-label={t.supplier}
      maw={320}
      data={agents.map((each) => ({ value: each.id, label: nameOf(each, agents) }))}
      value={current.id}
      onChange={({ currentTarget }) => workFor(currentTarget.value)}
    />
  );
}

/** Another supplier is never chosen silently, or a booking could go to the wrong one. */
function NoSupplier({ agents }: { agents: Agents }): ReactElement {
  const t = useTexts(texts);
  return (
    <Page title={t.closed} description={agents.length > 0 ? t.others : t.none}>
      <Stack gap="xs">
        {agents.map((each) => (
          <Button key={each.id} variant="default" onClick={() => workFor(each.id)}>
            {nameOf(each, agents)}
          </Button>
        ))}
      </Stack>
    </Page>
  );
}

function Tabs({ pathname }: { pathname: string }): ReactElement {
  const t = useTexts(texts);
  const language = useLanguage();
  return (
    <nav aria-label={t.pages} className={classes.tabs}>
      {use(Features)
        .flatMap(({ agentTabs }) => agentTabs ?? [])
        .map(({ icon: Icon, label, to }) => (
          <PathLink
            key={to}
            to={to}
            data-current={`${pathname}/`.startsWith(`${to}/`) || undefined}
          >
            <Icon size={22} stroke={1.6} aria-hidden />
            {label[language]}
          </PathLink>
        ))}
    </nav>
  );
}

/** The frame for an agent's person: the supplier above, and tabs within reach of the thumb. */
export function AgentLayout({ agents }: { agents: Agents }): ReactElement {
  const { agentId } = useMe();
  const pathname = useLocation({ select: (location) => location.pathname });
  const current = agents.find(({ id }) => id === agentId);
  return (
    <div className={classes.frame}>
      <DemoBanner />
      <header className={classes.header}>
        <Group h={55} gap={4} wrap="nowrap" className={classes.column}>
          <Brand markOnly />
          <div className={classes.supplier}>
            {current && <SupplierSwitch agents={agents} current={current} />}
          </div>
          <LanguageSwitcher />
          <ThemeSwitcher />
          <ProfileMenu />
        </Group>
      </header>
      <main tabIndex={-1} className={`${classes.column} ${classes.main}`}>
        <MantineThemeProvider inherit theme={FOR_TOUCH}>
          {current || pathname.startsWith('/account/') ? (
            <Outlet />
          ) : (
            <NoSupplier agents={agents} />
          )}
        </MantineThemeProvider>
      </main>
      <Tabs pathname={pathname} />
    </div>
  );
}
