/** Offers a file to save. A sandboxed frame may block this without a word. */
export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // The browser reads the address after this task has ended.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A name that every file system takes, from a title in any script. */
export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...["carom", ...words].join("-")].slice(0, 60).join("")}.${extension}`;
}

const TYPES = { txt: "text/plain", html: "text/html", json: "application/json" };

export function saveText(title: string, extension: keyof typeof TYPES, text: string): void {
  download(fileName(title, extension), new Blob([text], { type: TYPES[extension] }));
}
