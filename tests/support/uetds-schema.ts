import { parseDocument } from 'htmlparser2';

/**
 * The requests that the tests' U-ETDS accepts. Each is a sequence, so order matters. A name ends in ?
 * if it is optional and in * if it repeats. A number is a text's greatest length.
 */

export const NAMESPACE = 'http://uetds.unetws.udhb.gov.tr/';
const ENVELOPE = 'http://schemas.xmlsoap.org/soap/envelope/';

const long = /^\d{1,19}$/;
const dateTime = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d)?$/;
const time = /^\d\d:\d\d$/;
const country = /^[A-Z]{2}$/;
const sex = /^[EK]$/;

const wsuser = { kullaniciAdi: 50, sifre: 50 };
const onTrip = { wsuser, uetdsSeferReferansNo: long };
const trip = {
  aracPlaka: 20,
  'seferAciklama?': 400,
  hareketTarihi: dateTime,
  hareketSaati: time,
  'aracTelefonu?': 20,
  firmaSeferNo: 50,
  seferBitisTarihi: dateTime,
  seferBitisSaati: time,
};
const group = {
  grupAciklama: 200,
  baslangicUlke: country,
  baslangicIl: long,
  baslangicIlce: long,
  'baslangicYer?': 200,
  bitisUlke: country,
  bitisIl: long,
  bitisIlce: long,
  bitisYer: 200,
  grupAdi: 100,
  grupUcret: 20,
};
const document = { uyrukUlke: country, tcKimlikPasaportNo: 30 };
const names = { adi: 50, soyadi: 50 };

const OPERATIONS = {
  kullaniciKontrol: wsuser,
  seferEkle: { wsuser, ariziSeferBilgileriInput: trip },
  seferGuncelle: { wsuser, guncellenecekSeferReferansNo: long, ariziSeferBilgileriInput: trip },
  seferPlakaDegistir: { ...onTrip, tasitPlakaNo: 20 },
  seferIptal: { ...onTrip, iptalAciklama: 400 },
  seferAktif: { ...onTrip, aktifAciklama: 400 },
  seferGrupEkle: { ...onTrip, seferGrupBilgileriInput: group },
  seferGrupGuncelle: { ...onTrip, grupId: long, seferGrupBilgileriInput: group },
  personelEkle: {
    ...onTrip,
    'seferPersonelBilgileriInput*': {
      turKodu: /^[0-5]$/,
      ...document,
      cinsiyet: sex,
      ...names,
      'telefon?': 20,
      'adres?': 100,
    },
  },
  personelIptal: {
    wsuser,
    iptalPersonelInput: {
      personelTCKimlikPasaportNo: 30,
      iptalAciklama: 200,
      uetdsSeferReferansNo: long,
    },
  },
  yolcuEkleCoklu: {
    ...onTrip,
    'yolcuBilgileri*': {
      ...document,
      'cinsiyet?': sex,
      ...names,
      koltukNo: 10,
      'telefonNo?': 20,
      grupId: long,
    },
  },
  yolcuIptalUetdsYolcuRefNoIle: { ...onTrip, uetdsYolcuReferansNo: long, iptalAciklama: 400 },
  bildirimOzeti: onTrip,
  seferBildirimListele: {
    wsuser,
    seferListeleInput: { seferTarih1: 10, seferTarih2: 10, 'plaka?': 20 },
  },
};

const childrenOf = (element) => element.children.filter(({ type }) => type === 'tag');

/** An element's name, as `{namespace}name`. */
function qualified(element) {
  const [name, prefix] = element.name.split(':').toReversed();
  const declaration = prefix ? `xmlns:${prefix}` : 'xmlns';
  let holder = element;
  while (holder && holder.attribs?.[declaration] === undefined) holder = holder.parent;
  if (prefix && !holder) throw new Error(`The prefix ${prefix} is not declared`);
  return `{${holder?.attribs[declaration] ?? ''}}${name}`;
}

function read(element, type) {
  const children = childrenOf(element);
  if (typeof type === 'number' || type instanceof RegExp) {
    const text = element.children.map(({ data }) => data).join('');
    const fits = typeof type === 'number' ? text.length <= type : type.test(text);
    if (!fits || children.length > 0) throw new Error(`${element.name} has a bad value: ${text}`);
    return text;
  }
  const values = {};
  for (const [key, childType] of Object.entries(type)) {
    const name = key.replace(/[?*]$/, '');
    const found = [];
    while (
      children[0] &&
      qualified(children[0]) === `{}${name}` &&
      (key.endsWith('*') || found.length === 0)
    )
      found.push(read(children.shift(), childType));
    if (found.length === 0 && !key.endsWith('?'))
      throw new Error(
        `${element.name} needs ${name}, and has ${children[0] && qualified(children[0])}`,
      );
    values[name] = key.endsWith('*') ? found : found[0];
  }
  if (children[0]) throw new Error(`${element.name} does not take ${qualified(children[0])} here`);
  return values;
}

/** Gives `{ operation, input }`, or throws what is wrong with the request. */
export function readRequest({ headers }, xml) {
  const [envelope] = childrenOf(parseDocument(xml, { xmlMode: true }));
  const body = childrenOf(envelope).find((each) => qualified(each) === `{${ENVELOPE}}Body`);
  if (qualified(envelope) !== `{${ENVELOPE}}Envelope` || !body) throw new Error('Not SOAP 1.1');
  if (!/^text\/xml/.test(headers['content-type'])) throw new Error('Not text/xml');
  const [call] = childrenOf(body);
  const operation = qualified(call).replace(`{${NAMESPACE}}`, '');
  if (!OPERATIONS[operation]) throw new Error(`No operation ${operation}`);
  if (headers.soapaction !== `"${NAMESPACE}uetdsytsarizi/${operation}"`)
    throw new Error(`Bad SOAPAction ${headers.soapaction}`);
  return { operation, input: read(call, OPERATIONS[operation]) };
}
