import { and, eq, isNull, or } from 'drizzle-orm';
import type { TemplateKey } from '../../../../shared/messaging/templates/schemas';
import type { TemplateType } from '../../../../shared/messaging/templates/types';
import type { Transaction } from '../../../platform/context';
import { filter } from '../../../platform/lists';
import { templates, type TemplateRow } from '../../../schema/templates';

/** The wordings that apply to an organization: its own first, and then the platform's. */
export function storedWordings(
  tx: Transaction,
  organizationId: string | null,
  type?: TemplateType,
): Promise<TemplateRow[]> {
  return tx.db
    .select()
    .from(templates)
    .where(
      and(
        filter(templates.type, type),
        or(
          isNull(templates.organizationId),
          organizationId ? eq(templates.organizationId, organizationId) : undefined,
        ),
      ),
    )
    .orderBy(isNull(templates.organizationId));
}

export function isAbout({ channel, type, locale }: TemplateKey): (row: TemplateRow) => boolean {
  return (row) => row.channel === channel && row.type === type && row.locale === locale;
}
