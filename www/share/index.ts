import { html } from "lit";
import type { Panel } from "../ui/panel.ts";
import "./panel.ts";

export const SHARE_PANELS: readonly Panel[] = [
  { name: "share", render: (session) => html`<carom-share .session=${session}></carom-share>` },
];
