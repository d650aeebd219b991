import type { Panel } from "../ui/panel.ts";

export const SHARE_PANELS: readonly Panel[] = [];
