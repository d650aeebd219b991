// Makes a one-file page. The build uses it for index.html, and the Share panel for offline files.

/** These sequences would end a script element early, or keep it from ending. */
function inlineScript(script: string): string {
  return script.replace(/<(?=!--|\/?script)/gi, "\\x3C");
}

/** `template` is the text of www/index.html. */
export function fillPage(template: string, script: string): string {
  return template.replace("/* script */", () => inlineScript(script));
}
