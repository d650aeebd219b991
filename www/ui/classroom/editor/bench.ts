import { html, nothing, type TemplateResult } from "lit";
import { amended, replaced, without } from "../../../base/maths/lists.ts";
import type { MessageKey } from "../../../base/text/index.ts";
import { LIMITS, type Question, type StepSlider } from "../../../model/activity/format.ts";
import { newSlider } from "../../../model/activity/new-question.ts";
import { isDoneInFigure } from "../../../model/activity/parts/index.ts";
import { modelOf } from "../../../model/document/document.ts";
import { showsIn, TOOLS } from "../../../model/lab/lesson-context.ts";
import { type Slider, usualShows } from "../../../model/models/model.ts";
import { namesAtMoment, parseOutcome, stemOf } from "../../../model/quantities/names.ts";
import { KINDS } from "../../../model/quantities/registry.ts";
import { chartsFor, chartTitle } from "../../lab/measure/charts.ts";
import { choice, iconButton, tickBox } from "../../widgets/controls.ts";
import { defineTag } from "../../widgets/element.ts";
import { StepSection } from "./base.ts";

const ACCESS = { still: false, watch: "watch", measure: true } as const;

/** What students work with in a step: its sliders, readings, charts and tools. */
export class BenchEditor extends StepSection {
  /** What is to be read needs a figure that runs. */
  #editToRead(changes: Partial<Question>): void {
    this.edit({ ...changes, experiment: this.question.experiment || true });
  }

  #slider(
    { name, start, range }: StepSlider,
    at: number,
    all: readonly StepSlider[],
  ): TemplateResult {
    const slider = this.template.sliders.get(name) as Slider;
    const { min: from, max: to, step, logarithmic, unit, limits } = slider;
    const owner = this.say("desk.slider", { name });
    const set = (changes: Partial<StepSlider>): void =>
      this.edit({
        sliders: replaced(all, at, amended<StepSlider>({ name }, { start, range, ...changes })),
      });
    const first = this.smallBox(this.say("desk.start"), {
      ...{ label: `${owner} ${this.say("desk.start")}`, value: start, unit, limits },
      apply: (start) => set({ start }),
      clear: () => set({ start: undefined }),
    });
    return html`<div class="quantity">
      ${this.nameOf(name)}
      ${iconButton(this.say("edit.delete", { name: owner }), "remove", () => this.edit({ sliders: without(all, at) }))}
      <div class="row">${logarithmic ? nothing : this.rangeBoxes(name, owner, { from, to, step }, (range) => set({ range }))} ${first}</div>
    </div>`;
  }

  #sliders(): TemplateResult {
    const { template } = this;
    const { sliders = [], experiment, parts } = this.question;
    const free = template.inputs
      .map(({ name }) => name)
      .filter((name) => !template.sliders.has(name));
    const add = (name: string): void =>
      this.edit({
        sliders: [...sliders, newSlider(template, name)],
        experiment: experiment || (!parts.some(isDoneInFigure) && "watch"),
      });
    return html`<div>${sliders.map((slider, at) => this.#slider(slider, at, sliders))}</div>
      ${sliders.length < LIMITS.sliders ? this.quantityChoice(this.say("desk.addSlider"), free, "", add) : nothing}`;
  }

  /** Those of an impact follow whichever is on show. */
  get #readable(): string[] {
    const ofImpact = this.outcomes
      .filter((name) => name.endsWith("@1"))
      .map((name) => `${stemOf(name)}@impact`);
    const now = namesAtMoment(this.template.doc, "now");
    const own = now.filter((name) => !KINDS[parseOutcome(name)?.kind ?? ""]);
    return [...new Set([...own, ...ofImpact, ...now])];
  }

  #readings(): TemplateResult {
    const { readings = [] } = this.question;
    const row = (name: string, at: number) => html`<div class="quantity">${this.nameOf(name)}
      ${iconButton(this.say("edit.delete", { name: this.words.title(name) }), "remove", () => this.edit({ readings: without(readings, at) }))}</div>`;
    const free = this.#readable.filter((name) => !readings.includes(name));
    const add = (name: string): void => this.#editToRead({ readings: [...readings, name] });
    return html`<div>${readings.map(row)}</div>
      ${readings.length < LIMITS.readings ? this.quantityChoice(this.say("desk.addReading"), free, "", add) : nothing}`;
  }

  #shows(): TemplateResult {
    const { doc } = this.template;
    const model = doc.parameters && modelOf(doc);
    const own = model ? [...usualShows(model), ...(model.extras ?? [])] : [];
    const { readings = [] } = this.question;
    const shows = showsIn(this.question);
    const box = (name: string): TemplateResult => {
      const label = name.startsWith("chart-")
        ? this.say("desk.chart", { title: chartTitle(name, this.words.words) })
        : this.say(`shows.${name}` as MessageKey);
      const set = (isOn: boolean): void => {
        // A trial needs something to record.
        const first =
          name === "trials" && !readings[0] && !shows.includes("data")
            ? { readings: this.#readable.slice(0, 1) }
            : {};
        if (isOn) this.#editToRead({ shows: [...shows, name], ...first });
        else this.edit({ shows: shows.filter((other) => other !== name) });
      };
      return tickBox(label, shows.includes(name), set);
    };
    return html`<div class="columns">${[...new Set([...TOOLS, ...own, ...chartsFor(doc)])].map(box)}</div>`;
  }

  protected override render(): TemplateResult {
    const levels = Object.keys(ACCESS) as (keyof typeof ACCESS)[];
    const label = this.say("desk.access");
    const options = this.options(levels, (level) => `desk.access.${level}`);
    const chosen = levels.find((level) => ACCESS[level] === this.question.experiment) ?? "still";
    const access = choice(label, options, chosen, (to) => this.edit({ experiment: ACCESS[to] }));
    return html`<div class="stack">${this.field(label, access)} ${this.#sliders()} ${this.#readings()} ${this.#shows()}</div>`;
  }
}

defineTag("carom-bench-editor", BenchEditor);
