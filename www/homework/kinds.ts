import { SCENES } from "../lab/scenes.ts";
import type { Kind } from "../store/kind.ts";
import { SETTINGS } from "../store/settings.ts";
import { SITE_COPIES } from "./course-site.ts";
import { FOLDERS } from "./folder.ts";
import { MARKBOOKS } from "./markbook.ts";
import { UNREAD } from "./released-storage.ts";
import { HOMEWORK } from "./session.ts";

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
