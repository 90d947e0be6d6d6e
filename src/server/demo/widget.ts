import { eq } from 'drizzle-orm';
import { setWidget } from '../domains/channels/widgets/settings';
import { found } from '../platform/refusal';
import { websites } from '../schema/websites';
import type { Cast } from './organizations';
import type { Stage } from './stage';

/** The local origin lets a reader try the line on a page that they serve themselves. */
export function seedWidget(stage: Stage, cast: Cast): Promise<void> {
  return stage.as(cast.supplier, stage.at(-2)).unrestricted(async (tx) => {
    const site = found(await tx.db.select().from(websites).where(eq(websites.slug, 'anatolia')));
    await setWidget(tx, site.organizationId ?? '', {
      websiteId: site.id,
      origins: ['https://www.example.com', 'http://localhost:8080'],
      version: 1,
    });
  });
}
