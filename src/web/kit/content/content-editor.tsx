import { Alert, Button, Group, Select, Stack, Tabs, Text } from '@mantine/core';
import {
  IconAlertCircle,
  IconCheck,
  IconClockExclamation,
  IconLanguage,
  IconMinus,
  IconSparkles,
} from '@tabler/icons-react';
import { use, useState, type ReactElement, type ReactNode } from 'react';
import type { ContentFields, FieldValue } from '../../../shared/content/fields';
import { outdatedAfter } from '../../../shared/content/outdated';
import { wordsOf } from '../../../shared/content/words';
import { LOCALES, type Locale } from '../../../shared/language';
import { Dialog } from '../dialog';
import { ReadOnlyContext } from '../form/read-only';
import type { RecordForm } from '../form/use-record-form';
import { useLanguage, useTexts } from '../language';
import { notify } from '../notify';
import { useCan } from '../session';
import { GenerateTexts, Translate, type AssistantProps, type Generate } from './assistants';
import { FieldInput } from './field-input';
import { contentTexts } from './texts';
import { blankOf, type ContentValues, type TranslatedRecord } from './values';

interface ContentEditorProps<Values> {
  form: RecordForm<Values>;
  fields: ContentFields;
  /** The stored record. It is absent for a new record. */
  record?: TranslatedRecord;
  generate?: Generate;
  /** Drawn below the texts of the open locale. */
  preview?: (locale: Locale) => ReactNode;
}

const MARKS = {
  faulty: { Mark: IconAlertCircle, color: 'var(--mantine-color-error)' },
  outdated: { Mark: IconClockExclamation, color: 'var(--mantine-color-yellow-light-color)' },
  present: { Mark: IconCheck, color: 'var(--mantine-color-success)' },
  missing: { Mark: IconMinus, color: 'var(--mantine-color-dimmed)' },
};

function LocaleTab({ locale, mark }: { locale: Locale; mark: keyof typeof MARKS }): ReactElement {
  const t = useTexts(contentTexts);
  const { Mark, color } = MARKS[mark];
  // This is not a `button` element, because a read-only form's fieldset would disable one.
  return (
    <Tabs.Tab
      value={locale}
      px="xs"
      renderRoot={({ type, ...props }) => <div {...props} />}
      rightSection={<Mark size={14} color={color} role="img" aria-label={t.marks[mark]} />}
    >
      {t.locales[locale]}
    </Tabs.Tab>
  );
}

