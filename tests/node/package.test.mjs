// The package as a user gets it: installed in an empty folder outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, createServer, preview } from "vite";
import { openPage } from "../browser/harness.mjs";
import { assertNear, EXAMPLE, EXAMPLE_AFTER } from "../worked-example.mjs";

const scratch = mkdtempSync(join(tmpdir(), "carom-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

function run(folder, [program, ...args], env) {
  const options = { cwd: folder, encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } };
  try {
    return execFileSync(program, args, options);
  } catch (error) {
    assert.fail(`${error.message}\n${error.stdout}`);
  }
}

function install(name, source, files, env) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  const all = { "package.json": '{ "type": "module" }', ...files };
  for (const [file, text] of Object.entries(all)) writeFileSync(join(folder, file), text);
  run(folder, ["npm", "install", "--prefer-offline", "--no-audit", source], env);
  return folder;
}

// Without scripts, because dist/ is already built.
const report = run(".", [
  "npm",
  "pack",
  "--json",
  "--ignore-scripts",
  "--pack-destination",
  scratch,
]);
// A list before npm 12, and keyed by name since.
const [packed] = Object.values(JSON.parse(report));
const tarball = join(scratch, packed.filename);

const SOLVE = `import { init, World } from "carom";
  await init();
  const world = new World(${JSON.stringify(EXAMPLE)});
  world.advance(1);
  const answer = JSON.stringify(world.bodies().map((body) => body.velocity));`;
const SCRIPT = { "main.js": `${SOLVE} console.log(answer);` };

function assertSolves(folder, script = "main.js") {
  assertNear(JSON.parse(run(folder, [process.execPath, script])), EXAMPLE_AFTER);
}

test("the tarball runs the worked example in Node, and brings no other package", () => {
  const folder = install("node", tarball, SCRIPT);
  assertSolves(folder);
  const installed = readdirSync(join(folder, "node_modules"));
  assert.deepEqual(
    installed.filter((name) => !name.startsWith(".")),
    ["carom"],
  );
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const shipped = packed.files.map(({ path }) => `./${path}`);
  for (const target of Object.values(exports).flatMap((to) =>
    to.default ? Object.values(to) : to,
  )) {
    assert.ok(shipped.includes(target), `${target} is exported but not packed`);
  }
});

test("importing the element on a server does nothing", () => {
  const folder = install("server", tarball, {
    "main.js": `const before = Object.getOwnPropertyNames(globalThis);
      await import("carom/element");
      console.log(Object.getOwnPropertyNames(globalThis).filter((name) => !before.includes(name)));`,
  });
  assert.equal(run(folder, [process.execPath, "main.js"]), "[]\n");
});

test("the module, copied as carom.mjs, runs in a project that is not one of modules", () => {
  const folder = join(scratch, "copied");
  mkdirSync(folder);
  run(folder, ["npm", "init", "--yes"]);
  copyFileSync("dist/carom.js", join(folder, "carom.mjs"));
  writeFileSync(join(folder, "main.mjs"), SCRIPT["main.js"].replace('"carom"', '"./carom.mjs"'));
  assertSolves(folder, "main.mjs");
});

test("a git+file URL builds itself and runs the worked example", () => {
  // The files as they are now, committed or not, in a repository of their own.
  const repository = join(scratch, "repository");
  run(scratch, ["git", "init", "-q", repository]);
  const git = ["git", `--git-dir=${repository}/.git`, "--work-tree=."];
  run(".", [...git, "add", "--all"]);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  run(".", [...git, ...author, "commit", "-qm", "Snapshot", "--no-gpg-sign"]);
  // Keeps compiled dependencies from one run of this test to the next.
  const target = { CARGO_TARGET_DIR: resolve("target/git-install") };
  // How fast the engine comes out is not in question here.
  const env = { ...target, CARGO_PROFILE_RELEASE_OPT_LEVEL: "1", CARGO_PROFILE_RELEASE_LTO: "off" };
  const files = { ...SCRIPT, ".npmrc": "allow-git=root\n" };
  assertSolves(install("git", `git+${pathToFileURL(repository)}`, files, env));
});

test("the types pass tsc --strict, and refuse wrong calls", () => {
  const folder = install("types", tarball, {
    "engine.ts": readFileSync("tests/fixtures/types/engine.ts", "utf8"),
    "element.ts": readFileSync("tests/fixtures/types/element.ts", "utf8"),
  });
  const tsc = [resolve("node_modules/.bin/tsc"), "--strict", "--noEmit", "--target", "es2022"];
  // The engine's types must not need the DOM's.
  run(folder, [...tsc, "--module", "nodenext", "--lib", "es2022", "engine.ts"]);
  run(folder, [...tsc, "--module", "nodenext", "element.ts"]);
  run(folder, [...tsc, "--module", "preserve", "engine.ts", "element.ts"]);
  for (const file of ["carom.d.ts", "carom-sim.d.ts"]) {
    const code = readFileSync(join(folder, "node_modules/carom/dist", file), "utf8");
    assert.doesNotMatch(code.replace(/\/\*.*?\*\//gs, ""), /\bany\b/);
  }
});

test("both entry points run in a Vite app with no plugin", async (t) => {
  const root = install("vite", tarball, {
    "index.html": `<!doctype html><html lang="en"><carom-sim></carom-sim><output></output>
      <script type="module" src="/main.js"></script>`,
    "main.js": `import "carom/element"; ${SOLVE}
      await document.querySelector("carom-sim").ready;
      document.querySelector("body > output").textContent = answer;`,
  });
  const place = { host: "127.0.0.1", port: 0 };
  const config = { root, configFile: false, logLevel: "error", server: place, preview: place };
  const launchers = {
    "in development": async () => (await createServer(config)).listen(),
    built: async () => (await build(config)) && preview(config),
  };

  for (const [name, launch] of Object.entries(launchers)) {
    await t.test(name, async (t) => {
      const server = await launch();
      const page = await openPage(t, server.resolvedUrls.local[0]);
      t.after(() => server.close());
      const answer = await page.locator("body > output:not(:empty)").textContent();
      assertNear(JSON.parse(answer), EXAMPLE_AFTER);
      await page.getByText("2.275").first().waitFor();

      // A bundler rewrites the script, whose text the offline page is made of.
      await page.getByRole("button", { name: "Share" }).click();
      const downloading = page.waitForEvent("download");
      await page.getByRole("button", { name: "Download offline page" }).click();
      const file = join(scratch, `${name}.html`);
      await (await downloading).saveAs(file);
      await page.goto(pathToFileURL(file).href);
      await page.getByText("2.275").first().waitFor();
    });
  }
});
