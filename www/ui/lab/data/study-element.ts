import { breathe } from "../../../base/tasks/scheduler.ts";
import { type Study, studyIfDone, studyInSteps } from "../../../model/data/study.ts";
import type { Data } from "../../../model/format/setup.ts";
import { LabElement } from "../../widgets/element.ts";

/** Follows the lab's measurements. While they are worked out afresh, it keeps the last results of that table. */
export class StudyElement extends LabElement {
  protected study: Study | undefined;
  #wanted: Data | undefined;
  #scene: unknown;

  protected override onFrame(): void {}

  /** A new table or a new scene is drawn here in a task of its own, apart from the page around it. */
  protected override async scheduleUpdate(): Promise<void> {
    const { scene } = this.lab.doc;
    if (scene !== this.#scene) await breathe();
    this.#scene = scene;
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    const { data } = this.lab.doc;
    const isSameTable = this.study?.data.columns[0]?.values === data?.columns[0]?.values;
    this.study = data && (studyIfDone(data) ?? (isSameTable ? this.study : undefined));
    if (!data || this.study?.data === data || this.#wanted === data) return;
    this.#wanted = data;
    void this.inSlices(studyInSteps(data)).then(this.refresh);
  }
}
