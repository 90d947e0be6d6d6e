import { writeXml } from '../../src/server/platform/xml';
import { serveOnLoopback } from './loopback';
import { NAMESPACE, readRequest } from './uetds-schema';

export const UETDS_PASSWORD = 'gizli<şifre>&1';

const [VALID, CANCELLED] = ['Geçerli', 'İptal'];
const done = (more = {}) => ({ ...more, sonucKodu: '0', sonucMesaji: 'İşlem başarılı' });
const refusal = (sonucMesaji, sonucKodu = '34') => ({ sonucKodu, sonucMesaji });
const standing = (people) => people.filter(({ status }) => status === VALID);

function envelope(content) {
  return `<?xml version="1.0" encoding="UTF-8"?><S:Envelope xmlns:S="http://schemas.xmlsoap.org/soap/envelope/"><S:Body>${content}</S:Body></S:Envelope>`;
}

function fault(faultcode, faultstring) {
  return [500, envelope(`<S:Fault>${writeXml({ faultcode, faultstring })}</S:Fault>`)];
}

function elements(fields) {
  return Object.entries(fields)
    .flatMap(([name, value]) => [value ?? []].flat().map((each) => writeXml({ [name]: each })))
    .join('');
}

function personOnFile({ adi, soyadi, cinsiyet, tcKimlikPasaportNo, status }) {
  return {
    adi: adi.toLocaleUpperCase('tr'),
    soyadi: soyadi.toLocaleUpperCase('tr'),
    cinsiyet: { E: 'Erkek', K: 'Kadın' }[cinsiyet] ?? '',
    tckimlikno: tcKimlikPasaportNo,
    durumAciklama: status,
  };
}

function summaryOf(trip) {
  return done({
    seferTarihi: `${trip.hareketTarihi.slice(0, 10)}T00:00:00+03:00`,
    firmaSeferNo: trip.firmaSeferNo,
    seferSaati: trip.hareketSaati,
    seferDurumAciklama: trip.status.toLocaleUpperCase('tr'),
    aracPlaka: trip.aracPlaka,
    seferBitTarihi: `${trip.seferBitisTarihi.slice(0, 10)}T00:00:00+03:00`,
    seferBitSaati: trip.seferBitisSaati,
    grupListesi: trip.groups.map((group) => ({
      baslangicIlId: group.baslangicIl,
      baslangicIlceId: group.baslangicIlce,
      baslangicYeri: group.baslangicYer,
      bitisIlId: group.bitisIl,
      bitisIlceId: group.bitisIlce,
      bitisYeri: group.bitisYer,
      grupAdi: group.grupAdi,
      grupId: group.id,
      ucret: group.grupUcret,
    })),
    ariziPersonelListesi: trip.crew.map((member) => ({
      ...personOnFile(member),
      personelTuru: member.turKodu === '5' ? 'Rehber' : 'Şoför',
    })),
    ariziYolcuListesi: trip.passengers.map((passenger) => ({
      ...personOnFile(passenger),
      uetdsBiletRefNo: passenger.ticket,
      ulkeKodu: passenger.uyrukUlke,
    })),
  });
}

/**
 * U-ETDS on loopback, at `/live` and `/test`. Like a careless service, it files whatever it is sent, as
 * often as it is sent. A request that breaks the schema gets a fault, and is noted in `breaches`.
 */
