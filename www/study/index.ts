import type { Instrument, Panel } from "../ui/panel.ts";

export const STUDY_PANELS: readonly Panel[] = [];

export const INSTRUMENTS: Readonly<Record<string, Instrument>> = {};
