import { and, eq, inArray, lte } from 'drizzle-orm';
import { isRequired } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import type { TransferInput } from '../../../../shared/offer/product-templates/schemas';
import { MAX_GUESTS } from '../../../../shared/offer/products/enums';
import { newResourceInput } from '../../../../shared/offer/resources/schemas';
import type { Transaction } from '../../../platform/context';
import { invalidAt, Refusal } from '../../../platform/refusal';
import { resources } from '../../../schema/resources';
import { addNeed } from '../resources/edit-need';
import { createResource } from '../resources/edit-resource';

const unknownVehicle = fixedMessage('unknown_resource', {
  en: 'Choose among your own active vehicles',
  tr: 'Kullanımdaki kendi araçlarınız arasından seçin',
});

const noSuchSize = fixedMessage('no_such_vehicle', {
  en: 'None of the vehicles has this many seats',
  tr: 'Araçların hiçbirinde bu sayıda koltuk yok',
});

/** Each size of vehicle must have a price, and each price a vehicle. */
async function checkSizes(
  { db }: Transaction,
  organizationId: string,
  { vehicleIds, newVehicles, vehiclePrices }: TransferInput,
): Promise<void> {
  const chosen = await db
    .select({ seats: resources.capacity })
    .from(resources)
    .where(
      and(
        eq(resources.organizationId, organizationId),
        inArray(resources.id, vehicleIds),
        eq(resources.kind, 'VEHICLE'),
        eq(resources.active, true),
        lte(resources.capacity, MAX_GUESTS),
      ),
    );
  if (chosen.length < vehicleIds.length) throw invalidAt('vehicleIds', unknownVehicle);
  const sizes = [...chosen, ...newVehicles].map(({ seats }) => String(seats));
  const unpriced = sizes.find((size) => !(size in vehiclePrices));
  if (unpriced) throw invalidAt(`vehiclePrices.${unpriced}`, isRequired);
  const surplus = Object.keys(vehiclePrices).find((size) => !sizes.includes(size));
  if (surplus) throw invalidAt(`vehiclePrices.${surplus}`, noSuchSize);
}

function blaming(path: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.status, error.reason, [{ path, message: error.reason }]);
  };
}

/** Each party takes a vehicle whole, which is busy for the drive there and the drive back. */
export async function addVehicles(
  tx: Transaction,
  { organizationId, packageId }: { organizationId: string; packageId: string },
  input: TransferInput,
): Promise<void> {
  await checkSizes(tx, organizationId, input);
  const resourceIds = [...input.vehicleIds];
  for (const [index, { name, seats }] of input.newVehicles.entries()) {
    const vehicle = { organizationId, kind: 'VEHICLE', name, capacity: seats };
    resourceIds.push(
      await createResource(tx, newResourceInput.parse(vehicle)).catch(
        blaming(`newVehicles.${index}.name`),
      ),
    );
  }
  await addNeed(tx, {
    packageId,
    resourceIds: resourceIds.sort(),
    isShared: false,
    minutes: input.durationMinutes,
    turnaroundMinutes: input.durationMinutes,
  });
}
