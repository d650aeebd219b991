export const share = {
  "share.forStudents": "Choose what students see",
  "share.title": "Title",
  "share.controls": "Controls",
  "share.output.link": "Link",
  "share.output.frame": "Iframe, for a course site",
  "share.output.script": "Script, for your own HTML",
  "share.preview": "See it as a student, in a new tab",
  "share.copy": "Copy",
  "share.copied": "Copied.",
  "share.copyByHand": "The text is selected. Press Ctrl+C or ⌘C to copy it.",
  "share.address": "Address of Carom’s page",
  "share.reach.public":
    "The link and the iframe open this page. The script needs carom-sim.js in the same folder.",
  "share.reach.local":
    "This address works only on your computer. For students, upload the offline page to your course site, or type the address of a copy on the web.",
  "share.reach.unknown":
    "Type the address of a copy of Carom, starting with https://, or hand out the offline page.",
  "share.offline": "Download offline page",
  "share.save": "Save scene",
  "share.open": "Open scene…",
  "share.filesHint":
    "The offline page is one file that needs no internet. A scene file can also be dropped on the figure.",
  "share.framedHint": "If this site blocks downloads, open the link in a tab of its own.",
  "share.file.opened": "Opened {name}.",
  "share.file.refused": "Could not open {name}: {cause}",
  "share.file.tooLarge": "it is larger than the limit of {limit} MB",
  "share.file.notUtf8": "it is not text in UTF-8; save it again with the encoding UTF-8",
  "share.file.repeatedKey": "{key} is given a second time on line {line}; keep one",
  "share.file.several": "Drop one scene file at a time.",
  "share.link.refused": "Could not open this link: {cause}",
  "share.link.damaged": "it is damaged or was cut short; copy the whole of it again",
  "share.link.newer": "it was made by a newer version of Carom",
  "share.link.unknownKey": "{key} is not known; use {known}",
  "share.link.tooLong": "it is longer than the limit of {limit} characters",
  "share.link.unpacksTooLarge": "it unpacks to more than the limit of {limit} MB",
  "share.link.sceneTooLarge":
    "This scene is too large for a link. Share the offline page or a scene file.",
};
