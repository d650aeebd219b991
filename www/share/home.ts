// Where Carom's files are. A link or a snippet has to name them, and Carom has no site of its own.

/** Only known while the script first runs, and not at all in a module. */
const script = document.currentScript;

/** True on index.html and in offline files; false in someone else's page. */
export const isOwnPage = script?.hasAttribute("data-carom-page") ?? false;

export interface Home {
  page: string;
  script: string;
  reach: "public" | "local" | "unknown";
}

/** The address of index.html: this page, or the file beside the script. Empty if there is none. */
export function guessAddress(): string {
  if (isOwnPage) {
    const { page, reach } = locate(location.href);
    return reach === "unknown" ? "" : page;
  }
  const source = script instanceof HTMLScriptElement ? script.src : "";
  return /\/carom-sim\.js(\?|$)/.test(source) ? new URL("index.html", source).href : "";
}

/** Without a usable address, gives the files' bare names, which work from their own folder. */
export function locate(address: string): Home {
  if (!/^\s*(https?|file):\/\//i.test(address) || !URL.canParse(address)) {
    return { page: "index.html", script: "carom-sim.js", reach: "unknown" };
  }
  const page = new URL(address);
  page.hash = "";
  const isLocal =
    page.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(page.hostname);
  return {
    page: page.href,
    script: new URL("carom-sim.js", page).href,
    reach: isLocal ? "local" : "public",
  };
}
