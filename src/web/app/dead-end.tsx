import { Button, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { Icon } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTexts } from '../kit/language';
import { frameTexts } from './texts';

interface DeadEndProps {
  icon: Icon;
  title: string;
  explanation: string;
  detail?: string;
}

export function DeadEnd({ icon: Icon, title, explanation, detail }: DeadEndProps): ReactElement {
  const texts = useTexts(frameTexts);
  useDocumentTitle(`${title} · Kervan`);
  return (
    <Stack align="center" ta="center" gap="xs" maw={480} mx="auto" my="auto">
      <ThemeIcon variant="light" size={64} radius="xl" mb="sm">
        <Icon size={32} stroke={1.5} />
      </ThemeIcon>
      <Title>{title}</Title>
      <Text c="dimmed">{explanation}</Text>
      {detail && (
        <Text c="dimmed" size="xs" ff="monospace" style={{ overflowWrap: 'anywhere' }}>
          {detail}
        </Text>
      )}
      {/* Reloads the whole page, since the cause of the error may still be in memory. */}
      <Button component="a" href="/" mt="md">
        {texts.backToHome}
      </Button>
    </Stack>
  );
}
