import { css } from "lit";
import { controlStyles } from "../widgets/control-styles.ts";
import { define, LabElement } from "../widgets/lab-element.ts";
import { presentedResults } from "./results.ts";

/** The numbers of Present mode, large enough for the back of a room. */
class Scoreboard extends LabElement {
  static override styles = [
    controlStyles,
    css`
      :host { padding: 0 var(--space-3) var(--space-1); overflow-x: auto; }
      table.results { max-width: 46em; margin: 0 auto; font-size: min(1.15em, 3.4vw); line-height: 1.15; }
      caption { display: none; }
    `,
  ];

  protected override render(): unknown {
    return presentedResults(this.lab);
  }
}

define("carom-scoreboard", Scoreboard);
