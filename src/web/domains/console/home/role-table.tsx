import { Table, VisuallyHidden } from '@mantine/core';
import { IconCheck, IconMinus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { STAFF_ROLES } from '../../../../shared/permissions';
import { commonTexts } from '../../../kit/common-texts';
import { defineTexts, useLanguage, useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
import { ROLE_TASKS, tasksOf } from '../../../kit/role-tasks';
import { useMe } from '../../../kit/session';
import { staffRoleTexts } from '../../../kit/staff-roles';
import classes from './home.module.css';

const texts = defineTexts({
  en: {
    title: 'What each role may do',
    ownRole: (role: string) => `Your role is ${role}.`,
    task: 'Task',
  },
  tr: {
    title: 'Hangi rol neler yapabilir',
    ownRole: (role) => `Rolünüz: ${role}`,
    task: 'İşlem',
  },
});

const ROLES = STAFF_ROLES.map((staffRole) => ({ staffRole, tasks: tasksOf(staffRole) }));

function Answer({ allowed }: { allowed: boolean }): ReactElement {
  const { yes, no } = useTexts(commonTexts);
  return allowed ? (
    <IconCheck size={18} color="var(--mantine-color-success)" role="img" aria-label={yes} />
  ) : (
    <IconMinus size={12} color="var(--mantine-color-placeholder)" role="img" aria-label={no} />
  );
}

export function RoleTable(): ReactElement {
  const t = useTexts(texts);
  const roles = useTexts(staffRoleTexts);
  const language = useLanguage();
  const own = useMe().staffRole;

  return (
    <Section title={t.title} description={own && t.ownRole(roles[own])}>
      <Table aria-label={t.title} className={classes.roles} borderColor="var(--kervan-line)">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>
              <VisuallyHidden>{t.task}</VisuallyHidden>
            </Table.Th>
            {STAFF_ROLES.map((role) => (
              <Table.Th key={role} scope="col" mod={{ own: role === own }}>
                <span>{roles[role]}</span>
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {ROLE_TASKS.map(([permission, wording]) => (
            <Table.Tr key={wording.en}>
              <Table.Th scope="row" pl={0}>
                {wording[language]}
              </Table.Th>
              {ROLES.map(({ staffRole, tasks }) => (
                <Table.Td key={staffRole} mod={{ own: staffRole === own }}>
                  <Answer allowed={tasks.some(([allowed]) => allowed === permission)} />
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Section>
  );
}
