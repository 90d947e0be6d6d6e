import { Anchor, Text } from '@mantine/core';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { defineTexts, useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { PathLink } from '../../../kit/path-link';
import classes from './home.module.css';

const texts = defineTexts({
  en: {
    title: 'Set-up',
    progress: (done: number, all: number) => `${done} of ${all} steps done`,
    done: 'Done',
    toDo: 'To do',
  },
  tr: {
    title: 'Kurulum',
    progress: (done, all) => `${done} / ${all} adım tamamlandı`,
    done: 'Tamamlandı',
    toDo: 'Yapılacak',
  },
});

interface Step {
  title: string;
  hint: string;
  done: boolean;
  /** Null where the user's role cannot take the step. */
  link: string | null;
}

/** Goes away once every step is done. */
export function SetupSteps({ steps }: { steps: Step[] }): ReactElement | null {
  const t = useTexts(texts);
  const doneCount = steps.filter((step) => step.done).length;
  if (doneCount === steps.length) return null;

  return (
    <Section title={t.title} description={t.progress(doneCount, steps.length)}>
      <ol className={classes.steps}>
        {steps.map(({ title, hint, done, link }) => {
          const Mark = done ? IconCircleCheckFilled : IconCircleDashed;
          return (
            <li key={title} data-done={done}>
              <Mark size={20} stroke={1.6} role="img" aria-label={done ? t.done : t.toDo} />
              <div>
                {link && !done ? (
                  <Anchor component={PathLink} to={link} fw={550}>
                    {title}
                  </Anchor>
                ) : (
                  <Text c={done ? 'dimmed' : undefined}>{title}</Text>
                )}
                {!done && <Text c="dimmed">{hint}</Text>}
              </div>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
