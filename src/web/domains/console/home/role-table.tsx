import { Table, VisuallyHidden } from '@mantine/core';
import { IconCheck, IconMinus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { abilityFrom, rulesFor, STAFF_ROLES } from '../../../../shared/permissions';
import { commonTexts } from '../../../kit/common-texts';
import type { Permission, Wording } from '../../../kit/feature';
import { defineTexts, useLanguage, useTexts } from '../../../kit/language';
import { Section } from '../../../kit/page';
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

/** Only the questions are listed here. The answers come from the rules that the server enforces. */
const TASKS: [Permission, Wording][] = [
  [['read', 'Product'], { en: 'See products', tr: 'Ürünleri görme' }],
  [['read', 'PriceContract'], { en: 'See prices', tr: 'Fiyatları görme' }],
  [['read', 'Reservation'], { en: 'See reservations', tr: 'Rezervasyonları görme' }],
  [['create', 'Reservation'], { en: 'Take reservations', tr: 'Rezervasyon alma' }],
  [['cancel', 'Reservation'], { en: 'Cancel reservations', tr: 'Rezervasyon iptal etme' }],
  [
    ['update', 'Manifest'],
    { en: 'See the manifest and check guests in', tr: 'Yolcu listesini görme ve bilet okutma' },
  ],
  [
    ['create', 'Payment'],
    { en: 'Record payments and refunds that are due', tr: 'Ödeme ve gereken iadeleri kaydetme' },
  ],
  [['update', 'Payment'], { en: 'Refund more than is due', tr: 'Gerekenden fazla iade yapma' }],
  [['create', 'PriceOverride'], { en: 'Override a price', tr: 'Fiyatı elle belirleme' }],
  [['create', 'DepartureCancellation'], { en: 'Cancel a departure', tr: 'Kalkış iptal etme' }],
  [['update', 'Product'], { en: 'Edit products', tr: 'Ürünleri düzenleme' }],
  [['update', 'PriceContract'], { en: 'Set prices', tr: 'Fiyat belirleme' }],
  [['update', 'QuotaContract'], { en: 'Set quotas', tr: 'Kontenjan belirleme' }],
  [['submit', 'Listing'], { en: 'Submit to the marketplace', tr: 'Pazar yerine gönderme' }],
  [['update', 'Organization'], { en: 'Edit the organization', tr: 'Kuruluşu düzenleme' }],
  [
    ['update', 'Staff'],
    { en: 'Invite staff and change roles', tr: 'Personel davet etme ve rol değiştirme' },
  ],
  [
    ['read', 'Agreement'],
    { en: 'See the contract and the SaaS package', tr: 'Sözleşmeyi ve SaaS paketini görme' },
  ],
  [['accept', 'Agreement'], { en: 'Accept a contract', tr: 'Sözleşme kabul etme' }],
  [['create', 'Document'], { en: 'Upload documents', tr: 'Belge yükleme' }],
  [['update', 'Template'], { en: 'Reword guests’ messages', tr: 'Misafir iletilerini düzenleme' }],
  [['create', 'Message'], { en: 'Write to the platform', tr: 'Platformla yazışma' }],
];

const ABILITIES = STAFF_ROLES.map((staffRole) => ({
  staffRole,
  ability: abilityFrom(rulesFor({ role: 'client', organizationId: 'any', staffRole })),
}));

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
          {TASKS.map(([permission, wording]) => (
            <Table.Tr key={wording.en}>
              <Table.Th scope="row" pl={0}>
                {wording[language]}
              </Table.Th>
              {ABILITIES.map(({ staffRole, ability }) => (
                <Table.Td key={staffRole} mod={{ own: staffRole === own }}>
                  <Answer allowed={ability.can(...permission)} />
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Section>
  );
}
