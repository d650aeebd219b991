export const inbox = {
  "inbox.pdf": "es ist ein PDF; kopiere den Code daraus und füge ihn ein",
  "inbox.picture": "es ist ein Bild; lass dir den Code als Text schicken",
  "inbox.outlook":
    "es ist eine Outlook-Nachricht (.msg); füge ihren Text ein oder speichere sie als .eml",
  "inbox.oldOffice":
    "es ist eine alte oder passwortgeschützte Office-Datei; speichere sie ohne Passwort als .docx oder .xlsx",
  "inbox.apple": "es ist eine Pages- oder Numbers-Datei; exportiere sie als .docx oder .xlsx",
  "inbox.otherArchive": "es ist ein 7z-, RAR- oder gzip-Archiv; entpacke es oder packe es als Zip",
  "inbox.unknown": "es ist weder Text noch E-Mail, Zip oder Office-Datei",
  "inbox.locked": "es braucht ein Passwort; entpacke das Zip zuerst",
  "inbox.badZip":
    "es ist eine Zip- oder Office-Datei, die beschädigt oder ungewöhnlich gepackt ist",
  "inbox.badMail": "es ist eine E-Mail, die sich nicht zerlegen lässt; füge ihren Text ein",
  "inbox.unpacksTooLarge": "entpackt überschreitet es die Grenze von {limit} MB",
  "inbox.tooManyFiles": "es enthält mehr als die erlaubten {limit} Dateien und E-Mails",
  "inbox.tooDeep": "es steckt in mehr als {limit} Archiven oder E-Mails",
};
