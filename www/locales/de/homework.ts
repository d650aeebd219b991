export const homework = {
  "homework.title": "Hausaufgaben",
  "homework.make": "Aufgabe erstellen",
  "homework.question": "Aufgabe {number}",
  "homework.newer": "die Hausaufgabe braucht ein neueres Carom",
  "homework.notAssignment": "es ist keine Hausaufgabe von Carom",
  "homework.unknown": "es gibt keine Hausaufgabe „{name}“; nimm {known}",
  "homework.otherScene":
    "die Szene einer Aufgabe ist nicht die, die sich aus den Reglern ihrer Lektion ergibt",
  "student.name": "Dein Name oder deine Kennung",
  "student.name.hint": "Davon hängen deine Zahlen ab, schreib ihn also immer gleich.",
  "student.start": "Beginnen",
  "student.notYou": "Nicht du?",
  "student.figure": "Abbildung zur Aufgabe",
  "student.check": "Prüfen",
  "student.triesLeft": "Verbleibende Versuche: {count}.",
  "student.giveUp": "Lösung zeigen",
  "student.giveUp.sure": "Danach kannst du diese Aufgabe nicht mehr beantworten. Lösung zeigen?",
  "student.next": "Weiter",
  "student.done": "fertig",
  "student.handIn": "Abgeben",
  "student.handIn.hint":
    "Auch ungeprüfte Eingaben werden abgegeben. Eine Aufgabe, deren Lösung dann erscheint, nimmt keine Antworten mehr an.",
  "student.handIn.now": "Jetzt abgeben",
  "student.score": "Du hast {marks} von {most} Punkten, ohne Textantworten.",
  "student.blanks": "Nicht beantwortet: {parts}.",
  "student.unread": "{label}: {cause}",
  "student.sendCode": "Ein Schritt fehlt: Schicke diesen Code oder seine Datei an deine Lehrkraft.",
  "student.code": "Dein Code",
  "student.saveCode": "Als Datei speichern",
  "student.notKept":
    "Dieser Browser kann deine Arbeit hier nicht speichern. Gib ab oder sichere sie in einer Datei, bevor du die Seite schließt oder neu lädst.",
  "student.noSite": "Keine Lernplattform gefunden; gib also mit dem Code ab.",
  "student.save": "Speichern",
  "student.otherRoot": "Dein Wert passt auch zu den Angaben.",
  "student.noName": "Gib zuerst deinen Namen oder deine Kennung ein.",
  "student.keep": "Das ist mein eigener Computer: meine Arbeit hier behalten",
  "student.keep.off":
    "Sonst verschwindet deine Arbeit mit diesem Tab, und die nächste Person sieht nichts davon.",
  "student.keep.on":
    "Wer diesen Browser benutzt, kann sie dann öffnen. Manche Browser löschen sie nach einer Woche ohne Besuch; sichere also auch eine Datei.",
  "student.isKept": "Deine Arbeit bleibt auf diesem Computer.",
  "student.isNotKept": "Deine Arbeit verschwindet, wenn dieser Tab geschlossen wird.",
  "student.keepNow": "Auf diesem Computer behalten",
  "student.remove": "Von diesem Computer entfernen",
  "student.remove.sure":
    "Deine Antworten sind dann weg, wenn du sie nicht gesichert oder verschickt hast.",
  "student.notYou.sure":
    "Die Arbeit von {name} ist dann weg, wenn sie nicht gesichert oder verschickt wurde.",
  "student.goOn": "Als {name} weitermachen",
  "student.openFile": "Aus einer Datei weitermachen…",
  "student.noWorkIn":
    "{name} enthält keine Arbeit zu dieser Hausaufgabe. Wähle die Datei aus „In einer Datei sichern“.",
  "student.notRead":
    "Noch nicht als Zahl lesbar. „Prüfen“ nennt den Grund und kostet keinen Versuch.",
  "student.savedDraft": "Gespeichert. Du kannst es bis zur Abgabe ändern.",
  "student.news":
    "Seit der Abgabe geändert: {parts}. Gib noch einmal ab, damit deine Lehrkraft es bekommt.",
  "student.handIn.again": "Noch einmal abgeben",
  "site.preview":
    "Das ist eine Vorschau mit eigenen Zahlen. Nichts, was du hier tust, wird gespeichert oder zählt.",
  "site.review":
    "Du siehst einen abgeschlossenen Versuch. Um zu antworten, beginne auf der Kursseite einen neuen Versuch.",
  "site.offline": "Du bist offline, deshalb hat die Kursseite deine neueste Arbeit nicht.",
  "site.refused":
    "Die Kursseite hat deine neueste Arbeit nicht angenommen. Vielleicht ist deine Anmeldung abgelaufen.",
  "site.keptHere":
    "Sie bleibt auf diesem Computer und wird gesendet, sobald die Seite antwortet oder du die Aktivität hier wieder öffnest.",
  "site.notKeptHere":
    "Dieser Browser kann sie auch nicht speichern. Lass die Seite offen, oder gib ab und sichere den Code.",
  "site.sendAgain": "Noch einmal senden",
  "site.sendCode":
    "Deine Punkte sind noch nicht auf der Kursseite. Bleibt das so, schick deiner Lehrkraft diesen Code.",
  "site.sent":
    "Dein Ergebnis von {score} % wurde an die Kursseite gesendet, die keinen Empfang bestätigt. Fehlt es dort in den Bewertungen, öffne die Aktivität auf diesem Computer noch einmal oder schick deiner Lehrkraft diesen Code.",
  "site.confirmed":
    "Die Kursseite hat dein Ergebnis von {score} %. Diesen Code brauchst du nur, wenn deine Lehrkraft danach fragt.",
  "site.recorded": "Die Kursseite hat für diesen Versuch {recorded} %.",
  "site.differs":
    "So wie die Hausaufgabe jetzt ist, ergäben deine Antworten {score} %. Ein abgeschlossener Versuch lässt sich nicht neu senden; gib deiner Lehrkraft bei Bedarf diesen Code.",
  "site.noTexts":
    "Diese Kursseite nimmt keine Textantworten an. Schick deiner Lehrkraft diesen Code: Er enthält sie.",
  "site.textElsewhere":
    "Dein Text liegt auf dem Computer, auf dem du ihn geschrieben hast. Die Kursseite hatte keinen Platz, ihn hierher zu bringen.",
  "site.unreadable":
    "Der Stand auf der Kursseite ist nicht lesbar und bleibt unverändert. Antworte hier und gib mit dem Code ab.",
  "site.newer":
    "Der Stand auf der Kursseite stammt aus einem neueren Carom und bleibt unverändert. Antworte hier und gib mit dem Code ab.",
  "site.copies": "Die Kopie auf diesem Computer",
  "site.copies.hint":
    "Dieser Browser behält eine Kopie deiner Antworten ohne deinen Namen, falls die Kursseite sie verliert. Sie öffnet sich nur mit deiner Anmeldung.",
  "site.otherAttempt": "Anderer Versuch, {time}: {score} %",
  "site.forget.sure": "Was die Kursseite nicht erhalten hat, ist dann verloren.",
  "site.forgotten": "Die Kopie ist entfernt.",
  "desk.toLab": "Labor",
  "desk.tab.questions": "Aufgaben",
  "desk.tab.preview": "Vorschau",
  "desk.tab.out": "Austeilen",
  "desk.tab.marks": "Punkte",
  "desk.assignment": "Hausaufgabe",
  "desk.untitled": "Ohne Titel",
  "desk.new": "Neu…",
  "desk.empty": "Leere Hausaufgabe",
  "desk.open": "Datei öffnen…",
  "desk.openLink": "Link öffnen…",
  "desk.pasteLink": "Der Link, den die Lernenden bekommen haben",
  "desk.save": "Datei speichern",
  "desk.noQuestions":
    "Öffne für eine neue Aufgabe eine Lektion oder baue im Labor eine Szene und drücke „Aufgabe erstellen“. Oder beginne unter „Neu…“ mit einer Hausaufgabe von Carom.",
  "desk.addQuestion": "Aus dem Labor hinzufügen",
  "desk.moveUp": "Nach vorn",
  "desk.duplicate": "Duplizieren",
  "desk.previewAs": "Vorschau für",
  "desk.addToHandedOut": "„{title}“ wurde vielleicht schon verteilt. Wohin soll die neue Aufgabe?",
  "desk.earlierEdition": "{title} (frühere Fassung)",
  "desk.otherNumbers": "Andere Zahlen geben",
  "desk.binned":
    "„{title}“ liegt samt Punkten im Papierkorb. „Rückgängig“ holt es zurück, ebenso „Meine Arbeit“ in der Lektionsliste des Labors.",
  "desk.unread":
    "Ein Teil dessen, was dieser Browser gespeichert hatte, war nicht lesbar. Er liegt unverändert unter „Meine Arbeit“ in der Lektionsliste des Labors.",
  "desk.hasHandIns":
    "Es gibt Abgaben. Jede wird nach dem bewertet, was gefragt war, und unter „Punkte“ steht jede Bewertung, die sich durch eine Änderung verschiebt.",
  "desk.addToNew": "In eine neue Hausaufgabe",
  "desk.addToThis": "In diese",
  "out.faults": "Korrigiere diese Aufgaben vor dem Austeilen:",
  "out.warnings": "Sieh dir diese Aufgaben noch einmal an:",
  "out.link": "Als Link oder Datei",
  "out.link.hint":
    "Alle schicken dir einen Code, den du unter „Punkte“ einfügst. Um an einem anderen Computer zu bewerten, nimm die Datei aus „Datei speichern“ mit.",
  "out.site": "Auf einer Lernplattform",
  "out.site.hint":
    "Lade dies als SCORM-Paket in Moodle, Canvas oder Blackboard hoch. Die Punkte gehen ins Notenbuch, außer für Textteile.",
  "out.zip": "SCORM-1.2-Zip herunterladen",
  "out.paper": "Auf Papier",
  "out.names": "Namen, je einer pro Zeile, oder eine Zahl von Fassungen",
  "out.print": "Drucken, mit Lösungsschlüssel",
  "out.notExams":
    "Das ist für Hausaufgaben und nicht für Prüfungen: Wer es darauf anlegt, kann die Antworten aus der Seite holen.",
  "out.longLink":
    "Dieser Link hat {length} Zeichen, Google Classroom nimmt {limit}. Hänge dort stattdessen die Offline-Seite an.",
  "out.questionsFile": "Aufgaben zum Weitergeben speichern",
  "marks.paste": "Füge Codes oder ganze Mails mit Codes ein, oder lege Dateien hier ab",
  "marks.pasted": "dem eingefügten Text",
  "marks.mark": "Bewerten",
  "marks.files": "Dateien wählen…",
  "marks.clear": "Alle Abgaben entfernen",
  "marks.noCode": "Kein Code in {names} gefunden.",
  "marks.tooMany": "Eine Hausaufgabe kann höchstens {limit} Abgaben haben.",
  "marks.nameless": "Abgabe {number}",
  "marks.damaged": "{name}: Der Code ist beschädigt oder unvollständig. Bitte noch einmal darum.",
  "marks.newer": "{name}: Der Code braucht ein neueres Carom.",
  "marks.foreign": "{name}: Der Code gehört zu einer anderen Hausaufgabe.",
  "marks.count": "Abgaben: {count}",
  "marks.student": "Name",
  "marks.column": "A{label}",
  "marks.total": "Summe",
  "marks.outOf": "Von",
  "marks.mean": "Mittel",
  "marks.answer": "Antwort",
  "marks.key": "Richtige Antwort",
  "marks.tries": "Versuche",
  "marks.wrongAnswers": "Häufigste Fehler",
  "marks.written": "Textantworten zu {label}",
  "marks.remove": "Entfernen",
  "marks.removeHandIn": "Diese Abgabe entfernen",
  "marks.pick": "Wähle einen Namen, um Zahlen und Antworten zu sehen oder Punkte zu ändern.",
  "marks.unknown-edition":
    "{name}: Der Code gehört zu einer Fassung dieser Hausaufgabe, die nicht auf diesem Computer ist. Öffne den Link oder die Datei, aus der sie verteilt wurde.",
  "marks.known": "Codes, die schon da waren und einmal zählen: {count}.",
  "marks.more": "und {count} weitere",
  "marks.namesakes":
    "{names}: Diese unterscheiden sich nur durch einen Akzent und zählen als verschiedene Personen.",
  "marks.join": "Das ist eine Person",
  "marks.changed": "Bewertungen, die sich seit deinem letzten Blick geändert haben: {count}",
  "marks.change": "{name}, {label}: von {before} auf {now}",
  "marks.change.gone": "{name}: {before} für einen Teil, den du gelöscht hast",
  "marks.accept": "Gesehen",
  "marks.keep": "Das ist mein eigener Computer: die Punkte hier behalten",
  "marks.keep.off":
    "Sonst verschwinden Abgaben und Punkte mit diesem Tab. Eine Datei bewahrt sie samt der Hausaufgabe.",
  "marks.keep.on":
    "Ein Browser kann Gespeichertes löschen: Safari tut das nach sieben Tagen ohne Besuch. Sichere auch eine Datei.",
  "marks.removed": "Entfernte Abgaben ({count})",
  "marks.bringBackAll": "Alle zurückholen",
  "marks.erase.sure": "Diese Abgaben und ihre Punkte lassen sich danach nicht zurückholen.",
  "marks.several": "Abgaben: {count}",
  "marks.rule": "Von mehreren Abgaben einer Person zählt die letzte, wenn du keine andere wählst.",
  "marks.handIn": "{time}; Anlauf {attempt}; Versuche: {tries}; Punkte: {total}",
  "marks.undated": "Ohne Datum",
  "marks.owner": "Wessen Abgabe das ist",
  "marks.notAsked": "{label} kam erst nach dieser Abgabe dazu.",
  "marks.removedOption": "eine inzwischen gelöschte Antwort",
  "marks.handedInAt": "Abgegeben",
  "marks.fairer":
    "Einige Codes stammen aus Caroms erster Version, die manche richtige Antwort als falsch wertete. Diese bekommen jetzt ihre Punkte; keine Bewertung ist gesunken.",
  "marks.page": "Gezeigte Lernende",
};
