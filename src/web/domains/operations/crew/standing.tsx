import { Alert, Box, Button, Group, Text } from '@mantine/core';
import { IconCloudCheck, IconCloudOff, IconRefresh } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { TROUBLE_WORDS } from '../../../../shared/operations/crew/words';
import { useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import classes from './crew.module.css';
import { keep, type Report, useDevice } from './device';
import { partiesOf, type ShownRun } from './marks';
import { syncNow } from './sync';
import { crewTexts } from './texts';

/** Always on screen: whether the office has what this phone has. */
export function Standing(): ReactElement {
  const t = useTexts(crewTexts);
  const format = useFormat();
  const { isConnected, waiting, syncedAt } = useDevice();
  const isInStep = isConnected === true && waiting.length === 0;
  const [color, Picture, text] = isInStep
    ? ['green.7', IconCloudCheck, t.inStep]
    : isConnected === false
      ? ['yellow.7', IconCloudOff, t.offline]
      : ['blue.7', IconRefresh, isConnected ? t.notInStep : t.connecting];
  return (
    <Box className={classes.standing} bg={color}>
      <Group gap="xs" wrap="nowrap" mih={40}>
        <Picture size={22} aria-hidden style={{ flex: 'none' }} />
        <Box flex={1} role="status" aria-label={t.standing}>
          <Text fw={600} c="inherit">
            {text} · {t.waiting(waiting.length)}
          </Text>
          {!isConnected && syncedAt !== null && (
            <Text size="xs" c="inherit">
              {t.lastInStep(format.instant(new Date(syncedAt)))}
            </Text>
          )}
        </Box>
        {isConnected === false && (
          <Button variant="default" px="xs" flex="none" onClick={() => void syncNow()}>
            {t.retry}
          </Button>
        )}
      </Group>
    </Box>
  );
}

function markRead({ reference, outcome }: Report): Promise<void> {
  return keep(({ reports }) => ({
    reports: reports.map((each) =>
      each.reference === reference && each.outcome === outcome ? { ...each, isRead: true } : each,
    ),
  }));
}

export function Reports({ runs }: { runs: ShownRun[] }): ReactElement[] {
  const t = useTexts(crewTexts);
  const words = { ...useTexts(TROUBLE_WORDS), NOT_SENT: t.notSent };
  const names = new Map(runs.flatMap(partiesOf).map(({ reference, name }) => [reference, name]));
  return useDevice()
    .reports.filter(({ isRead }) => !isRead)
    .map((report) => (
      <Alert
        key={report.reference + report.outcome}
        color="red"
        title={[report.reference, names.get(report.reference)].filter(Boolean).join(' · ')}
        withCloseButton
        closeButtonLabel={t.dismiss}
        onClose={() => void markRead(report)}
      >
        {words[report.outcome]}
      </Alert>
    ));
}
