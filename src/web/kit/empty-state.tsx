import { Stack, Text, ThemeIcon } from '@mantine/core';
import { IconAlertTriangle, type Icon } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { BusyButton } from './busy-button';
import { defineTexts, useTexts } from './language';
import { describeFailure } from './notify';

const texts = defineTexts({
  en: { failed: 'This could not be loaded', retry: 'Try again' },
  tr: { failed: 'Bilgiler yüklenemedi', retry: 'Tekrar dene' },
});

interface EmptyStateProps {
  icon: Icon;
  title: string;
  description?: ReactNode;
  /** The button for what to do next: create, clear or retry. */
  action?: ReactNode;
}

export function EmptyState({
  icon: Picture,
  title,
  description,
  action,
}: EmptyStateProps): ReactElement {
  return (
    <Stack align="center" gap={4} px="md" py={40} ta="center">
      <ThemeIcon variant="light" color="gray" size={40} radius="xl" mb={6}>
        <Picture size={20} stroke={1.6} aria-hidden />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {description && (
        <Text c="dimmed" maw={420}>
          {description}
        </Text>
      )}
      {action && <Stack mt="xs">{action}</Stack>}
    </Stack>
  );
}

interface LoadFailureProps {
  query: { error: unknown; isFetching: boolean; refetch: () => unknown };
}

export function LoadFailure({ query }: LoadFailureProps): ReactElement {
  const t = useTexts(texts);
  return (
    <div role="alert">
      <EmptyState
        icon={IconAlertTriangle}
        title={t.failed}
        description={describeFailure(query.error)}
        action={
          <BusyButton variant="default" loading={query.isFetching} onClick={() => query.refetch()}>
            {t.retry}
          </BusyButton>
        }
      />
    </div>
  );
}
