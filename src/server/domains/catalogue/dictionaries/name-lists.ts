import {
  placeCategoryContent,
  tagContent,
  type NameOnly,
} from '../../../../shared/catalogue/dictionaries/schemas';
import type { Subject } from '../../../../shared/permissions';
import { placeCategories, tags } from '../../../schema/dictionaries';

/** A dictionary whose entries have a translated name and nothing else. */
export interface NameList {
  subject: Subject;
  table: typeof placeCategories | typeof tags;
  fields: NameOnly;
}

export const placeCategoryList: NameList = {
  subject: 'PlaceCategory',
  table: placeCategories,
  fields: placeCategoryContent,
};

export const tagList: NameList = { subject: 'Tag', table: tags, fields: tagContent };
