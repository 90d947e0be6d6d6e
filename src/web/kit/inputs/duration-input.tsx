import type { ReactElement } from 'react';
import { defineTexts, useLanguage, useTexts } from '../language';
import { readDuration, writeDuration } from './duration-text';
import { TypedInput, type ValueInputProps } from './typed-input';

const texts = defineTexts({
  en: { example: 'e.g. 2 h 30 min', advice: 'Write it like 45 min, 2 h 30 min or 3 d' },
  tr: { example: 'ör. 2 sa 30 dk', advice: '45 dk, 2 sa 30 dk veya 3 gün biçiminde yazın' },
});

/** The value is in minutes. */
export function DurationInput(props: ValueInputProps<number>): ReactElement {
  const t = useTexts(texts);
  const language = useLanguage();
  return (
    <TypedInput
      placeholder={t.example}
      {...props}
      read={readDuration}
      write={(minutes) => writeDuration(minutes, language)}
      unreadable={() => NaN}
      advice={t.advice}
    />
  );
}

export function Duration({ minutes }: { minutes: number }): string {
  return writeDuration(minutes, useLanguage());
}
