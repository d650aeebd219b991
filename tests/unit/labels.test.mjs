import assert from "node:assert/strict";
import { test } from "node:test";
import { contains } from "../../www/base/maths/rectangle.ts";
import { fromPolar } from "../../www/base/maths/vector.ts";
import { LIGHT_PALETTE } from "../../www/base/theme/palette.ts";
import { Camera } from "../../www/drawing/camera.ts";
import { boxesOverlap, segmentCrosses } from "../../www/drawing/labels.ts";
import { textWidth } from "../../www/drawing/shapes.ts";
import { Sketch } from "../../www/drawing/sketch.ts";

function boxOf(label) {
  const [halfWidth, halfHeight] = [textWidth(label) / 2, label.size / 2];
  const [x, y] = label.at;
  return { min: [x - halfWidth, y - halfHeight], max: [x + halfWidth, y + halfHeight] };
}

test("labels keep off the arrows, off each other and inside the axes", () => {
  const camera = new Camera([400, 300], { min: [0, 0], max: [4, 3] }, "axes");
  // A second arrow swings through the first, whose tip lies close to the edge.
  for (let angle = 0; angle < 360; angle += 5) {
    for (const size of [50, 80]) {
      const sketch = new Sketch(camera, LIGHT_PALETTE);
      sketch.arrow([300, 140], [80, 0], "before", { label: "u_1" });
      sketch.arrow([300, 140], fromPolar(size, angle), "after", { label: "v_1" });
      const boxes = sketch
        .finish()
        .filter((shape) => "text" in shape)
        .map(boxOf);
      assert.equal(boxes.length, 2);
      assert.ok(!boxesOverlap(...boxes), `${angle}°`);
      for (const box of boxes) {
        assert.ok(contains(camera.plot, box.min) && contains(camera.plot, box.max), `${angle}°`);
        assert.ok(
          !sketch.obstacles.segments.some((ends) => segmentCrosses(box, ...ends)),
          `${angle}°`,
        );
      }
    }
  }
});
