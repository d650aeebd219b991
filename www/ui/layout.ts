// The lab's fixed furniture: the heading, the figure, the status line and the tabs.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Scene } from "../api/types.ts";
import { LESSONS } from "../lessons/index.ts";
import { LANGUAGE_NAMES } from "../locales/index.ts";
import { LANGUAGES, type LessonId } from "../setup/index.ts";
import { SHARE_PANELS } from "../share/index.ts";
import { STUDY_PANELS } from "../study/index.ts";
import { fitView } from "./figure/navigation.ts";
import "./panels/edit-panel.ts";
import { icon } from "./panels/icons.ts";
import { switchTo } from "./panels/lesson-panel.ts";
import "./panels/narrator.ts";
import "./panels/predict-panel.ts";
import "./panels/transport.ts";
import "./panels/view-panel.ts";
import { choice } from "./panels/widgets.ts";
import { richText } from "./rich-text.ts";
import type { Lab } from "./state/lab.ts";
import type { TabName } from "./state/lab-state.ts";

const OWN_SCENE: Scene = {
  bodies: [
    { position: [-2, 0], velocity: [2, 0], radius: 0.5, mass: 1 },
    { position: [2, 0.4], velocity: [0, 0], radius: 0.5, mass: 1 },
  ],
};

interface Tab {
  name: TabName;
  render(lab: Lab): TemplateResult;
}

const TABS: readonly Tab[] = [
  { name: "lesson", render: (lab) => html`<carom-lesson .session=${lab}></carom-lesson>` },
  { name: "edit", render: (lab) => html`<carom-edit .session=${lab}></carom-edit>` },
  { name: "view", render: (lab) => html`<carom-view .session=${lab}></carom-view>` },
  { name: "predict", render: (lab) => html`<carom-predict .session=${lab}></carom-predict>` },
  ...STUDY_PANELS,
  ...SHARE_PANELS,
];

function header(lab: Lab, toggleTheme: () => void): TemplateResult {
  const { translate } = lab;
  const hasPicker = lab.shows("lessons");
  const hasOwnTitle = Boolean(lab.plan.setup.title);
  const lessons = LESSONS.map(
    ({ id, title }, index) => [id, `${index + 1}. ${translate(title)}`] as const,
  );
  const picker = choice<LessonId | "own">(
    translate("tab.lesson"),
    [...lessons, ["own", translate("lab.ownScene")]],
    lab.lesson?.id ?? "own",
    (id) => switchTo(lab, id === "own" ? { scene: OWN_SCENE } : { lesson: id }),
  );
  const languages = LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]] as const);
  const preferences = html`<div class="preferences">
    <div class="language">
      <span aria-hidden="true">${lab.language.toUpperCase()}</span>
      ${choice(translate("lab.language"), languages, lab.language, (lang) => lab.present({ lang }))}
    </div>
    <button aria-label=${translate("lab.theme")} title=${translate("lab.theme")} @click=${toggleTheme}>${icon("theme")}</button>
  </div>`;
  const isTitleShown = hasOwnTitle || (!hasPicker && lab.shows("text") && lab.lesson);
  return html`<div class="head">
    <h1 class=${isTitleShown ? nothing : "visually-hidden"}>${lab.title}</h1>
    ${hasPicker ? html`<div class="picker ${hasOwnTitle ? "beside" : ""}">${picker}</div>` : nothing}
    ${lab.shows("preferences") ? preferences : nothing}
  </div>`;
}

function figure(lab: Lab): TemplateResult {
  const { translate, player } = lab;
  const task = translate(lab.building ? "lab.building" : "lab.seeking");
  const isMoved = lab.plan.setup.view && lab.shows("view");
  return html`<div class="figure">
    <canvas tabindex="0" role="application" aria-label=${translate("figure.label", { title: lab.title })} aria-describedby="keys"></canvas>
    <p id="keys" hidden>${translate("figure.keys")}</p>
    ${isMoved ? html`<button class="refit" @click=${() => fitView(lab)}>${translate("view.fit")}</button>` : nothing}
    ${lab.building || lab.seeking ? html`<label class="busy">${task}<progress value=${player.progress ?? nothing}></progress></label>` : nothing}
  </div>`;
}

