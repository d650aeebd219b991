// A run that is saved as a video is played back, and its pictures are read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../unit/close.mjs";
import { openPage, PAGE_URL } from "./harness.mjs";
import { onLab, openLab, openTab, press, saved } from "./lab-helpers.mjs";

const SAVE = "Save run as video";

/** Disc 1 goes from x = −3 and stops dead at x = 0 after a second, or runs on if it `misses`. */
const shot = (misses) => ({
  view: { min: [-4, -2], max: [4, 2] },
  overlays: [],
  scene: {
    bodies: [
      { position: [-3, 0], velocity: [3, 0], radius: 0.5 },
      { position: [1, misses ? 1.5 : 0], radius: 0.5 },
    ],
  },
});

/** Plays a file to its end. Gives its length, and where the orange and the blue disc are in each picture. */
function playBack(page, bytes, rate = 1) {
  return page.evaluate(
    async ([text, rate]) => {
      const video = document.createElement("video");
      const file = new Blob([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))]);
      Object.assign(video, { muted: true, src: URL.createObjectURL(file), playbackRate: rate });
      const context = new OffscreenCanvas(190, 100).getContext("2d", { willReadFrequently: true });
      const [blue, orange] = [[], []];
      const middleOf = (data, isIt) => {
        const pixels = [...Array(data.length / 4).keys()].filter((at) =>
          isIt(data[4 * at + 2] - data[4 * at]),
        );
        return pixels.reduce((sum, at) => sum + (at % 190) + 0.5, 0) / pixels.length / 190;
      };
      await video.play();
      while (!video.ended && !video.error) {
        context.drawImage(video, 0, 0, 190, 100);
        const { data } = context.getImageData(0, 0, 190, 100);
        blue.push(middleOf(data, (tint) => tint > 60));
        orange.push(middleOf(data, (tint) => tint < -60));
        await new Promise((resolve) => setTimeout(resolve, 40));
      }
      return { seconds: video.currentTime, error: video.error?.message, blue, orange };
    },
    [bytes.toString("base64"), rate],
  );
}

/** In metres, from the 4 m that the two discs start apart. */
const movedIn = ({ blue, orange }, track) =>
  (4 * (track.at(-1) - track[0])) / (orange[0] - blue[0]);

test("the file plays, and shows the run from its start up to the impact that is to be predicted", async (t) => {
  const page = await openLab(t, { ...shot(false), predict: true });
  await openTab(page, "View");
  const film = await playBack(page, await saved(page, SAVE));
  assert.equal(film.error, undefined);
  assertClose([movedIn(film, film.blue), movedIn(film, film.orange)], [3, 0], 0.15);
  assert.ok(
    new Set(film.blue.map((x) => x.toFixed(2))).size > 3,
    "it moves, and does not just jump",
  );
  assert.ok(film.seconds > 1.5, `${film.seconds} s`);
});

test("a video can be stopped early, and another made", async (t) => {
  const page = await openLab(t, shot(false));
  await openTab(page, "View");
  for (const ending of ["Stop and save", "Close"]) {
    await press(page, SAVE);
    await page.getByText("for at most 30 s").waitFor();
    await page.waitForFunction(() => {
      const { lab, playing } = document.querySelector("carom-sim");
      return playing && lab.shown.time > 1.3;
    });
    const film = await playBack(page, await saved(page, ending));
    const passedOn = film.orange.filter(Number.isFinite);
    assertClose(movedIn(film, film.blue), 3, 0.15);
    assert.ok(movedIn(film, passedOn) > 0.3);
  }
});

test("a long run is cut at the stated limit, and the page says so", async (t) => {
  const page = await openLab(t, shot(true));
  await onLab(page, ({ lab }) => lab.playback.player.setRate(0.05));
  await openTab(page, "View");
  const bytes = await saved(page, SAVE);
  await page
    .getByText(/The video ends at t = .* only 30 s/)
    .first()
    .waitFor();
  const { seconds } = await playBack(page, bytes, 8);
  assert.ok(seconds > 28 && seconds <= 30, `${seconds} s`);
});

test("there is no button without a recorder, or for a reader who may not play", async (t) => {
  const still = await openLab(t, { ...shot(false), controls: ["view"] });
  const old = await openPage(t);
  await old.addInitScript(() => delete window.MediaRecorder);
  await old.goto(PAGE_URL);
  for (const page of [still, old]) {
    await press(page, "View");
    await page.getByRole("button", { name: "Save figure as PNG" }).waitFor();
    assert.equal(await page.getByRole("button", { name: SAVE }).count(), 0);
  }
});
