import { Code, NavLink, Paper, Text, Title } from '@mantine/core';
import { IconArrowRight, IconBuildingStore, IconShieldCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { runtime } from '../../../api/runtime';
import { dutyNames } from '../../../kit/duties';
import { useTexts } from '../../../kit/language';
import type { Credentials } from './credentials-form';
import { signInTexts } from './texts';

interface DemoAccountsProps {
  disabled: boolean;
  onPick: (credentials: Credentials) => void;
}

export function DemoAccounts({ disabled, onPick }: DemoAccountsProps): ReactElement | null {
  const texts = useTexts(signInTexts);
  const duties = useTexts(dutyNames);
  if (!runtime.demo) return null;
  const { accounts, password } = runtime.demo;

  return (
    <Paper p="md">
      <Title order={2} size="h4" px="sm" mb={4}>
        {texts.demoAccounts}
      </Title>
      {accounts.map(({ email, role, organizationName, duty }) => {
        const Icon = role === 'admin' ? IconShieldCheck : IconBuildingStore;
        return (
          <NavLink
            key={email}
            component="button"
            py={4}
            label={organizationName ?? (duty ? texts.adminFor(duties[duty]) : texts.platformAdmin)}
            description={email}
            leftSection={<Icon size={20} stroke={1.6} />}
            rightSection={<IconArrowRight size={16} stroke={1.6} />}
            disabled={disabled}
            onClick={() => onPick({ email, password })}
          />
        );
      })}
      <Text size="xs" c="dimmed" px="sm" mt={4}>
        {texts.demoPassword} <Code>{password}</Code>
      </Text>
    </Paper>
  );
}
