// A course site that behaves as Moodle 4.5 does on its defaults. It has no imports, so that it runs
// in Node and in a page alike. Each oddity is one that a real Moodle shows.
const WRITABLE = {
  "cmi.suspend_data": /^[\s\S]{0,4096}$/,
  "cmi.core.lesson_status": /^(passed|completed|failed|incomplete|browsed)$/,
  "cmi.core.exit": /^(time-out|suspend|logout|)$/,
  "cmi.core.session_time": /^\d{2,4}:\d\d:\d\d(\.\d\d?)?$/,
  "cmi.core.score.n": /^\d{1,3}(\.\d*)?$/,
  "cmi.interactions.n.id": /^[!-~]{0,255}$/,
  "cmi.interactions.n.type": /^fill-in$/,
  "cmi.interactions.n.student_response": /^[\s\S]{0,255}$/,
};

const modelOf = (name) =>
  name.replace(/\.\d+\.|(?<=score)\.\w+/, (part) => (part.endsWith(".") ? ".n." : ".n"));

export class StandInSite {
  /** What the server has of each attempt. There may be any number, and the highest score counts. */
  attempts = [{}];
  /** `up`, `down`, or `logged-out`. */
  network = "up";
  /** Every call that the site refused. */
  refusals = [];

  /** Open edX has no interactions. */
  constructor({ student = "s42", hasInteractions = true } = {}) {
    this.student = student;
    this.hasInteractions = hasInteractions;
  }

  get latest() {
    return this.attempts.at(-1);
  }

  get grade() {
    const scores = this.attempts.flatMap((attempt) => attempt["cmi.core.score.raw"] ?? []);
    return scores.length > 0 ? Math.max(...scores) : undefined;
  }

  /** The written answers as the teacher's report has them, with the pieces of each put together. */
  get report() {
    const report = {};
    for (let at = 0; this.latest[`cmi.interactions.${at}.id`]; at++) {
      const [name] = /^question-\w+|^\w+/.exec(this.latest[`cmi.interactions.${at}.id`]);
      report[name] =
        (report[name] ?? "") + (this.latest[`cmi.interactions.${at}.student_response`] ?? "");
    }
    return report;
  }

  /** `how` is `normal`, `preview` or `new`. A completed attempt opens for review. */
  launch(how = "normal") {
    if (how === "new") this.attempts.push({});
    const stored = this.latest;
    const isDone = ["completed", "passed", "failed"].includes(stored["cmi.core.lesson_status"]);
    const mode = how === "preview" ? "browse" : isDone ? "review" : "normal";
    // Reads come from a copy that is made now, and only what then changes is ever sent.
    const page = {
      "cmi.core.lesson_status": "not attempted",
      ...stored,
      "cmi.core.student_id": this.student,
      "cmi.core.student_name": "Lee, Ann",
      "cmi.core.lesson_mode": mode,
      "cmi.core.credit": mode === "normal" ? "credit" : "no-credit",
      "cmi.interactions._children": this.hasInteractions ? "id,type,student_response" : "",
    };
    const believed = { ...page };
    const count = () =>
      Object.keys(page).filter((name) => /interactions\.\d+\.id/.test(name)).length;
    const commit = () => {
      const changed = Object.entries(page).filter(([name, value]) => value !== believed[name]);
      // A lone surrogate throws here, in this commit and in every later one.
      for (const value of Object.values(page)) encodeURIComponent(value);
      Object.assign(believed, page);
      // It is stored in a preview and a review too, and the last write wins.
      if (this.network === "up") Object.assign(stored, Object.fromEntries(changed));
      return `${this.network !== "logged-out"}`;
    };
    return {
      LMSInitialize: () => "true",
      LMSGetValue: (name) => (name === "cmi.interactions._count" ? count() : (page[name] ?? "")),
      LMSSetValue: (name, value) => {
        const place = Number(/interactions\.(\d+)/.exec(name)?.[1] ?? -1);
        const isAllowed = place < 0 || (this.hasInteractions && place <= count());
        if (!isAllowed || !WRITABLE[modelOf(name)]?.test(value)) {
          this.refusals.push(name);
          return "false";
        }
        page[name] = name.includes("score") ? Number(value) : value;
        return "true";
      },
      LMSCommit: commit,
      LMSFinish: () => {
        if (page["cmi.core.lesson_status"] === "not attempted")
          page["cmi.core.lesson_status"] = "completed";
        return commit();
      },
    };
  }
}
