import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import { registrationInput } from '../../shared/suppliers/organizations/schemas';
import type { Language } from '../../shared/language';
import type { Member, StaffRole } from '../../shared/permissions';
import { confirmEmail } from '../domains/identity/accounts/confirm-email';
import { hashPassword } from '../domains/identity/accounts/passwords';
import { actorFor, createUser } from '../domains/identity/accounts/users';
import { inviteAdmin } from '../domains/identity/admins/invite';
import { register } from '../domains/suppliers/organizations/register';
import { anonymous, organizationIdOf, type UserActor } from '../platform/actor';
import { found } from '../platform/refusal';
import { runAction } from '../platform/states';
import { users } from '../schema/accounts';
import { outbox } from '../schema/outbox';
import { reviewMachine } from '../domains/console/organization-review/review';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './accounts';
import type { Stage } from './stage';

type Company = z.input<typeof registrationInput>['company'];

interface Applicant {
  email: string;
  firstName: string;
  daysAgo: number;
  language?: Language;
  unconfirmed?: boolean;
  company: Pick<Company, 'name' | 'city' | 'organizationType' | 'taxNumber'> & Partial<Company>;
}

export interface Cast {
  admin: UserActor;
  supplier: UserActor;
  sales: UserActor;
  other: UserActor;
  bannedId: string;
}

const STAFF: Record<Exclude<StaffRole, 'MANAGER'>, string> = {
  OPERATIONS: 'Ozan Demo',
  SALES: 'Selin Demo',
  FINANCE: 'Funda Demo',
  GUIDE: 'Görkem Demo',
  DRIVER: 'Derya Demo',
};

async function apply(
  stage: Stage,
  { email, firstName, daysAgo, language, unconfirmed, company }: Applicant,
): Promise<{ id: string; manager: UserActor }> {
  const context = stage.as(anonymous, stage.at(-daysAgo), language);
  const input = registrationInput.parse({
    account: { name: `${firstName} Demo`, email, password: DEMO_PASSWORD },
    company: {
      country: 'TR',
      companyType: 'LIMITED_OR_JOINT_STOCK_COMPANY',
      legalTitle: `${company.name} Turizm Ltd. Şti.`,
      taxOffice: `${company.city} Vergi Dairesi`,
      ...company,
    },
    manager: {
      firstName,
      lastName: 'Demo',
      role: 'General manager',
      email,
      phone: { number: '5550000000' },
    },
  });
  const { organizationId } = await register(context, input);
  const { user, mail } = found(
    await context.unrestricted(({ db }) =>
      db
        .select({ user: users, mail: outbox.body })
        .from(users)
        .innerJoin(outbox, eq(outbox.recipient, users.email))
        .where(and(eq(users.email, email), eq(outbox.kind, 'email_code'))),
    ),
  );
  const manager = actorFor(user);
  if (!unconfirmed)
    await confirmEmail(
      stage.as(manager, stage.at(-daysAgo, '10:05')),
      /\d{6}/.exec(mail)?.[0] ?? '',
    );
  return { id: organizationId, manager };
}

