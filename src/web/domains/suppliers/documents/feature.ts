import { IconFileCertificate } from '@tabler/icons-react';
import type { Feature, Permission } from '../../../kit/feature';

const title = { en: 'Documents', tr: 'Belgeler' };
const permission: Permission = ['read', 'Document'];

export const documents: Feature = {
  routes: [
    {
      path: '/documents',
      title,
      access: permission,
      page: async () => (await import('./document-pages')).DocumentsPage,
    },
    {
      path: '/organizations/$id/documents',
      title,
      access: permission,
      page: async () => (await import('./document-pages')).OrganizationDocumentsPage,
    },
  ],
  navigation: [
    {
      group: { admin: 'suppliers', client: 'settings.business' },
      icon: IconFileCertificate,
      label: title,
      to: '/documents',
      permission,
    },
  ],
  actions: [
    {
      label: { en: 'Upload a document', tr: 'Belge yükle' },
      to: '/documents?document=new',
      permission: ['create', 'Document'],
      role: 'client',
    },
  ],
};
