import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { newDocumentInput } from '../../shared/suppliers/documents/schemas';
import { planFields } from '../../shared/suppliers/plans/schemas';
import { draftAgreement } from '../domains/suppliers/agreements/edit-agreement';
import { agreementMachine } from '../domains/suppliers/agreements/machine';
import { listAgreements } from '../domains/suppliers/agreements/queries';
import { getStandardTerms } from '../domains/suppliers/agreements/terms';
import { addDocument } from '../domains/suppliers/documents/edit-document';
import { documentMachine } from '../domains/suppliers/documents/machine';
import { remindOfExpiry } from '../domains/suppliers/documents/remind-of-expiry';
import { requestChange } from '../domains/suppliers/organizations/pending-change';
import { lockOrganization } from '../domains/suppliers/organizations/record';
import { createPlan } from '../domains/suppliers/plans/edit-plan';
import { saveTemplate } from '../domains/messaging/templates/edit-template';
import { systemActor } from '../platform/actor';
import { found } from '../platform/refusal';
import { runAction } from '../platform/states';
import { categories } from '../schema/categories';
import { organizations } from '../schema/organizations';
import { chargePlans } from '../domains/accounting/subscriptions/charges';
import { addPackageTo } from '../domains/accounting/subscriptions/subscribe';
import { organizationOf, type Cast } from './organizations';
import type { Stage } from './stage';

const PLANS = [
  {
    name: 'Demo Starter',
    type: 'PRIMARY',
    price: 1900,
    limits: { products: 5, staff: 3, websites: 1 },
    description: 'For a small operator.',
  },
  {
    name: 'Demo Growth',
    type: 'PRIMARY',
    price: 4900,
    limits: { products: 50, staff: 15, websites: 3 },
    description: 'For a team with several lines of business.',
  },
  { name: 'Demo 10 more products', type: 'ADD_ON', price: 900, limits: { products: 10 } },
  {
    name: 'Demo photo shoot',
    type: 'EXTRA_SERVICE',
    price: 25_000,
    period: 'ONCE',
    description: 'A photographer joins one departure.',
  },
] as const;

async function scanOf(name: string): Promise<File> {
  const lines = [150, 190, 230, 270].map(
    (y) =>
      `<rect x="70" y="${y}" width="${y === 270 ? 260 : 460}" height="12" rx="6" fill="#cfd8d6"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400"><rect width="600" height="400" fill="#fbfaf5"/><rect x="20" y="20" width="560" height="360" fill="none" stroke="#0b6b6b" stroke-width="4"/><text x="300" y="100" font-family="sans-serif" font-size="44" text-anchor="middle" fill="#0b6b6b">DEMO</text>${lines.join('')}<circle cx="490" cy="320" r="34" fill="none" stroke="#b45309" stroke-width="4"/></svg>`;
  return new File([new Uint8Array(await sharp(Buffer.from(svg)).png().toBuffer())], name);
}

/** Each approved organization was offered the standard terms. The two that trade accept them. */
export async function seedAgreements(stage: Stage, { supplier, other }: Cast): Promise<void> {
  for (const manager of [supplier, other]) {
    await stage.as(manager, stage.at(-72)).transaction(async (tx) => {
      const { id } = found(await listAgreements(tx, organizationOf(manager)));
      await runAction(tx, agreementMachine, id, 'accept');
    });
  }
}

/** Packages, documents, a new offer, a changed IBAN and a reworded message. */
export async function seedDealings(stage: Stage, { admin, supplier, other }: Cast): Promise<void> {
  await stage.as(admin, stage.at(-50)).transaction(async (tx) => {
    const ids: string[] = [];
    for (const plan of PLANS)
      ids.push(
        await createPlan(tx, planFields.parse({ currency: 'EUR', period: 'MONTHLY', ...plan })),
      );
    const [starter = '', growth = '', more = ''] = ids;
    for (const [manager, packageId] of [
      [supplier, growth],
      [other, starter],
      [other, more],
    ] as const) {
      await addPackageTo(tx, organizationOf(manager), { packageId, quantity: 1 });
    }
  });

  await chargePlans.run(stage.as(admin, stage.at(-49)), null, { isLast: false });

  const pendingId = found(
    await stage
      .as(admin, stage.now)
      .transaction(({ db }) =>
        db
          .select()
          .from(organizations)
          .where(eq(organizations.status, 'PENDING_APPROVAL'))
          .orderBy(organizations.reviewDueAt),
      ),
  ).id;
  const papers = [
    {
      of: organizationOf(supplier),
      by: supplier,
      day: -40,
      approved: true,
      kind: 'INSURANCE',
      number: 'DEMO-7001',
      expirationDate: stage.day(25),
    },
    {
      of: organizationOf(supplier),
      by: supplier,
      day: -40,
      approved: true,
      kind: 'TAX_CERTIFICATE',
    },
    {
      of: organizationOf(other),
      by: other,
      day: -1,
      kind: 'TRANSFER_D2',
      number: 'DEMO-2003',
      issueAuthority: 'Demo licensing office',
      issueDate: stage.day(-5),
      expirationDate: stage.day(1800),
    },
    { of: pendingId, by: admin, day: -8, kind: 'TAX_CERTIFICATE' },
  ];
  for (const { of, by, day, approved, ...fields } of papers) {
    const input = newDocumentInput.parse({ ...fields, file: await scanOf('demo-scan.png') });
    const { id } = await addDocument(stage.as(by, stage.at(day)), of, input);
    if (approved)
      await stage
        .as(admin, stage.at(day + 1))
        .transaction((tx) => runAction(tx, documentMachine, id, 'approve'));
  }
  await remindOfExpiry.run(stage.as(systemActor({ kind: 'unrestricted' }), stage.at(-5)), null, {
    isLast: false,
  });

  await stage.as(admin, stage.at(-3)).transaction(async (tx) => {
    const { id: categoryId } = found(
      await tx.db.select().from(categories).where(eq(categories.code, 'AERIAL_SIGHTSEEING')),
    );
    const id = await draftAgreement(tx, organizationOf(supplier), {
      ...(await getStandardTerms(tx)),
      startDate: stage.day(30),
      endDate: null,
      commissionRate: 1400,
      categoryCommissions: [{ categoryId, rate: 1200 }],
      text: 'Demo terms.\n\nThe supplier answers requests within 24 hours, and keeps its licences and insurance valid.',
    });
    await runAction(tx, agreementMachine, id, 'offer');
  });

  await stage.as(other, stage.at(-2)).transaction(async (tx) =>
    requestChange(tx, await lockOrganization(tx, organizationOf(other)), {
      iban: 'TR330006100519786457841326',
    }),
  );

  await stage.as(supplier, stage.at(-45)).transaction((tx) =>
    saveTemplate(
      tx,
      { channel: 'SMS', type: 'reservation_reminder', locale: 'EN' },
      {
        subject: null,
        version: null,
        body: 'See you on {{ date }} for {{ product }}!{% if pickUp %} Be ready at {{ pickUp }}.{% endif %} {{ organization }}',
      },
    ),
  );
}
