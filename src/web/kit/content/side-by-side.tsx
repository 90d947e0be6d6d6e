import { Alert, Button, Checkbox, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import type { ContentFields, FieldValue } from '../../../shared/content/fields';
import { valueSchema } from '../../../shared/content/schemas';
import { wordsOf } from '../../../shared/content/words';
import type { Locale } from '../../../shared/language';
import type { Schemas } from '../../api/client';
import { commonTexts } from '../common-texts';
import { useLanguage, useTexts } from '../language';
import classes from './content.module.css';
import { FieldInput } from './field-input';
import { contentTexts } from './texts';
import { blankOf } from './values';

type Texts = Record<string, FieldValue>;

interface SideBySideProps {
  fields: ContentFields;
  /** What is shown on the left: the source of a translation, or the text as it is now. */
  left: { locale: Locale; heading: string; texts: Texts };
  right: { locale: Locale; heading: string; present: Texts };
  suggestion?: Schemas['Suggestion'];
  acceptLabel: string;
  onEdit: () => void;
  onAccept: (texts: Texts) => void;
  onCancel: () => void;
}

/** A suggestion fills what is empty. It replaces a text only where the user says so, or edits it. */
export function SideBySide({
  fields,
  left,
  right,
  suggestion,
  acceptLabel,
  onEdit,
  onAccept,
  onCancel,
}: SideBySideProps): ReactElement {
  const t = useTexts(contentTexts);
  const common = useTexts(commonTexts);
  const language = useLanguage();
  const [typed, setTyped] = useState<Texts>({});
  const [choices, setChoices] = useState<Record<string, boolean>>({});

  const rows = fields.map((each) => {
    const present = right.present[each.name] ?? blankOf(each);
    const value = typed[each.name] ?? suggestion?.texts[each.name] ?? present;
    const replaces = wordsOf(each, present);
    const differs = JSON.stringify(value) !== JSON.stringify(present);
    const isChosen = differs && (choices[each.name] ?? (!replaces || each.name in typed));
    return { shape: each, value, replaces, differs, isChosen };
  });
  const chosen = rows.filter(({ isChosen }) => isChosen);
  const areValid = chosen.every(({ shape, value }) => valueSchema(shape).safeParse(value).success);

  return (
    <>
      {rows.map(({ shape, value, replaces, differs, isChosen }) => {
        const { name, label } = shape;
        return (
          <div key={name} role="group" aria-label={label[language]} className={classes.pair}>
            <FieldInput
              field={shape}
              locale={left.locale}
              label={`${label[language]} · ${left.heading}`}
              value={left.texts[name] ?? blankOf(shape)}
            />
            <Stack gap={6}>
              <FieldInput
                field={shape}
                locale={right.locale}
                label={`${label[language]} · ${right.heading}`}
                value={value}
                onChange={(next) => {
                  setTyped((all) => ({ ...all, [name]: next }));
                  onEdit();
                }}
              />
              {suggestion?.markupChanged.includes(name) && (
                <Alert role="status" color="yellow" py={6}>
                  {t.markupChanged}
                </Alert>
              )}
              {differs && (
                <Checkbox
                  label={replaces ? t.replace : t.use}
                  description={
                    replaces &&
                    left.locale !== right.locale && (
                      <Text span inherit lineClamp={3}>
                        {t.present} {replaces}
                      </Text>
                    )
                  }
                  checked={isChosen}
                  onChange={() => setChoices({ ...choices, [name]: !isChosen })}
                />
              )}
            </Stack>
          </div>
        );
      })}
      <Group justify="flex-end" gap="xs" className={classes.answers}>
        <Button variant="default" onClick={onCancel}>
          {common.cancel}
        </Button>
        <Button
          disabled={chosen.length === 0 || !areValid}
          onClick={() =>
            onAccept(Object.fromEntries(chosen.map(({ shape, value }) => [shape.name, value])))
          }
        >
          {acceptLabel}
        </Button>
      </Group>
    </>
  );
}
