import { Alert, Button, Group } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { MouseEvent, ReactElement } from 'react';
import { commonTexts } from '../common-texts';
import { useTexts } from '../language';
import { formTexts } from './form-texts';
import type { Submission } from './use-record-form';

/** Says what became of an attempt whose reply was lost. */
export function EarlierAttempt({
  submission: { earlier, keepEarlier, sendAsWell },
}: {
  submission: Submission;
}): ReactElement {
  const t = useTexts(formTexts);
  const common = useTexts(commonTexts);
  const icon = <IconAlertTriangle aria-hidden />;
  if (!earlier?.isDone)
    return (
      <Alert role="status" color="yellow" icon={icon} title={t.unknownTitle}>
        {t.unknownAdvice}
      </Alert>
    );

  function open(event: MouseEvent): void {
    event.preventDefault();
    keepEarlier();
  }

  return (
    <Alert color="yellow" icon={icon} title={t.doneTitle}>
      {t.doneAdvice}
      <Group gap="xs" mt="sm">
        {earlier.page ? (
          <Button component="a" size="xs" href={earlier.page} onClick={open}>
            {t.openEarlier}
          </Button>
        ) : (
          <Button size="xs" onClick={keepEarlier}>
            {common.close}
          </Button>
        )}
        <Button variant="default" size="xs" onClick={sendAsWell}>
          {t.sendAsWell}
        </Button>
      </Group>
    </Alert>
  );
}
