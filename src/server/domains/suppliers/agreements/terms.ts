import { eq } from 'drizzle-orm';
import type {
  StandardTerms,
  StandardTermsInput,
  Terms,
  TermsFields,
} from '../../../../shared/suppliers/agreements/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { type StoredKind, updateLocked } from '../../../platform/edit-record';
import { created } from '../../../platform/records';
import { checkVersion, found, invalidAt } from '../../../platform/refusal';
import { standardTerms } from '../../../schema/agreements';
import { categories, categoryName } from '../../../schema/categories';
import { checkChoice } from '../../catalogue/dictionaries/dictionary';

const takesEverything = fixedMessage('terms_exceed_price', {
  en: 'Commission, service fee and withholding together cannot exceed 100%.',
  tr: 'Komisyon, hizmet bedeli ve stopajın toplamı %100’ü aşamaz.',
});

export async function termsFrom(
  tx: Transaction,
  input: TermsFields,
  before?: Terms,
): Promise<Terms> {
  const {
    commissionRate,
    serviceFeeRate,
    serviceFeeShare,
    paymentProvider,
    withholdingRate,
    text,
  } = input;
  const checkRate = (path: string, rate: number): void => {
    if (rate + serviceFeeRate + withholdingRate > 10_000) throw invalidAt(path, takesEverything);
  };
  checkRate('commissionRate', commissionRate);

  const categoryCommissions: Terms['categoryCommissions'] = [];
  for (const [index, { categoryId, rate }] of input.categoryCommissions.entries()) {
    checkRate(`categoryCommissions.${index}.rate`, rate);
    const known = before?.categoryCommissions.find((each) => each.categoryId === categoryId);
    await checkChoice(tx, categories, {
      path: `categoryCommissions.${index}.categoryId`,
      id: categoryId,
      current: known?.categoryId,
    });
    const names = found(
      await tx.db
        .select({ en: categoryName('en'), tr: categoryName('tr') })
        .from(categories)
        .where(eq(categories.id, categoryId)),
    );
    categoryCommissions.push({ categoryId, names, rate });
  }
  return {
    commissionRate,
    categoryCommissions,
    serviceFeeRate,
    serviceFeeShare,
    paymentProvider,
    withholdingRate,
    text,
  };
}

export async function getStandardTerms({ db }: Transaction): Promise<StandardTerms> {
  const { terms, id, version } = found(await db.select().from(standardTerms));
  return { ...terms, id, version };
}

const standardTermsKind: StoredKind<typeof standardTerms> = {
  table: standardTerms,
  about: ({ id }) => ({ subject: 'StandardTerms', id, name: '', organizationId: null }),
  snapshot: (_tx, { terms }) => terms,
};

export async function updateStandardTerms(
  tx: Transaction,
  input: StandardTermsInput,
): Promise<void> {
  const row = found(await tx.db.select().from(standardTerms).for('update'));
  checkVersion(row, input);
  await updateLocked(tx, standardTermsKind, row, {
    terms: await termsFrom(tx, input, row.terms),
  });
}

export async function addStandardTerms(tx: Transaction): Promise<void> {
  await tx.db.insert(standardTerms).values({
    ...created(tx),
    terms: {
      commissionRate: 1500,
      categoryCommissions: [],
      serviceFeeRate: 400,
      serviceFeeShare: 'SHARED',
      paymentProvider: 'RAPP_VPOS',
      withholdingRate: 0,
      text: null,
    },
  });
}
