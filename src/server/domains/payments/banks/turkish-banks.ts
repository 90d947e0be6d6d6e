import { fold } from '../../../../shared/text';
import type { Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { banks } from '../../../schema/cards';

const BANKS: [code: string, name: string, swift: string, programme?: string][] = [
  ['0010', 'Ziraat Bankası', 'TCZBTR2A', 'Bankkart'],
  ['0012', 'Halkbank', 'TRHBTR2A', 'Paraf'],
  ['0015', 'VakıfBank', 'TVBATR2A', 'World'],
  ['0032', 'TEB', 'TEBUTRIS', 'Bonus'],
  ['0046', 'Akbank', 'AKBKTRIS', 'Axess'],
  ['0059', 'Şekerbank', 'SEKETR2A', 'Bonus'],
  ['0062', 'Garanti BBVA', 'TGBATRIS', 'Bonus'],
  ['0064', 'Türkiye İş Bankası', 'ISBKTRIS', 'Maximum'],
  ['0067', 'Yapı Kredi', 'YAPITRIS', 'World'],
  ['0099', 'ING', 'INGBTRIS', 'Bonus'],
  ['0111', 'QNB', 'FNNBTRIS', 'CardFinans'],
  ['0123', 'HSBC', 'HSBCTRIX', 'Advantage'],
  ['0134', 'DenizBank', 'DENITRIS', 'Bonus'],
  ['0135', 'Anadolubank', 'ANDLTRIS'],
  ['0203', 'Albaraka Türk', 'BTFHTRIS', 'World'],
  ['0205', 'Kuveyt Türk', 'KTEFTRIS', 'Sağlam'],
  ['0206', 'Türkiye Finans', 'AFKBTRIS'],
];

export async function addTurkishBanks(tx: Transaction): Promise<void> {
  await tx.db.insert(banks).values(
    BANKS.map(([code, name, swift, programme]) => ({
      code,
      name,
      swift,
      programme,
      country: 'TR',
      active: true,
      ...created(tx),
    })),
  );
}

/** Lists of card ranges give issuers by their legal names. */
const LEGAL_NAMES: Record<string, RegExp> = {
  '0010': /ziraat bank/,
  '0012': /halk ?bank/,
  '0015': /vakif(lar )?bank/,
  '0032': /ekonomi bank|^teb\b/,
  '0046': /^akbank/,
  '0059': /^sekerbank/,
  '0062': /garanti (bank|bbva)/,
  '0064': /\bis ?bank/,
  '0067': /^yapi (ve )?kredi/,
  '0099': /^ing\b/,
  '0111': /^qnb|^finansbank/,
  '0123': /^hsbc/,
  '0134': /^denizbank/,
  '0135': /^anadolubank/,
  '0203': /^albaraka/,
  '0205': /^kuveyt turk/,
  '0206': /^turkiye finans/,
};

export function bankCodeOfIssuer(issuer: string): string | undefined {
  const folded = fold(issuer);
  return Object.keys(LEGAL_NAMES).find((code) => LEGAL_NAMES[code]?.test(folded));
}
