import { Alert, Button, Group } from '@mantine/core';
import { IconHelpCircle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { readValue } from '../../../../shared/console/imports/read-value';
import type { Convention } from '../../../../shared/console/imports/schemas';
import { type HeadingName, headingOf } from '../../../../shared/headings';
import type { Schemas } from '../../../api/client';
import { useLanguage, useTexts } from '../../../kit/language';
import { useFormat } from '../../../kit/use-format';
import { importTexts } from './texts';

type Run = Schemas['Import'];

/** Each possible answer is shown as the value that the example cell would then have. */
export function Questions({
  run,
  onAnswer,
}: {
  run: Run;
  onAnswer: (options: Run['options']) => void;
}): ReactElement {
  const t = useTexts(importTexts);
  const language = useLanguage();
  const format = useFormat();
  const { options } = run;

  function meaning(example: string, convention: Convention): string {
    const date = readValue({ type: 'date' }, example, convention);
    if ('value' in date) return format.date(String(date.value));
    const hasDecimals = example.includes(convention === 'POINT' ? '.' : ',');
    return hasDecimals
      ? t.decimal(example.replace(/[.,]?0+$/, '').replace(/[.,]/, language === 'tr' ? ',' : '.'))
      : t.whole(example.replace(/[.,]/, ''));
  }

  return (
    <>
      {run.questions.map(({ field, about, example, row }) => (
        <Alert
          key={field}
          color="yellow"
          icon={<IconHelpCircle aria-hidden />}
          title={t.question(headingOf(field as HeadingName, language), example, row)}
        >
          <Group gap="xs">
            {(about === 'DATE'
              ? (['DAY_FIRST', 'MONTH_FIRST'] as const)
              : (['POINT', 'COMMA'] as const)
            ).map((convention) => (
              <Button
                key={convention}
                variant="default"
                onClick={() =>
                  onAnswer({
                    ...options,
                    conventions: { ...options.conventions, [field]: convention },
                  })
                }
              >
                {meaning(example, convention)}
              </Button>
            ))}
          </Group>
        </Alert>
      ))}
    </>
  );
}
