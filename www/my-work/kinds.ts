import { SITE_COPIES } from "../homework/course-site.ts";
import { FOLDERS } from "../homework/folder.ts";
import { MARKBOOKS } from "../homework/markbook.ts";
import { UNREAD } from "../homework/released-storage.ts";
import { HOMEWORK } from "../homework/session.ts";
import { SCENES } from "../lab/scenes.ts";
import type { Kind } from "../store/kind.ts";
import { SETTINGS } from "../store/settings.ts";

/** Every kind of item that the store holds. */
export const KINDS: readonly Kind<unknown>[] = [
  SETTINGS,
  SCENES,
  FOLDERS,
  MARKBOOKS,
  HOMEWORK,
  SITE_COPIES,
  UNREAD,
];
