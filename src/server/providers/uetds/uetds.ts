import type { z } from 'zod';
import type { Outbound } from '../outbound';
import {
  type Account,
  type ConnectMinistry,
  type Group,
  type Ministry,
  MinistryFailure,
  type Person,
  type Trip,
} from './ministry';
import * as replies from './replies';
import { callOperation, type Elements, type Post, unreadable } from './soap-call';

/** U-ETDS's operations. Field lengths and codes follow version 15 of the Ministry's integration guide. */

const DONE = '0';
const PARTLY_DONE = '88';
const ROLE_CODES = { DRIVER: 0, GUIDE: 5 };
const SEX_CODES = { MALE: 'E', FEMALE: 'K' };

/** With no offset, the Ministry reads the day in its own time zone, whichever that is. */
function dateTimeOf(moment: string): string {
  return `${moment.replace(' ', 'T')}:00`;
}

function tripInput({ plate, name, start, end, ownNumber }: Trip): Elements {
  return {
    aracPlaka: plate,
    seferAciklama: name,
    hareketTarihi: dateTimeOf(start),
    hareketSaati: start.slice(11),
    firmaSeferNo: ownNumber,
    seferBitisTarihi: dateTimeOf(end),
    seferBitisSaati: end.slice(11),
  };
}

function groupInput({ name, from, to, fare }: Group): Elements {
  return {
    grupAciklama: name,
    baslangicUlke: 'TR',
    baslangicIl: from.province,
    baslangicIlce: from.district,
    baslangicYer: from.place,
    bitisUlke: 'TR',
    bitisIl: to.province,
    bitisIlce: to.district,
    bitisYer: to.place,
    grupAdi: name,
    grupUcret: String(fare / 100),
  };
}

function personInput({ nationality, number, sex, firstName, lastName }: Person): Elements {
  return {
    uyrukUlke: nationality,
    tcKimlikPasaportNo: number,
    cinsiyet: sex ? SEX_CODES[sex] : undefined,
    adi: firstName,
    soyadi: lastName,
  };
}

function read<Schema extends z.ZodType>(schema: Schema, reply: unknown): z.output<Schema> {
  const result = schema.safeParse(reply);
  if (!result.success) throw unreadable();
  return result.data;
}

function refusalIn({ sonucKodu, sonucMesaji }: z.output<typeof replies.outcome>): string | null {
  return sonucKodu === DONE ? null : sonucMesaji || `sonucKodu ${sonucKodu}`;
}

function checkDone(reply: unknown): unknown {
  const refusal = refusalIn(read(replies.outcome, reply));
  if (refusal) throw new MinistryFailure('REFUSED', refusal);
  return reply;
}

/** The Ministry numbers the passengers from 1. */
function refusalsOf(reply: unknown, passengers: Person[]): (string | null)[] {
  const whole = read(replies.outcome, reply);
  if (whole.sonucKodu === DONE) return passengers.map(() => null);
  const outcomes = read(replies.passengerOutcomes, reply).uetdsYolcuSonuc;
  if (outcomes.length === 0 && whole.sonucKodu !== PARTLY_DONE)
    return passengers.map(() => refusalIn(whole));
  return passengers.map((_passenger, index) => {
    const own = outcomes.find(({ sira }) => sira === index + 1);
    if (!own) throw unreadable();
    return refusalIn(own);
  });
}

function ministryFor(post: Post, account: Account, beforeCall?: () => Promise<void>): Ministry {
  const wsuser = { kullaniciAdi: account.userName, sifre: account.password };
  async function send(operation: string, input: Elements): Promise<unknown> {
    await beforeCall?.();
    return callOperation(post, account, operation, input);
  }
  const call = async (operation: string, input: Elements): Promise<unknown> =>
    checkDone(await send(operation, { wsuser, ...input }));
  const change = async (operation: string, reference: string, input: Elements): Promise<void> =>
    void (await call(operation, { uetdsSeferReferansNo: reference, ...input }));
  const listOn = (day: string): Promise<unknown> =>
    call('seferBildirimListele', { seferListeleInput: { seferTarih1: day, seferTarih2: day } });

  return {
    checkAccount: async () =>
      read(replies.carrier, checkDone(await send('kullaniciKontrol', wsuser))).firmaUnvan,
    async listTrips(date) {
      // The guide says only that a date has ten characters, and the Ministry writes both forms.
      const reply = await listOn(date.split('-').toReversed().join('/')).catch((error: unknown) => {
        if (error instanceof MinistryFailure && error.kind === 'REFUSED') return listOn(date);
        throw error;
      });
      return read(replies.tripList, reply).seferListesi.map((trip) => ({
        reference: trip.uetdsSeferReferansNo,
        plate: trip.seferPlaka,
      }));
    },
    readTrip: async (reference) =>
      read(replies.summary, await call('bildirimOzeti', { uetdsSeferReferansNo: reference })),
    async addTrip(trip) {
      const reply = await call('seferEkle', { ariziSeferBilgileriInput: tripInput(trip) });
      return read(replies.newTrip, reply).uetdsSeferReferansNo;
    },
    async changeTrip(reference, trip) {
      await call('seferGuncelle', {
        guncellenecekSeferReferansNo: reference,
        ariziSeferBilgileriInput: tripInput(trip),
      });
    },
    changePlate: (reference, plate) =>
      change('seferPlakaDegistir', reference, { tasitPlakaNo: plate }),
    cancelTrip: (reference) =>
      change('seferIptal', reference, { iptalAciklama: 'Sefer yapılmayacak' }),
    restoreTrip: (reference) =>
      change('seferAktif', reference, { aktifAciklama: 'Sefer yeniden planlandı' }),
    async addGroup(reference, group) {
      const reply = await call('seferGrupEkle', {
        uetdsSeferReferansNo: reference,
        seferGrupBilgileriInput: groupInput(group),
      });
      return read(replies.newGroup, reply).uetdsGrupRefNo;
    },
    changeGroup: (reference, groupId, group) =>
      change('seferGrupGuncelle', reference, {
        grupId: groupId,
        seferGrupBilgileriInput: groupInput(group),
      }),
    addCrew: (reference, member) =>
      change('personelEkle', reference, {
        seferPersonelBilgileriInput: { turKodu: ROLE_CODES[member.role], ...personInput(member) },
      }),
    async removeCrew(reference, number) {
      await call('personelIptal', {
        iptalPersonelInput: {
          personelTCKimlikPasaportNo: number,
          iptalAciklama: 'Personel değişti',
          uetdsSeferReferansNo: reference,
        },
      });
    },
    async addPassengers(reference, groupId, passengers) {
      const reply = await send('yolcuEkleCoklu', {
        wsuser,
        uetdsSeferReferansNo: reference,
        yolcuBilgileri: passengers.map((passenger) => ({
          ...personInput(passenger),
          koltukNo: '',
          grupId: groupId,
        })),
      });
      return refusalsOf(reply, passengers);
    },
    removePassenger: (reference, ticket) =>
      change('yolcuIptalUetdsYolcuRefNoIle', reference, {
        uetdsYolcuReferansNo: ticket,
        iptalAciklama: 'Yolcu listesi değişti',
      }),
  };
}

export function uetdsAt(
  urls: Record<Account['service'], string>,
  outbound: Outbound,
): ConnectMinistry {
  return (account, beforeCall) =>
    ministryFor(
      (request) => outbound.post(urls[account.service], 'USERS', request),
      account,
      beforeCall,
    );
}