export async function serveUetds() {
  // Beyond 2^53, where a reference that is read as a number loses digits.
  let lastId = 9_007_199_254_740_992n;
  const newId = () => String((lastId += 3n));
  const trips = [];
  const breaches = [];
  const ministry = {
    /** Each is `{ service, userName, operation }`. */
    calls: [],
    /** The Ministry's words for a passport, an identity number or a plate that it refuses. */
    refuses: new Map(),
    /** Gets each call, and `carryOut`, which gives the reply. Returns that, another reply, or 'drop'. */
    intercept: undefined,
    /** Every trip that a carrier has filed, with those who are still on it. */
    tripsOf: ({ userName }, service = 'live') =>
      trips
        .filter((trip) => trip.owner === `${service} ${userName}`)
        .map((trip) => ({
          ...trip,
          crew: standing(trip.crew),
          passengers: standing(trip.passengers),
        })),
    /** The next such call is answered by `answer(carryOut)`. */
    once(operation, answer) {
      ministry.intercept = (call, carryOut) => {
        if (call.operation !== operation) return carryOut();
        ministry.intercept = undefined;
        return answer(carryOut);
      };
    },
  };

  function changeTrip(trip, operation, input) {
    const refused = (key) => ministry.refuses.has(key) && refusal(ministry.refuses.get(key));
    const takeOff = (person) =>
      person ? ((person.status = CANCELLED), done()) : refusal('Kayıt bulunamadı');
    const changed = (target, changes) => (Object.assign(target, changes), done());
    switch (operation) {
      case 'seferGuncelle':
        return changed(trip, input.ariziSeferBilgileriInput);
      case 'seferPlakaDegistir':
        return refused(input.tasitPlakaNo) || changed(trip, { aracPlaka: input.tasitPlakaNo });
      case 'seferIptal':
        return takeOff(trip);
      case 'seferGrupEkle':
        trip.groups.push({ ...input.seferGrupBilgileriInput, id: newId() });
        return done({ uetdsGrupRefNo: trip.groups.at(-1).id });
      case 'seferGrupGuncelle':
        return changed(
          trip.groups.find(({ id }) => id === input.grupId),
          input.seferGrupBilgileriInput,
        );
      case 'personelEkle': {
        const [member] = input.seferPersonelBilgileriInput;
        return (
          refused(member.tcKimlikPasaportNo) ||
          (trip.crew.push({ ...member, status: VALID }), done())
        );
      }
      case 'personelIptal': {
        const number = input.iptalPersonelInput.personelTCKimlikPasaportNo;
        return takeOff(standing(trip.crew).find((each) => each.tcKimlikPasaportNo === number));
      }
      case 'yolcuIptalUetdsYolcuRefNoIle':
        return takeOff(
          standing(trip.passengers).find(({ ticket }) => ticket === input.uetdsYolcuReferansNo),
        );
      default: {
        const outcomes = input.yolcuBilgileri.map((passenger, index) => {
          const hasGroup = trip.groups.some(({ id }) => id === passenger.grupId);
          const no = hasGroup ? refused(passenger.tcKimlikPasaportNo) : refusal('Grup bulunamadı');
          if (!no) trip.passengers.push({ ...passenger, ticket: newId(), status: VALID });
          return { sira: String(index + 1), ...(no || done()) };
        });
        const isWhole = outcomes.every(({ sonucKodu }) => sonucKodu === '0');
        return {
          ...(isWhole ? done() : refusal('Hatalı kayıtlar var', '88')),
          uetdsYolcuSonuc: outcomes,
        };
      }
    }
  }

  function answer(owner, operation, input) {
    const own = trips.filter((trip) => trip.owner === owner);
    if (operation === 'kullaniciKontrol') return done({ firmaUnvan: 'PERİ TURİZM LTD. ŞTİ.' });
    if (operation === 'seferBildirimListele') {
      const day = input.seferListeleInput.seferTarih1.split('/').toReversed().join('-');
      const seferListesi = own
        .filter(({ hareketTarihi }) => hareketTarihi.startsWith(day))
        .map((trip) => ({
          seferDurum: trip.status,
          seferPlaka: trip.aracPlaka,
          uetdsSeferReferansNo: trip.reference,
        }));
      return done({ seferListesi });
    }
    if (operation === 'seferEkle') {
      const given = input.ariziSeferBilgileriInput;
      if (ministry.refuses.has(given.aracPlaka))
        return refusal(ministry.refuses.get(given.aracPlaka));
      trips.push({
        ...given,
        owner,
        reference: newId(),
        status: VALID,
        groups: [],
        crew: [],
        passengers: [],
      });
      return done({ uetdsSeferReferansNo: trips.at(-1).reference });
    }
    const reference =
      (input.iptalPersonelInput ?? input).uetdsSeferReferansNo ??
      input.guncellenecekSeferReferansNo;
    const trip = own.find((each) => each.reference === reference);
    if (!trip) return refusal('Sefer bulunamadı');
    if (operation === 'bildirimOzeti') return summaryOf(trip);
    if (operation === 'seferAktif') return ((trip.status = VALID), done());
    if (trip.status === CANCELLED)
      return refusal('İptal edilen sefer üzerinde işlem yapılamaz', '11');
    return changeTrip(trip, operation, input);
  }

  const server = await serveOnLoopback((request, xml) => {
    let asked;
    try {
      asked = readRequest(request, xml);
    } catch (error) {
      breaches.push(error.message);
      return fault('S:Client', error.message);
    }
    const { operation, input } = asked;
    const { kullaniciAdi: userName, sifre } = input.wsuser ?? input;
    const basic = `Basic ${Buffer.from(`${userName}:${UETDS_PASSWORD}`).toString('base64')}`;
    if (request.headers.authorization !== basic || sifre !== UETDS_PASSWORD)
      return [401, 'Unauthorized'];
    const call = { service: request.url.slice(1), userName, operation };
    ministry.calls.push(call);
    function carryOut(instead) {
      const result = elements(instead ?? answer(`${call.service} ${userName}`, operation, input));
      const name = `ns2:${operation}Response`;
      return [
        200,
        envelope(`<${name} xmlns:ns2="${NAMESPACE}"><return>${result}</return></${name}>`),
      ];
    }
    return ministry.intercept ? ministry.intercept(call, carryOut) : carryOut();
  });

  return Object.assign(ministry, server, {
    breaches,
    settings: {
      UETDS_URL: `${server.url}/live`,
      UETDS_TEST_URL: `${server.url}/test`,
      ALLOW_PRIVATE_ADDRESSES: 'true',
    },
  });
}
