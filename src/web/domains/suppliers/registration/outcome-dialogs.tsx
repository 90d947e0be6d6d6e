import { Anchor, Button, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Dialog } from '../../../kit/dialog';
import { useTexts } from '../../../kit/language';
import { PathLink } from '../../../kit/path-link';
import { isSignedIn } from '../../../kit/session';
import { useFormat } from '../../../kit/use-format';
import { fieldTexts } from '../organizations/field-texts';
import classes from './registration.module.css';
import { registrationTexts } from './texts';
import { stepOf, STEPS, type Fault, type Registration } from './use-registration';

function useLabels(): (path: string) => string | undefined {
  const { account } = useTexts(registrationTexts);
  const { company, contact, license, nthLicense } = useTexts(fieldTexts);
  const labels: Record<string, Record<string, string>> = {
    account,
    company,
    license,
    manager: contact,
    personal: contact,
  };
  return (path) => {
    const [step = '', name = '', index, part] = path.split('.');
    if (!part) return labels[step]?.[name];
    return `${nthLicense(Number(index) + 1)}, ${labels.license?.[part]}`;
  };
}

export function ErrorDialog({ registration }: { registration: Registration }): ReactElement {
  const t = useTexts(registrationTexts);
  const labelOf = useLabels();
  const { faults, goTo } = registration;
  const faultsOf = (step?: string): Fault[] => faults.filter(({ path }) => stepOf(path) === step);
  const mend = (path?: string): void => goTo(stepOf(path) ?? registration.step, path ? [path] : []);
  const close = (): void => mend(faults[0]?.path);

  return (
    <Dialog opened onClose={close} title={t.errorTitle} returnFocus={false}>
      <Stack>
        <Text>{t.errorLead}</Text>
        {faultsOf(undefined).map(({ message }, index) => (
          <Text key={index} c="var(--mantine-color-error)" fw={550}>
            {message}
          </Text>
        ))}
        {STEPS.filter((step) => faultsOf(step).length > 0).map((step) => (
          <div key={step}>
            <Text fw={600}>{t.steps[step].title}</Text>
            <ul className={classes.faults} aria-label={t.steps[step].title}>
              {faultsOf(step).map(({ path = '', message }, index) => (
                <li key={index}>
                  <Anchor component="button" underline="always" onClick={() => mend(path)}>
                    {labelOf(path)}
                  </Anchor>
                  : {message}
                </li>
              ))}
            </ul>
          </div>
        ))}
        <Text c="dimmed">{t.nothingLost}</Text>
        <Button ml="auto" onClick={close}>
          {t.backToForm}
        </Button>
      </Stack>
    </Dialog>
  );
}

export function SuccessDialog({ reviewDueAt }: { reviewDueAt: string }): ReactElement {
  const t = useTexts(registrationTexts);
  const format = useFormat();
  const navigate = useNavigate();
  return (
    <Dialog opened onClose={() => void navigate({ to: '/' })} title={t.successTitle}>
      <Stack align="center" ta="center" gap="xs">
        <ThemeIcon variant="light" color="green" size={56} radius="xl" my="xs">
          <IconCircleCheck size={32} stroke={1.6} aria-hidden />
        </ThemeIcon>
        <Text>
          {t.answerBy}{' '}
          <Text component="time" dateTime={reviewDueAt} display="block" fz="xl" fw={600}>
            {format.instant(reviewDueAt)}
          </Text>
        </Text>
        <Text c="dimmed">{t.meanwhile}</Text>
        <Button component={PathLink} to="/" fullWidth mt="sm" data-autofocus>
          {isSignedIn() ? t.enter : t.signIn}
        </Button>
      </Stack>
    </Dialog>
  );
}
