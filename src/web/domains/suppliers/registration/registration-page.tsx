import { Alert, Anchor, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconArrowRight, IconClockCheck, IconInfoCircle } from '@tabler/icons-react';
import { useRef, type ReactElement, type SubmitEvent } from 'react';
import { REVIEW_DAYS } from '../../../../shared/suppliers/organizations/enums';
import { BusyButton } from '../../../kit/busy-button';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { ErrorDialog, SuccessDialog } from './outcome-dialogs';
import classes from './registration.module.css';
import { StepFields } from './step-fields';
import { StepList } from './step-list';
import { registrationTexts } from './texts';
import { STEPS, useRegistration } from './use-registration';

export function RegistrationPage(): ReactElement {
  const t = useTexts(registrationTexts);
  const panel = useRef<HTMLFormElement>(null);
  const registration = useRegistration(panel);
  const { form, step, faults, reviewDueAt } = registration;
  const index = STEPS.indexOf(step);
  const previous = STEPS[index - 1];
  const isLast = index === STEPS.length - 1;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    registration.advance();
  }

  return (
    <Stack maw={960} className={classes.page}>
      <Paper className={classes.card}>
        <div className={classes.side}>
          <div>
            <Title>{t.title}</Title>
            <p className={classes.pitch}>{t.pitch}</p>
          </div>
          <StepList registration={registration} />
          <p className={classes.promise}>
            <IconClockCheck size={20} stroke={1.6} aria-hidden />
            {t.promise(REVIEW_DAYS)}
          </p>
        </div>

        <form ref={panel} className={classes.form} onSubmit={submit} noValidate>
          <div>
            <Text c="dimmed" size="xs" fw={550}>
              {t.position(index + 1, STEPS.length)}
            </Text>
            <Title order={2} tabIndex={-1} className={classes.heading}>
              {t.steps[step].title}
            </Title>
            <Text c="dimmed">{t.steps[step].hint}</Text>
          </div>
          {registration.lacksPassword && (
            <Alert role="status" color="blue" py="xs" icon={<IconInfoCircle aria-hidden />}>
              {t.restored}
            </Alert>
          )}
          <Stack key={step}>
            <StepFields step={step} form={form} />
          </Stack>
          <Group className={classes.buttons}>
            {previous && (
              <Button variant="default" onClick={() => registration.goTo(previous)}>
                {t.back}
              </Button>
            )}
            <BusyButton
              type="submit"
              ml="auto"
              loading={registration.isSending}
              rightSection={!isLast && <IconArrowRight size={16} aria-hidden />}
            >
              {isLast ? t.submit : t.next}
            </BusyButton>
          </Group>
        </form>
      </Paper>

      <Text c="dimmed" ta="center">
        {t.haveAccount}{' '}
        <Anchor component={PathLink} to="/login">
          {t.signIn}
        </Anchor>
      </Text>
      {faults.length > 0 && <ErrorDialog registration={registration} />}
      {reviewDueAt && <SuccessDialog reviewDueAt={reviewDueAt} />}
    </Stack>
  );
}