/** Two organizations that trade, two that wait for review, one sent back, and one to be banned. */
export async function seedOrganizations(stage: Stage): Promise<Cast> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const addUser = (member: Member, name: string, email: string, day: number): Promise<UserActor> =>
    stage.as(anonymous, stage.at(day)).unrestricted(async (tx) => {
      const user = { ...member, name, email, language: tx.language, emailConfirmedAt: tx.now };
      return actorFor(await createUser(tx, user, passwordHash));
    });
  const admin = await addUser(
    { role: 'admin', duties: ['owner'] },
    'Ada Demo',
    DEMO_ACCOUNTS.admin.email,
    -91,
  );
  for (const [duty, name, email] of [
    ['onboarding', 'Onur Demo', 'onboarding@demo.test'],
    ['content', 'Ceren Demo', DEMO_ACCOUNTS.content.email],
    ['finance', 'Filiz Demo', DEMO_ACCOUNTS.payouts.email],
    ['support', 'Sinan Demo', 'support@demo.test'],
  ] as const)
    await addUser({ role: 'admin', duties: [duty] }, name, email, -86);
  await stage.as(admin, stage.at(-3)).transaction((tx) =>
    inviteAdmin(tx, {
      name: 'İlker Demo',
      email: 'invited@demo.test',
      language: 'tr',
      duties: ['content', 'support'],
    }),
  );
  const review = (id: string, day: number, reason?: string): Promise<void> =>
    stage
      .as(admin, stage.at(day, '14:30'))
      .transaction((tx) =>
        runAction(tx, reviewMachine, id, reason ? 'reject' : 'approve', { reason }),
      );
  const license = (
    type: 'TURSAB' | 'TOURIST_GUIDE' | 'TRANSFER_D2',
    number: string,
    expiresIn: number,
  ): NonNullable<Company['licenses']>[number] => ({
    type,
    number,
    issueAuthority: 'Demo licensing office',
    issueDate: stage.day(-900),
    expirationDate: stage.day(expiresIn),
  });

  const supplier = await apply(stage, {
    email: DEMO_ACCOUNTS.supplier.email,
    firstName: 'Deniz',
    daysAgo: 83,
    company: {
      name: DEMO_ACCOUNTS.supplier.organizationName,
      city: 'Nevşehir',
      organizationType: 'TOUR_OPERATOR',
      taxNumber: '1111111114',
      website: 'anatolia.demo.test',
      licenses: [license('TURSAB', 'DEMO-1001', 700), license('TRANSFER_D2', 'DEMO-2001', 500)],
    },
  });
  await review(supplier.id, -81);
  const staff: Partial<Record<StaffRole, UserActor>> = {};
  for (const [staffRole, name] of Object.entries(STAFF) as [StaffRole, string][]) {
    const member: Member = { role: 'client', organizationId: supplier.id, staffRole };
    staff[staffRole] = await addUser(member, name, `${staffRole.toLowerCase()}@demo.test`, -80);
  }

  const other = await apply(stage, {
    email: DEMO_ACCOUNTS.other.email,
    firstName: 'Ege',
    daysAgo: 76,
    company: {
      name: DEMO_ACCOUNTS.other.organizationName,
      city: 'Muğla',
      organizationType: 'ACTIVITY_ORGANIZER',
      taxNumber: '2222222224',
      licenses: [license('TURSAB', 'DEMO-1002', 400)],
    },
  });
  await review(other.id, -73);

  const banned = await apply(stage, {
    email: 'banned@demo.test',
    firstName: 'Barış',
    daysAgo: 45,
    company: {
      name: 'Demo Karadeniz Boats',
      city: 'Trabzon',
      organizationType: 'LOCAL_SERVICE_PROVIDER',
      taxNumber: '5555555553',
    },
  });
  await review(banned.id, -43);

  const rejected = await apply(stage, {
    email: 'rejected@demo.test',
    firstName: 'Rüzgar',
    daysAgo: 12,
    company: {
      name: 'Demo Riviera Transfers',
      city: 'Antalya',
      organizationType: 'TRANSFER_SUPPLIER',
      taxNumber: '3333333339',
      licenses: [license('TRANSFER_D2', 'DEMO-2002', -20)],
    },
  });
  await review(rejected.id, -10, 'The D2 licence has expired. Please enter the renewed one.');

  await apply(stage, {
    email: 'overdue@demo.test',
    firstName: 'Işıl',
    daysAgo: 9,
    language: 'tr',
    unconfirmed: true,
    company: {
      name: 'Demo Boğaziçi Rehberlik',
      legalTitle: null,
      city: 'İstanbul',
      organizationType: 'LICENSED_GUIDE',
      companyType: 'PERSONAL',
      taxNumber: '12345678901',
      licenses: [license('TOURIST_GUIDE', 'DEMO-3001', 200)],
    },
  });
  await apply(stage, {
    email: 'pending@demo.test',
    firstName: 'Pınar',
    daysAgo: 2,
    company: {
      name: 'Demo Göbeklitepe Tickets',
      city: 'Şanlıurfa',
      organizationType: 'TICKET_SUPPLIER',
      taxNumber: '4444444444',
    },
  });

  return {
    admin,
    supplier: supplier.manager,
    sales: staff.SALES ?? supplier.manager,
    other: other.manager,
    bannedId: banned.id,
  };
}

export function organizationOf(actor: UserActor): string {
  return organizationIdOf({ actor }) ?? '';
}
