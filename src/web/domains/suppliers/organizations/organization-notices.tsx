import { Alert, Anchor, Stack, Text } from '@mantine/core';
import { IconAlertCircle, IconAlertTriangle, IconBan, IconClock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { useCan, useMe } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import classes from './organization.module.css';
import { organizationTexts } from './texts';

interface Props {
  organization: Schemas['Organization'];
}

/** Where the organization stands, and what comes next. */
export function StatusNotice({ organization }: Props): ReactNode {
  const t = useTexts(organizationTexts).notices;
  const format = useFormat();
  const can = useCan();
  const isOwn = useMe().role === 'client';
  const { status, statusReason, reviewDueAt, overdue } = organization;

  if (reviewDueAt) {
    return (
      <Alert
        role="status"
        color={overdue && !isOwn ? 'red' : 'blue'}
        icon={<IconClock aria-hidden />}
        title={(overdue ? t.late : t.due)(format.instant(reviewDueAt))}
      >
        {isOwn && can('create', 'Product') && t.waiting}
      </Alert>
    );
  }
  if (status !== 'REJECTED' && status !== 'BANNED') return null;

  const isBanned = status === 'BANNED';
  return (
    <Alert
      role="status"
      color="red"
      icon={isBanned ? <IconBan aria-hidden /> : <IconAlertCircle aria-hidden />}
      title={isBanned ? t.banned : t.rejected}
    >
      <Text className={classes.reason} fw={550}>
        {statusReason}
      </Text>
      {!isBanned && isOwn && can('submit', 'Organization') && <Text mt={4}>{t.correct}</Text>}
    </Alert>
  );
}

export function ReviewWarnings({ organization: { warnings } }: Props): ReactNode {
  const t = useTexts(organizationTexts).notices;
  if (warnings.length === 0) return null;
  return (
    <Alert role="note" color="yellow" icon={<IconAlertTriangle aria-hidden />} title={t.warnings}>
      <Stack gap={4}>
        {warnings.map(({ message, fix }, index) => (
          <Text key={index}>
            {message}{' '}
            {fix && (
              <Anchor component={PathLink} to={fix} c="inherit" fw={550}>
                {t.openOther}
              </Anchor>
            )}
          </Text>
        ))}
      </Stack>
    </Alert>
  );
}
