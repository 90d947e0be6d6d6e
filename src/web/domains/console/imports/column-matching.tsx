import { Group, NativeSelect, Text, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { fieldsOf } from '../../../../shared/console/imports/kinds';
import { headingOf } from '../../../../shared/headings';
import type { Schemas } from '../../../api/client';
import { BusyButton } from '../../../kit/busy-button';
import { useLanguage, useTexts } from '../../../kit/language';
import { useMe } from '../../../kit/session';
import classes from './imports.module.css';
import { importTexts } from './texts';

type Options = Schemas['Import']['options'];

function without<Value>(record: Record<string, Value>, name: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => key !== name));
}

interface ColumnMatchingProps {
  run: Schemas['Import'];
  isPending: boolean;
  onPreview: (options: Options) => void;
}

export function ColumnMatching({ run, isPending, onPreview }: ColumnMatchingProps): ReactElement {
  const t = useTexts(importTexts).columns;
  const language = useLanguage();
  const isAdmin = useMe().role === 'admin';
  const [options, setOptions] = useState(run.options);
  const { columns, fixed, conventions } = options;
  const data = run.headings.map((heading, index) => ({
    value: String(index),
    label: heading || t.numbered(index + 1),
  }));

  const match = (name: string, column: string): void =>
    setOptions({
      ...options,
      columns: column ? { ...columns, [name]: Number(column) } : without(columns, name),
      fixed: without(fixed, name),
      conventions: without(conventions, name),
    });

  return (
    <>
      <div className={classes.columns}>
        {fieldsOf(run.kind)
          .filter(([name]) => isAdmin || name !== 'organization')
          .map(([name, { required }]) => {
            const label = headingOf(name, language);
            const column = columns[name];
            return (
              <div key={name}>
                <NativeSelect
                  label={label}
                  withAsterisk={required}
                  data={[{ value: '', label: t.notInFile }, ...data]}
                  value={column ?? ''}
                  onChange={({ currentTarget }) => match(name, currentTarget.value)}
                />
                {column === undefined ? (
                  <TextInput
                    aria-label={t.fixed(label)}
                    placeholder={t.fixedHint}
                    maxLength={200}
                    value={fixed[name] ?? ''}
                    onChange={({ currentTarget }) =>
                      setOptions({ ...options, fixed: { ...fixed, [name]: currentTarget.value } })
                    }
                  />
                ) : (
                  <Text c="dimmed" pb={6} truncate>
                    {t.sample(run.samples[column] || '—')}
                  </Text>
                )}
              </div>
            );
          })}
      </div>
      <Group>
        <BusyButton loading={isPending} onClick={() => onPreview(options)}>
          {t.preview}
        </BusyButton>
      </Group>
    </>
  );
}
