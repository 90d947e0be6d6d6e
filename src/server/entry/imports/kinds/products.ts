import { eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import type { Values } from '../../../../shared/console/imports/kinds';
import { newProductInput, productInput } from '../../../../shared/offer/products/schemas';
import { sortedSet } from '../../../../shared/fields';
import { localeOf } from '../../../../shared/language';
import { createProduct, updateProduct } from '../../../domains/offer/products/edit-product';
import { tagsOf } from '../../../domains/offer/products/queries';
import { checkPlanAllows } from '../../../domains/suppliers/plans/limits';
import type { Transaction } from '../../../platform/context';
import { inOrderOf } from '../../../platform/lists';
import { destinations } from '../../../schema/destinations';
import { products, productTags } from '../../../schema/products';
import { changesBy } from '../changes';
import {
  type Applied,
  byRules,
  differs,
  type Importer,
  overlaid,
  type Pass,
  rowByRow,
} from '../importer';
import {
  choose,
  destinationIdOf,
  findProductByCode,
  idOf,
  optionsOf,
  ownerOf,
  textFor,
} from '../look-up';

async function tagIdsIn(tx: Transaction, text: string | undefined): Promise<string[] | undefined> {
  const choices = await optionsOf(tx, 'tag');
  // A comma may be part of a tag's name.
  const names = text
    ?.split(/[|;]/)
    .flatMap((part) =>
      choices.some((tag) => tag.names.includes(part.trim())) ? part : part.split(','),
    );
  return (
    names &&
    sortedSet(
      names.filter((name) => name.trim()).map((name) => choose(choices, 'tags', name.trim()).id),
    )
  );
}

async function apply(tx: Transaction, values: Values<'products'>, pass: Pass): Promise<Applied> {
  const { code, name, orderType, transferIncluded } = values;
  const organizationId = await ownerOf(tx, values.organization);
  const stored = await findProductByCode(tx, organizationId, code);
  const cells = {
    ...{ code, name, orderType, transferIncluded },
    contentLanguage: values.locale,
    categoryId: await idOf(tx, 'category', 'category', values.category, stored?.categoryId),
    destinationId: await destinationIdOf(
      tx,
      'destination',
      values.destination,
      stored?.destinationId,
    ),
    tagIds: await tagIdsIn(tx, values.tags),
  };
  if (!stored) {
    const contentLanguage = values.locale ?? localeOf(tx.language);
    const input = byRules(newProductInput, { ...cells, organizationId, contentLanguage });
    await checkPlanAllows(tx, organizationId, 'products', pass.takenEarlier(organizationId));
    await createProduct(tx, input);
    return { outcome: 'CREATED', took: [{ of: organizationId, amount: 1 }] };
  }
  const all = { ...stored, tagIds: sortedSet((await tagsOf(tx, stored.id)).map(({ id }) => id)) };
  const before = z.object(productInput.shape).parse(all);
  const input = byRules(productInput, overlaid(before, cells));
  if (!differs(input, before)) return { outcome: 'UNCHANGED' };
  const changes = await changesBy(
    tx,
    'products',
    () => productImporter.exportRows(tx, [stored.id]),
    () => updateProduct(tx, stored.id, input),
  );
  return { outcome: 'UPDATED', changes };
}

export const productImporter: Importer<'products'> = {
  keyOf: ({ code, organization }) => [code, organization],
  example: {
    code: 'EXAMPLE',
    name: 'Example walking tour',
    destination: 'Nevşehir',
    orderType: 'RESERVATION',
    transferIncluded: false,
    locale: 'EN',
  },
  apply: rowByRow<'products'>(apply),

  async exportRows(tx, ids) {
    const selected = await tx.db
      .select({ row: products, destination: destinations.code })
      .from(products)
      .leftJoin(destinations, eq(destinations.id, products.destinationId))
      .where(inArray(products.id, ids))
      .orderBy(inOrderOf(products.id, ids));
    const tagged = await tx.db
      .select()
      .from(productTags)
      .where(inArray(productTags.productId, ids))
      .orderBy(productTags.tagId);
    const rows = [];
    for (const { row, destination } of selected) {
      const names = [];
      for (const { tagId } of tagged.filter(({ productId }) => productId === row.id))
        names.push(await textFor(tx, 'tag', tagId));
      rows.push({
        ...row,
        destination,
        tags: names.join(' | '),
        locale: row.contentLanguage,
        category: await textFor(tx, 'category', row.categoryId),
        organization: await textFor(tx, 'organization', row.organizationId),
      });
    }
    return rows;
  },
};
