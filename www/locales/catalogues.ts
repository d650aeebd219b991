// The build replaces this module with the same messages, compressed.
import type { Language } from "../setup/names.ts";
import { de } from "./de/index.ts";
import { steps as stepsDe } from "./de/steps.ts";
import { en } from "./en/index.ts";
import { type StepTexts, steps as stepsEn } from "./en/steps.ts";
import { es } from "./es/index.ts";
import { steps as stepsEs } from "./es/steps.ts";

export type MessageKey = keyof typeof en;

export const CATALOGUES: Record<Language, Record<MessageKey, string>> = { en, es, de };

export const STEP_TEXTS: Record<Language, StepTexts> = { en: stepsEn, es: stepsEs, de: stepsDe };
