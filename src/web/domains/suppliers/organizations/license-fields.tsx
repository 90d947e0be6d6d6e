import { Button, CloseButton, Group, Paper, Select, Stack, Text, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { MAX_LICENSES } from '../../../../shared/suppliers/organizations/enums';
import { FieldRow } from '../../../kit/form/form';
import { DateInput } from '../../../kit/inputs/date-input';
import { optionsFrom } from '../../../kit/inputs/options';
import { useTexts } from '../../../kit/language';
import { fieldTexts } from './field-texts';
import type { CompanyValues, FormPart, LicenseValues } from './form-values';

const NEW_LICENSE: LicenseValues = {
  type: null,
  number: '',
  issueAuthority: '',
  issueDate: null,
  expirationDate: null,
};

interface LicenseFieldsProps {
  part: FormPart<CompanyValues>;
  isLocked: boolean;
}

export function LicenseFields({ part, isLocked }: LicenseFieldsProps): ReactElement | null {
  const t = useTexts(fieldTexts);
  const { licenses } = part.values;
  const list = useRef<HTMLDivElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  if (isLocked && licenses.length === 0) return null;

  function add(): void {
    flushSync(() => part.append('licenses', NEW_LICENSE));
    list.current?.querySelector<HTMLElement>('[role="group"]:last-of-type input')?.focus();
  }

  function remove(index: number): void {
    flushSync(() => part.remove('licenses', index));
    addButton.current?.focus();
  }

  return (
    <Stack ref={list} gap="sm" mt="xs">
      <div>
        <Text fw={600}>{t.company.licenses}</Text>
        {!isLocked && <Text c="dimmed">{t.licensesHint}</Text>}
      </div>
      {licenses.map((_license, index) => {
        const title = t.nthLicense(index + 1);
        const input = (name: keyof LicenseValues) => ({
          ...part.input(`licenses.${index}.${name}`),
          label: t.license[name],
          required: name !== 'expirationDate',
          disabled: isLocked,
        });
        return (
          <Paper key={index} role="group" aria-label={title} withBorder p="md" pt="xs">
            <Stack gap="xs">
              <Group justify="space-between" mih={28}>
                <Text c="dimmed" fw={550}>
                  {title}
                </Text>
                {!isLocked && (
                  <CloseButton
                    aria-label={t.removeLicense(index + 1)}
                    onClick={() => remove(index)}
                  />
                )}
              </Group>
              <FieldRow>
                <Select
                  {...input('type')}
                  allowDeselect={false}
                  placeholder={t.select}
                  data={optionsFrom(t.licenseTypes)}
                />
                <TextInput {...input('number')} />
              </FieldRow>
              <TextInput {...input('issueAuthority')} />
              <FieldRow>
                <DateInput {...input('issueDate')} />
                <DateInput {...input('expirationDate')} />
              </FieldRow>
            </Stack>
          </Paper>
        );
      })}
      {!isLocked && licenses.length < MAX_LICENSES && (
        <Button
          ref={addButton}
          variant="default"
          mr="auto"
          leftSection={<IconPlus size={16} aria-hidden />}
          onClick={add}
        >
          {t.addLicense}
        </Button>
      )}
    </Stack>
  );
}
