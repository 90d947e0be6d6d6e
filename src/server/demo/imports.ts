import type { ImportKind } from '../../shared/console/imports/kinds';
import { systemActor } from '../platform/actor';
import { runImports } from '../entry/imports/job';
import { startPass, storeImport } from '../entry/imports/stored';
import type { Cast } from './organizations';
import type { Stage } from './stage';

const FILES: [keyof Pick<Cast, 'admin' | 'supplier'>, ImportKind, name: string, lines: string[]][] =
  [
    [
      'admin',
      'bins',
      'demo-card-ranges.csv',
      ['BIN;Network;Type', '999101;VISA;CREDIT', '999102;TROY;DEBIT', '9991;VISA;CREDIT'],
    ],
    [
      'supplier',
      'places',
      'demo-oteller.csv',
      [
        'Ad;Kategori;Destinasyon;Adres',
        'Demo Peri Konak;Otel;Nevşehir;Demo Sokak 1',
        'Demo Vadi Pansiyon;Otel;Nevşehir;Demo Sokak 2',
        'Demo Taş Ev;Otel;Nevşeir;Demo Sokak 3',
      ],
    ],
    [
      'supplier',
      'reservations',
      'demo-last-season.csv',
      [
        'Reference;Product;Package;Date;Adults;Name;Total;Paid',
        'OLD-101;BALLOON;Standard;14.05.2024 06:00;2;Demo Guest One;€380;€380',
        'OLD-102;BALLOON;Standard;15.05.2024 06:00;3;Demo Guest Two;€540;€600',
      ],
    ],
  ];

/** Previewed, each with a bad row, and left for the visitor to import. */
export async function seedImports(stage: Stage, cast: Cast): Promise<void> {
  for (const [who, kind, name, lines] of FILES) {
    const context = stage.as(cast[who], stage.now);
    const { id, options } = await storeImport(context, kind, new File([lines.join('\n')], name));
    await context.transaction((tx) => startPass(tx, id, options));
    await runImports.run(stage.as(systemActor({ kind: 'unrestricted' }), stage.now), id, {
      isLast: true,
    });
  }
}
