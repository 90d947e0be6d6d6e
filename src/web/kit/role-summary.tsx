import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import type { StaffRole } from '../../shared/permissions';
import { defineTexts, useLanguage, useTexts } from './language';
import { ROLE_TASKS, tasksOf } from './role-tasks';

const texts = defineTexts({
  en: { may: 'This role may:', everything: 'Do everything in the organization, staff included' },
  tr: { may: 'Bu rolün yetkileri:', everything: 'Personel dahil, kuruluştaki her şey' },
});

/** Describes a role by the rules that the server enforces, so that the two cannot differ. */
export function RoleSummary({ staffRole }: { staffRole: StaffRole }): ReactElement {
  const t = useTexts(texts);
  const language = useLanguage();
  const tasks = tasksOf(staffRole).map(([, wording]) => wording[language]);
  return (
    <Text size="xs" c="dimmed" aria-live="polite">
      {t.may} {tasks.length === ROLE_TASKS.length ? t.everything : tasks.join(' · ')}
    </Text>
  );
}
