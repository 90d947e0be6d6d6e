import type { Transaction } from '../../platform/context';
import { created } from '../../platform/records';
import { banks } from '../../schema/cards';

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
  await tx.db
    .insert(banks)
    .values(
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
