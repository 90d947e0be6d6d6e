import { Group, Text } from '@mantine/core';
import { useQuery, type QueryKey } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Schemas } from '../../../api/client';
import { defineTexts, useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { QueryResult } from '../../../kit/query-result';
import { SingleAction } from '../../../kit/status-actions';
import { StatusBadge } from '../../../kit/status-badge';

const texts = defineTexts({
  en: {
    title: 'Two-step sign-in',
    hints: {
      admins: 'While it is required, no admin can work with a password alone.',
      staff: 'While it is required, no member of staff can work with a password alone.',
    },
    required: 'Required',
    optional: 'Optional',
    without: (count: number) =>
      count === 0 ? 'Everyone has set it up' : `People who have not set it up: ${count}`,
    require: {
      label: 'Require it',
      done: 'Two-step sign-in is now required',
      confirm:
        'Anyone who has not set it up can do nothing else until they have, even if they are signed in now.',
    },
    waive: {
      label: 'Make it optional',
      done: 'Two-step sign-in is now optional',
      confirm: 'Those who have set it up keep it, and can turn it off.',
    },
  },
  tr: {
    title: 'İki adımlı giriş',
    hints: {
      admins: 'Zorunlu olduğu sürece hiçbir yönetici yalnızca şifreyle çalışamaz.',
      staff: 'Zorunlu olduğu sürece hiçbir personel yalnızca şifreyle çalışamaz.',
    },
    required: 'Zorunlu',
    optional: 'İsteğe bağlı',
    without: (count) => (count === 0 ? 'Herkes kurdu' : `Henüz kurmayan kişi sayısı: ${count}`),
    require: {
      label: 'Zorunlu yap',
      done: 'İki adımlı giriş artık zorunlu',
      confirm:
        'Henüz kurmamış olanlar, oturumları açık olsa bile, kurana kadar başka işlem yapamaz.',
    },
    waive: {
      label: 'İsteğe bağlı yap',
      done: 'İki adımlı giriş artık isteğe bağlı',
      confirm: 'Kurmuş olanlarda açık kalır; isteyen kapatabilir.',
    },
  },
});

interface TwoStepRuleProps {
  of: 'admins' | 'staff';
  queryKey: QueryKey;
  load: () => Promise<Schemas['TwoStepRule']>;
  /** Left out for a user who may only see the rule. */
  save?: (body: { required: boolean }) => Promise<unknown>;
}

export function TwoStepRule({ of, queryKey, load, save }: TwoStepRuleProps): ReactElement {
  const t = useTexts(texts);
  const query = useQuery({ queryKey, queryFn: load });
  const rule = query.data;

  return (
    <Section
      title={t.title}
      description={t.hints[of]}
      actions={
        rule &&
        save && (
          // The key closes the dialog if someone else changes the rule, so that a press never does the opposite.
          <SingleAction
            key={String(rule.required)}
            name={t.title}
            wording={rule.required ? t.waive : t.require}
            run={() => save({ required: !rule.required })}
          />
        )
      }
    >
      <QueryResult query={query}>
        {({ required, without }) => (
          <Group gap="xs">
            <StatusBadge tone={required ? 'good' : 'neutral'}>
              {required ? t.required : t.optional}
            </StatusBadge>
            <Text c="dimmed">{t.without(without)}</Text>
          </Group>
        )}
      </QueryResult>
    </Section>
  );
}
