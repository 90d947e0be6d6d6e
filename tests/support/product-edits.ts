import { priceInput } from './tours';

/** Edits of a product that is already on sale. */

export async function editGuestType(supplier, tour, fields) {
  const { items } = await supplier.get(`/products/${tour.id}/guest-types`);
  const { id, version } = items.find(({ type }) => type === fields.type);
  return supplier.put(`/guest-types/${id}`, { ...fields, version });
}

/** Replaces the rates of the tour's own price contract. */
export async function editPrices(supplier, tour, prices, fields = {}) {
  const path = `/price-contracts/${tour.priceContract.id}`;
  const { version } = await supplier.get(path);
  return supplier.put(path, priceInput(tour.packageId, prices, { version, ...fields }));
}

export async function setCitizenDiscount(supplier, { id }, citizenDiscount) {
  const { name, code, category, destination, version } = await supplier.get(`/products/${id}`);
  return supplier.put(`/products/${id}`, {
    ...{ name, code, categoryId: category.id, destinationId: destination.id },
    ...{ citizenDiscount, version },
  });
}
