// What Carom has assumed about a table, in words, and the controls that change it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { amended } from "../../../base/maths/lists.ts";
import type { MessageKey, MessageValues } from "../../../base/text/index.ts";
import { FRAMES } from "../../../model/data/columns.ts";
import { driftOf } from "../../../model/data/impact.ts";
import { SIDES } from "../../../model/data/results.ts";
import { choose, type Study } from "../../../model/data/study.ts";
import { isInRun, UNITS_OF } from "../../../model/data/tracks.ts";
import { settingField } from "../../../model/document/fields.ts";
import {
  COLUMN_ROLES,
  type ColumnRole,
  LONGEST_TEXT,
  TRACK_FITS,
} from "../../../model/format/names.ts";
import type { Data, DataColumn } from "../../../model/format/setup.ts";
import type { Lab } from "../../../model/lab/lab.ts";
import { explain } from "../../../model/quantities/explain.ts";
import { button, checkbox, choice, labelledChoice, typedIn } from "../../widgets/controls.ts";
import { numberField } from "../../widgets/number-field.ts";
import { scrolling, table } from "../../widgets/tables.ts";
import { moveWindow, windowsOf } from "./tracks.ts";

const TIMES_NAMED = 4;
/** In m/s. */
const FASTEST_CART = 12;
/** Whatever was chosen for other tracks would not fit these. */
export const AFRESH = { impact: undefined, windows: undefined } as const;

export function assumptions(
  { words }: Lab,
  { data, tracks, backwards, impact, results, kind }: Study,
): string[] {
  const { translate, numbers } = words;
  const note = (isSo: unknown, key: MessageKey, values?: MessageValues): string[] =>
    isSo ? [translate(key, values)] : [];
  const used = data.columns.filter((column) => column.role && isInRun(data, column));
  const strays = [
    ...new Set([...tracks.flatMap((track) => track.strays), ...(impact?.strays ?? [])]),
  ].sort((a, b) => a - b);
  const named = [
    ...strays.slice(0, TIMES_NAMED).map((time) => numbers.brief(time, 4)),
    ...(strays[TIMES_NAMED] ? ["…"] : []),
  ];
  const units = new Set(used.flatMap(({ unit = [] }) => (unit === FRAMES ? [] : unit)));
  return [
    ...note(
      used.some(({ unit }) => !unit),
      "data.noUnits",
    ),
    ...note(units.size, "data.units", { units: [...units].join(", ") }),
    ...note(data.rate && used.some(({ unit }) => unit === FRAMES), "data.rateUsed", {
      rate: numbers.brief(data.rate ?? 0),
    }),
    ...tracks.flatMap(({ name, markers }) => note(markers > 1, "data.markers", { name, markers })),
    ...backwards.flatMap((name) => note(true, "data.turned", { name })),
    ...note(results?.line && tracks[0]?.axes[1], "data.onLine"),
    ...note(kind === "bounce", "data.wall"),
    ...note(kind === "burst", "data.burst"),
    ...note(results?.slant, "data.rough"),
    ...note(strays.length, "data.strays", {
      count: strays.length,
      times: named.join(`${numbers.separator} `),
    }),
    ...note(data.unread, "data.unread", { cells: data.unread?.join(" · ") ?? "" }),
    ...note(data.rows, "data.thinned", { rows: data.rows ?? 0 }),
    ...note(results, impact?.isBent ? "data.bent" : "data.straight"),
  ];
}

/** What puts the results in doubt, or leaves none. */
export function warnings(
  { words }: Lab,
  { data, tracks, impact, results, fault }: Study,
): string[] {
  const { translate } = words;
  const losses = tracks.flatMap(({ name, lostAt }) =>
    lostAt === undefined ? [] : translate("data.lost", { name, time: words.time(lostAt) }),
  );
  const drifts = (fault ? [] : (impact?.parties ?? [])).flatMap((party) =>
    SIDES.flatMap((phase) => {
      const [from, to = ""] = driftOf(party, phase).map((speed) => words.numbers.brief(speed, 2));
      return from ? translate("data.drifts", { name: party.track.name, phase, from, to }) : [];
    }),
  );
  const isFast = results?.velocities.some(({ before }) =>
    before.some(({ value }) => Math.abs(value) > FASTEST_CART),
  );
  const isBare = data.columns.some(({ role = "time", unit }) => role !== "time" && !unit);
  return [
    ...losses,
    ...drifts,
    ...(isFast && isBare ? [translate("data.fast")] : []),
    ...(fault ? [explain(fault, words)] : []),
  ];
}

