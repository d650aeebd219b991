// Model-translated from the English catalogue.
import type { share as english } from "../en/share.ts";

export const share: typeof english = {
  "share.forStudents": "Wählen, was die Lernenden sehen",
  "share.title": "Titel",
  "share.controls": "Bedienelemente",
  "share.output.link": "Link",
  "share.output.frame": "Iframe, für eine Lernplattform",
  "share.output.script": "Skript, für eigenes HTML",
  "share.preview": "In neuem Tab öffnen",
  "share.copy": "Kopieren",
  "share.copied": "Kopiert.",
  "share.copyByHand": "Der Text ist markiert. Mit Strg+C oder ⌘C kopieren.",
  "share.address": "Adresse der Carom-Seite",
  "share.reach.public":
    "Link und Iframe öffnen diese Seite. Das Skript braucht carom-sim.js im selben Ordner.",
  "share.reach.local":
    "Diese Adresse funktioniert nur auf diesem Computer. Für Lernende die Offline-Seite auf die Lernplattform hochladen oder die Adresse einer Kopie im Web eingeben.",
  "share.reach.unknown":
    "Die Adresse einer Kopie von Carom eingeben, etwa schule.example/carom, oder die Offline-Seite weitergeben.",
  "share.offline": "Offline-Seite herunterladen",
  "share.save": "Szene speichern",
  "share.open": "Szene öffnen …",
  "share.filesHint":
    "Die Offline-Seite ist eine einzige Datei, die kein Internet braucht. Eine Szenendatei lässt sich auch auf die Abbildung ziehen.",
  "share.framedHint": "Falls diese Website Downloads sperrt, den Link in einem eigenen Tab öffnen.",
  "share.file.opened": "{name} geöffnet.",
  "share.file.refused": "{name} ließ sich nicht öffnen: {cause}",
  "share.file.tooLarge": "die Datei überschreitet die Grenze von {limit} MB",
  "share.file.notUtf8":
    "die Datei ist kein Text in UTF-8; bitte mit der Codierung UTF-8 neu speichern",
  "share.file.repeatedKey": "{key} steht in Zeile {line} ein zweites Mal; bitte nur einmal angeben",
  "share.file.several": "Bitte nur eine Szenendatei auf einmal ablegen.",
  "share.link.refused": "Dieser Link ließ sich nicht öffnen: {cause}",
  "share.link.damaged":
    "er ist beschädigt oder abgeschnitten; bitte noch einmal vollständig kopieren",
  "share.link.newer": "er stammt aus einer neueren Version von Carom",
  "share.link.unknownKey": "{key} ist unbekannt; möglich sind {known}",
  "share.link.tooLong": "er überschreitet die Grenze von {limit} Zeichen",
  "share.link.unpacksTooLarge": "entpackt überschreitet er die Grenze von {limit} MB",
  "share.link.sceneTooLarge":
    "Diese Szene ist zu groß für einen Link. Stattdessen die Offline-Seite oder eine Szenendatei weitergeben.",
  "share.previewHere": "Vorschau für Lernende",
  "share.previewing": "So sehen es die Lernenden.",
  "share.stopPreview": "Zurück zum Bearbeiten",
  "share.hideTotals": "Summen verbergen, damit die Lernenden sie finden",
  "share.file.isHomework": "es ist eine Hausaufgabe; öffne sie unter Lektionen, Hausaufgaben",
};
