import { aboutAdmin } from '../../identity/accounts/user-history';
import { userOf } from '../../../platform/actor';
import { recordHistory } from '../../../platform/history';
import { fileRoute } from '../../../platform/http/route';
import { backUpForDownload } from './back-up';

export const backupRoute = fileRoute({
  method: 'GET',
  path: '/diagnostics/backup',
  summary: 'Download a backup of the database and the files, for `kervan restore`',
  access: ['update', 'Diagnostics'],
  serves: ['application/zip'],
  async handle(context) {
    await context.transaction((tx) =>
      recordHistory(tx, aboutAdmin(userOf(tx)), { action: 'back_up' }),
    );
    return { type: 'application/zip', isPublic: false, bytes: await backUpForDownload(context) };
  },
});
