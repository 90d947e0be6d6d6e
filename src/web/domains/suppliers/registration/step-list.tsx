import { UnstyledButton, VisuallyHidden } from '@mantine/core';
import { IconCheck, IconExclamationMark } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTexts } from '../../../kit/language';
import classes from './registration.module.css';
import { registrationTexts } from './texts';
import { STEPS, type Registration } from './use-registration';

const MARKS = { complete: IconCheck, faulty: IconExclamationMark };

/** Any step can be opened at any time: the whole form is checked when it is submitted. */
export function StepList({ registration }: { registration: Registration }): ReactElement {
  const t = useTexts(registrationTexts);
  return (
    <nav aria-label={t.stepsLabel}>
      <ol className={classes.steps}>
        {STEPS.map((step, index) => {
          const isCurrent = step === registration.step;
          const state = isCurrent ? 'open' : registration.stateOf(step);
          const Mark = state !== 'open' && MARKS[state];
          return (
            <li key={step}>
              <UnstyledButton
                className={classes.step}
                aria-current={isCurrent ? 'step' : undefined}
                data-state={state}
                onClick={() => registration.goTo(step)}
              >
                <span className={classes.mark} aria-hidden>
                  {Mark ? <Mark size={16} stroke={2.6} /> : index + 1}
                </span>
                <span className={classes.stepTitle}>{t.steps[step].title}</span>
                {state !== 'open' && <VisuallyHidden>({t[state]})</VisuallyHidden>}
              </UnstyledButton>
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