export function rateField(lab: Lab): TemplateResult {
  const name = lab.words.translate("data.rate");
  return html`<div class="form"><span>${name}</span>${numberField(lab, settingField(["data", "rate"], undefined, { above: 0, max: 1e9 }), { name })}</div>`;
}

export function columnChoices(lab: Lab, data: Data): TemplateResult {
  const { translate } = lab.words;
  const roles = [
    ["", "–"],
    ...COLUMN_ROLES.map(
      (role) => [role, role === "time" ? "t" : role === "angle" ? "θ" : role] as const,
    ),
  ] as const;
  const row = (column: DataColumn): unknown => {
    const { heading, role, body = "", unit } = column;
    // One unit will do for all the columns of its kind that name none.
    const isAlike = (other: DataColumn): boolean =>
      !other.unit && Boolean(other.role && role && UNITS_OF[other.role][0] === UNITS_OF[role][0]);
    const set = (changes: Partial<DataColumn>, isAlso = (_: DataColumn) => false): void => {
      const columns = data.columns.map((each) =>
        each === column || isAlso(each) ? amended(each, changes) : each,
      );
      lab.try(choose({ ...AFRESH, backwards: undefined, columns }));
    };
    const setRole = (to: ColumnRole | ""): void =>
      set({
        role: to || undefined,
        unit: role && to && UNITS_OF[to][0] !== UNITS_OF[role][0] ? undefined : unit,
      });
    const units = [...new Set([...(role ? UNITS_OF[role] : []), unit ?? []].flat())].map(
      (each) => [each, each === FRAMES ? translate("data.frames") : each] as const,
    );
    if (!isInRun(data, column)) return nothing;
    return html`<tr><th scope="row">${heading}</th>
      <td>${choice<ColumnRole | "">(`${heading}: ${translate("data.role")}`, roles, role ?? "", setRole)}</td>
      <td>${role && role !== "time" ? html`<input aria-label="${heading}: ${translate("data.body")}" maxlength=${LONGEST_TEXT} .value=${live(body)} @change=${(event: Event) => set({ body: typedIn(event).trim() })}>` : nothing}</td>
      <td>${role ? choice(`${heading}: ${translate("data.unit")}`, units, unit ?? UNITS_OF[role][0], (unit) => set({ unit }, isAlike)) : nothing}</td></tr>`;
  };
  const headings = [
    "",
    ...(["role", "body", "unit"] as const).map((key) => translate(`data.${key}`)),
  ];
  return scrolling(translate("data.columns"), table(headings, data.columns.map(row)));
}

export function fitChoices(lab: Lab, study: Study): TemplateResult {
  const { translate } = lab.words;
  const { data, tracks, backwards, impact, results } = study;
  const set = (choices: Partial<Data>): Promise<void> => lab.change(choose(choices));
  const edge = (time: number, at: number): TemplateResult => {
    const phase = at < 2 ? "before" : "after";
    const name = translate(`data.window.${phase}`, { edge: at % 2 });
    const field = {
      key: `window ${at}`,
      unit: "s",
      read: () => Number(time.toPrecision(6)),
      apply: (to: number) => moveWindow(lab, study, at, to),
    } as const;
    return numberField(lab, field, {
      name,
      caption: html`<span class=${phase}>${name}</span>`,
      suffix: "s",
    });
  };
  const fits = TRACK_FITS.map((fit) => [fit, translate(`fit.${fit}`)] as const);
  const turn = (name: string): TemplateResult =>
    checkbox(lab, translate("data.turn", { name }), backwards.includes(name), (isOn) =>
      set({
        impact: undefined,
        backwards: isOn ? [...backwards, name] : backwards.filter((other) => other !== name),
      }),
    );
  const isChosen = [data.windows, data.fit, data.backwards, data.keepsAll, data.onLine].some(
    (each) => each !== undefined,
  );
  const guessAgain = () =>
    set({
      ...AFRESH,
      fit: undefined,
      backwards: undefined,
      keepsAll: undefined,
      onLine: undefined,
    });
  return html`<div class="windows">${windowsOf(study).map(edge)}</div>
    ${labelledChoice(translate("fit.title"), fits, impact?.isBent ? "parabola" : "line", (fit) => lab.try(choose({ fit })))}
    <div>
      ${checkbox(lab, translate("data.leaveOut"), !data.keepsAll, (isOn) => set({ keepsAll: !isOn || undefined }))}
      ${tracks[0]?.axes[1] ? checkbox(lab, translate("data.alongLine"), Boolean(results?.line), (onLine) => set({ onLine })) : tracks.map(({ name }) => turn(name))}
    </div>
    ${isChosen ? html`<div class="small">${button(lab, "data.guessAgain", guessAgain)}</div>` : nothing}`;
}
