import { z } from 'zod';
import { MAX_PAGE_SIZE, pageOf } from '../../api';
import { instant } from '../../fields';

const notification = z
  .object({
    id: z.int(),
    kind: z.string(),
    text: z.string(),
    link: z.string().describe('A portal page'),
    createdAt: instant,
    read: z.boolean(),
  })
  .meta({ id: 'Notification' });

export const notificationPage = pageOf(notification).extend({ unread: z.int() });
export type NotificationPage = z.output<typeof notificationPage>;

export const markReadInput = z.strictObject({
  ids: z.array(z.int().min(1)).max(MAX_PAGE_SIZE).optional().describe('Left out, it means all'),
});