/** A record's texts, with a tab for each locale, and the means to translate and to generate them. */
export function ContentEditor<Values extends ContentValues>(
  props: ContentEditorProps<Values>,
): ReactElement {
  const { fields, record, generate, preview } = props;
  const form = props.form as unknown as RecordForm<ContentValues>;
  const t = useTexts(contentTexts);
  const language = useLanguage();
  const canAssist = useCan()('create', 'Translation') && !use(ReadOnlyContext);
  const { values, errors } = form;
  const { content, contentLanguage: source } = values;
  const [locale, setLocale] = useState(source);
  const [assistant, setAssistant] = useState<'translate' | 'generate'>();
  const [isEdited, setEdited] = useState(false);
  const outdated = record ? outdatedAfter(fields, record, values) : {};

  function open(which: typeof assistant): void {
    setEdited(false);
    setAssistant(which);
  }

  function markOf(each: Locale): keyof typeof MARKS {
    if (Object.keys(errors).some((path) => path.startsWith(`content.${each}.`))) return 'faulty';
    if (outdated[each]) return 'outdated';
    return fields.some((shape) => wordsOf(shape, content[each][shape.name]))
      ? 'present'
      : 'missing';
  }

  function write(into: Locale, name: string, value: FieldValue): void {
    form.setFieldValue(`content.${into}.${name}`, value);
    // Once the source text changes, translations that were confirmed against it must be confirmed
    // again.
    if (into === source) form.setFieldValue('stillRight', []);
  }

  async function accept(into: Locale, texts: Record<string, FieldValue>): Promise<void> {
    for (const [name, value] of Object.entries(texts)) write(into, name, value);
    setLocale(into);
    setAssistant(undefined);
    if (!record) return;
    const isTranslation = assistant === 'translate';
    if (!(await form.submission.submit(isTranslation ? t.saved : undefined)) && isTranslation)
      notify.refused(t.failed);
  }

  const assisted: AssistantProps = {
    ...{ fields, values, locale, acceptLabel: record ? t.acceptAndSave : t.accept },
    isEdited,
    onEdit: () => setEdited(true),
    onAccept: (into, texts) => void accept(into, texts),
    onCancel: () => setAssistant(undefined),
  };

  return (
    <>
      <Group align="flex-end" gap="xs">
        <Select
          label={t.contentLanguage}
          w={{ base: '100%', xs: 170 }}
          mr="auto"
          allowDeselect={false}
          data={LOCALES.map((value) => ({ value, label: t.locales[value] }))}
          value={source}
          onChange={(next) => {
            form.setFieldValue('contentLanguage', next ?? source);
            setLocale(next ?? source);
          }}
        />
        {canAssist && (
          <Button
            variant="default"
            leftSection={<IconLanguage size={16} aria-hidden />}
            onClick={() => open('translate')}
          >
            {t.translate}
          </Button>
        )}
        {canAssist && generate && (
          <Button
            variant="default"
            leftSection={<IconSparkles size={16} aria-hidden />}
            onClick={() => open('generate')}
          >
            {t.generate}
          </Button>
        )}
      </Group>
      <Tabs value={locale} onChange={(next) => setLocale(next as Locale)}>
        <Tabs.List aria-label={t.translations}>
          {[source, ...LOCALES.filter((each) => each !== source)].map((each) => (
            <LocaleTab key={each} locale={each} mark={markOf(each)} />
          ))}
        </Tabs.List>
        <Tabs.Panel key={locale} value={locale} pt="md">
          <Stack>
            {locale !== source && <Text c="dimmed">{t.fallback(t.locales[source])}</Text>}
            {outdated[locale] && (
              <Alert role="status" color="yellow" title={t.outdated}>
                <Group justify="space-between" gap="xs">
                  {fields
                    .filter(({ name }) => outdated[locale]?.includes(name))
                    .map(({ label }) => label[language])
                    .join(', ')}
                  <Button
                    variant="default"
                    size="xs"
                    onClick={() => form.insertListItem('stillRight', locale)}
                  >
                    {t.stillRight}
                  </Button>
                </Group>
              </Alert>
            )}
            {fields.map((shape) => {
              const path = `content.${locale}.${shape.name}`;
              const hint = locale !== source && wordsOf(shape, content[source][shape.name]);
              return (
                <FieldInput
                  key={shape.name}
                  field={shape}
                  locale={locale}
                  label={shape.label[language]}
                  description={
                    hint && (
                      <Text span inherit lineClamp={2} lang={source.toLowerCase()}>
                        {hint}
                      </Text>
                    )
                  }
                  required={shape.required && locale === source}
                  data-path={path}
                  error={errors[path]}
                  value={content[locale][shape.name] ?? blankOf(shape)}
                  onChange={(value) => write(locale, shape.name, value)}
                />
              );
            })}
            {preview?.(locale)}
          </Stack>
        </Tabs.Panel>
      </Tabs>
      <Dialog
        opened={assistant !== undefined}
        onClose={assisted.onCancel}
        closesOnClickOutside={false}
        mustBeAnswered={isEdited}
        size={1040}
        title={assistant === 'generate' ? `${t.generate}: ${t.locales[locale]}` : t.translate}
      >
        {assistant === 'translate' && <Translate {...assisted} />}
        {assistant === 'generate' && generate && (
          <GenerateTexts {...assisted} generate={generate} />
        )}
      </Dialog>
    </>
  );
}
