import type { Kind } from "../../base/store/item.ts";
import { SETTINGS } from "../../base/store/settings.ts";
import { TRANSLATIONS } from "../activity/translations.ts";
import { SITE_COPIES } from "../classroom/course-site.ts";
import { FOLDERS } from "../classroom/folder.ts";
import { MARKBOOKS } from "../classroom/markbook.ts";
import { UNREAD } from "../classroom/released-storage.ts";
import { HOMEWORK } from "../classroom/session.ts";
import { SCENES } from "../lab/scenes.ts";

/** Every kind of item that the store holds. */
export const KINDS: readonly Kind<unknown>[] = [
  SETTINGS,
  TRANSLATIONS,
  SCENES,
  FOLDERS,
  MARKBOOKS,
  HOMEWORK,
  SITE_COPIES,
  UNREAD,
];
