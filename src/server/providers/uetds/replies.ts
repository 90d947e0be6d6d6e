import { z } from 'zod';
import { fold } from '../../../shared/text';
import type { OnFile, Person } from './ministry';

/** The parts of the Ministry's replies that Kervan reads. */

const text = z.string().catch('');
const reference = z.string().regex(/^[1-9]\d{0,18}$/);

/** XML does not tell a list of one from a single element. */
function repeated<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => [value ?? []].flat(), z.array(item));
}

export const outcome = z.object({ sonucKodu: z.string().regex(/^-?\d+$/), sonucMesaji: text });
export const carrier = z.object({ firmaUnvan: text });
export const newTrip = z.object({ uetdsSeferReferansNo: reference });
export const newGroup = z.object({ uetdsGrupRefNo: reference });
export const tripList = z.object({
  seferListesi: repeated(z.object({ uetdsSeferReferansNo: reference, seferPlaka: text })),
});
export const passengerOutcomes = z.object({
  uetdsYolcuSonuc: repeated(outcome.extend({ sira: z.coerce.number() })),
});

const person = z.object({
  adi: text,
  soyadi: text,
  cinsiyet: text,
  tckimlikno: text,
  durumAciklama: text,
});

/** The Ministry writes a status in words: Geçerli, or İptal, or that the passenger did not come. */
function isOff(status: string): boolean {
  return /iptal|gelme/.test(fold(status));
}

function personOf(entry: z.output<typeof person>): Omit<Person, 'nationality'> {
  const sexes: Record<string, Person['sex']> = { E: 'MALE', K: 'FEMALE' };
  return {
    firstName: entry.adi,
    lastName: entry.soyadi,
    sex: sexes[entry.cinsiyet.charAt(0)] ?? null,
    number: entry.tckimlikno,
  };
}

export const summary = z
  .object({
    firmaSeferNo: text,
    aracPlaka: z.string(),
    seferDurumAciklama: text,
    seferTarihi: text,
    seferSaati: text,
    seferBitTarihi: text,
    seferBitSaati: text,
    grupListesi: repeated(
      z.object({
        grupId: reference,
        grupAdi: text,
        baslangicIlId: text,
        baslangicIlceId: text,
        baslangicYeri: text,
        bitisIlId: text,
        bitisIlceId: text,
        bitisYeri: text,
        ucret: text,
      }),
    ),
    ariziPersonelListesi: repeated(person.extend({ personelTuru: text })),
    ariziYolcuListesi: repeated(person.extend({ uetdsBiletRefNo: reference, ulkeKodu: text })),
  })
  .transform((reply): OnFile => ({
    ownNumber: reply.firmaSeferNo,
    plate: reply.aracPlaka,
    isCancelled: isOff(reply.seferDurumAciklama),
    start: `${reply.seferTarihi.slice(0, 10)} ${reply.seferSaati.slice(0, 5)}`,
    end: `${reply.seferBitTarihi.slice(0, 10)} ${reply.seferBitSaati.slice(0, 5)}`,
    groups: reply.grupListesi.map((group) => ({
      id: group.grupId,
      name: group.grupAdi,
      from: {
        province: Number(group.baslangicIlId),
        district: Number(group.baslangicIlceId),
        place: group.baslangicYeri,
      },
      to: {
        province: Number(group.bitisIlId),
        district: Number(group.bitisIlceId),
        place: group.bitisYeri,
      },
      fare: Math.round(Number(group.ucret) * 100),
    })),
    crew: reply.ariziPersonelListesi
      .filter(({ durumAciklama }) => !isOff(durumAciklama))
      .map((entry) => ({
        ...personOf(entry),
        isGuide: /rehber|^5$/.test(fold(entry.personelTuru)),
      })),
    passengers: reply.ariziYolcuListesi
      .filter(({ durumAciklama }) => !isOff(durumAciklama))
      .map((entry) => ({
        ...personOf(entry),
        nationality: entry.ulkeKodu,
        ticket: entry.uetdsBiletRefNo,
      })),
  }));
