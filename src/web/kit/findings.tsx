import { Alert, Anchor, Stack, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { ApiError } from '../api/client';
import { defineTexts, useTexts } from './language';
import { describeFailure } from './notify';
import { PathLink } from './path-link';

const texts = defineTexts({
  en: { fix: 'Fix this', check: 'Please check the following conditions.' },
  tr: { fix: 'Düzelt', check: 'Lütfen aşağıdaki koşulları kontrol edin.' },
});

export interface ShownFinding {
  message: ReactNode;
  fix?: string;
}

interface FindingsProps {
  findings: readonly ShownFinding[];
  /** Called when a link is followed: a dialog closes itself with it. */
  onFollow?: () => void;
}

/** Lists the problems that block an action, each with a link to the page where it can be fixed. */
export function Findings({ findings, onFollow }: FindingsProps): ReactElement {
  const t = useTexts(texts);
  const isSingle = findings.length === 1;
  return (
    <Stack
      component="ul"
      gap={4}
      m={0}
      pl={isSingle ? 0 : 'md'}
      style={{ listStyle: isSingle ? 'none' : 'disc' }}
    >
      {findings.map(({ message, fix }, index) => (
        <li key={index}>
          <Text>
            {message}{' '}
            {fix && (
              <Anchor component={PathLink} to={fix} onClick={onFollow} c="inherit" fw={550}>
                {t.fix}
              </Anchor>
            )}
          </Text>
        </li>
      ))}
    </Stack>
  );
}

export function FindingsAlert({ findings, onFollow }: FindingsProps): ReactElement {
  const t = useTexts(texts);
  return (
    <Alert
      color="red"
      icon={<IconAlertCircle aria-hidden />}
      title={findings.length > 1 && t.check}
    >
      <Findings findings={findings} onFollow={onFollow} />
    </Alert>
  );
}

/** The findings of a failed call, or its single message if it has no findings. */
export function findingsOf(error: unknown): { message: string; path?: string; fix?: string }[] {
  const findings = error instanceof ApiError ? error.problem?.errors : undefined;
  return findings?.length ? findings : [{ message: describeFailure(error) }];
}
