import { Button, Table, VisuallyHidden } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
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
    show: 'Show the roles',
    hide: 'Hide the roles',
  },
  tr: {
    title: 'Hangi rol neler yapabilir',
    ownRole: (role) => `Rolünüz: ${role}`,
    task: 'İşlem',
    show: 'Rolleri göster',
    hide: 'Rolleri gizle',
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

function Roles(): ReactElement {
  const t = useTexts(texts);
  const roles = useTexts(staffRoleTexts);
  const language = useLanguage();
  const own = useMe().staffRole;

  return (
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
  );
}

/** `folds` keeps the table closed until it is asked for. */
export function RoleTable({ folds = false }: { folds?: boolean }): ReactElement {
  const t = useTexts(texts);
  const roles = useTexts(staffRoleTexts);
  const own = useMe().staffRole;
  const [isOpen, { toggle }] = useDisclosure(!folds);
  return (
    <Section
      title={t.title}
      description={own && t.ownRole(roles[own])}
      actions={
        folds && (
          <Button variant="default" size="xs" aria-expanded={isOpen} onClick={toggle}>
            {isOpen ? t.hide : t.show}
          </Button>
        )
      }
    >
      {isOpen && <Roles />}
    </Section>
  );
}