function partingNotice({
  run,
  translate,
  format,
}: Lab): { message: unknown; kind: "error" } | undefined {
  const parting = run.parting?.parting;
  if (!parting) return undefined;
  const speeds = { u1n: format(parting.u1n), u2n: format(parting.u2n) };
  return { message: richText(translate("results.notApproaching", speeds)), kind: "error" };
}

function status(lab: Lab): TemplateResult {
  const { player, translate } = lab;
  const notice = lab.notice ?? partingNotice(lab);
  const lag =
    player.lag === undefined
      ? ""
      : translate("play.behind", { fraction: lab.numbers.brief(player.lag, 2) });
  const isQuiet = !notice && !lag;
  const isRescaled = lab.run.speed !== (lab.variant?.speed ?? 1);
  const tempo = translate("play.tempo", { fraction: lab.numbers.brief(lab.run.speed) });
  return html`<div class="status">
    <p role="status" class=${notice?.kind === "error" ? "error" : "hint"}>${notice?.message}</p>
    <p class="hint">${isQuiet && isRescaled ? tempo : lag}</p>
    ${isQuiet && lab.language !== "en" ? html`<p class="hint">${translate("lab.translated")}</p>` : nothing}
  </div>`;
}

function visibleTabs(lab: Lab): Tab[] {
  const hasLesson =
    lab.shows("sliders") || lab.shows("results") || (lab.shows("text") && lab.lesson);
  return TABS.filter(({ name }) =>
    name === "lesson" ? hasLesson : lab.shows(name) || (name === "predict" && lab.prediction),
  );
}

function side(lab: Lab, tabs: readonly Tab[], open: Tab): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const index = tabs.indexOf(open);
    const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const button = [...(event.currentTarget as HTMLElement).querySelectorAll("button")].at(
      target % tabs.length,
    );
    button?.focus();
    button?.click();
  };
  const titleOf = (name: TabName): string =>
    lab.translate(
      name === "lesson" ? (lab.lesson ? "tab.lesson" : "tab.scene") : `control.${name}`,
    );
  return html`<div class="side">
    <div role="tablist" ?hidden=${tabs.length < 2} @keydown=${onKey}>${tabs.map(
      ({
        name,
      }) => html`<button role="tab" id="tab-${name}" aria-selected=${name === open.name} aria-controls="panel"
        tabindex=${name === open.name ? 0 : -1} @click=${() => lab.openTab(name)}>${titleOf(name)}</button>`,
    )}</div>
    ${keyed(open, html`<div id="panel" class="panel" role="tabpanel" tabindex="0" aria-labelledby="tab-${open.name}">${open.render(lab)}</div>`)}
  </div>`;
}

export function layout(lab: Lab, toggleTheme: () => void): TemplateResult {
  const tabs = visibleTabs(lab);
  const open = tabs.find(({ name }) => name === lab.tab) ?? tabs[0];
  // The figure asks which tab is open, and the one last chosen may have been hidden since.
  lab.tab = open?.name ?? "lesson";
  const onKey = (event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    const isTyping =
      target instanceof HTMLTextAreaElement ||
      (target instanceof HTMLInputElement && target.type === "text");
    const key = event.key?.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    lab.undo(key === "y" || event.shiftKey ? 1 : -1);
  };
  return html`<div class="lab ${open ? "with-side" : ""}" lang=${lab.language} @keydown=${onKey}>
    <div class="stage">
      ${header(lab, toggleTheme)} ${figure(lab)}
      <carom-transport .session=${lab}></carom-transport>
      ${status(lab)}
      <carom-narrator .session=${lab}></carom-narrator>
    </div>
    ${open ? side(lab, tabs, open) : nothing}
  </div>`;
}
