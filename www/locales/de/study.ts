// Model-translated from the English catalogue.
import type { study as english } from "../en/study.ts";

export const study: typeof english = {
  "study.hidden": "Das Ergebnis bleibt verborgen, bis du deine Vorhersage auflöst.",
  "study.labFrame": "Diese Zahlen gelten im Laborsystem, nicht im Schwerpunktsystem.",
  "study.measured": "Gezählt",
  "solution.none":
    "Noch gibt es keinen Stoß zu berechnen. Starte die Szene, oder ziele mit einer Scheibe auf etwas.",
  "solution.title": "Stoß {number}, bei t = {time} s",
  "solution.hint": "Zeige auf einen Schritt, um ihn im Bild zu sehen.",
  "solution.simultaneous":
    "In diesem Augenblick wirken mehrere Kontakte. Ihre Kraftstöße wurden gemeinsam bestimmt, daher liefert das Gesetz für zwei Körper nicht das Ergebnis.",
  "solution.given": "Gegeben",
  "solution.axes": "Normale und Tangente",
  "solution.axes.centres":
    "n zeigt vom ersten Mittelpunkt zum zweiten; ihr Abstand ist R_{a} + R_{b}.",
  "solution.axes.wall": "n zeigt vom Mittelpunkt zum nächsten Punkt der Wand.",
  "solution.contact": "Berührpunkt",
  "solution.parts": "Anteile entlang n und t",
  "solution.approach": "Sie nähern sich, also stoßen sie",
  "solution.tangential": "Entlang t ändert sich nichts",
  "solution.tangential.note": "Glatte Flächen üben entlang der Tangente keine Kraft aus.",
  "solution.normal": "Der Stoß entlang n",
  "solution.normal.pair":
    "Der Impuls bleibt erhalten, und v_{b}n − v_{a}n = −ε (u_{b}n − u_{a}n). Zusammen ergibt das:",
  "solution.normal.fixed":
    "Was fest ist, wirkt wie eine unendliche Masse: Dieser Anteil kehrt sich um und wird mit ε multipliziert.",
  "solution.outcome": "Geschwindigkeit danach",
  "solution.joint": "Ergebnis aller Stöße zusammen",
  "solution.momentum": "Probe: Impuls",
  "solution.momentum.pair":
    "Die Summe p ist danach dieselbe, p′. Der Kraftstoß J geht nur von einer Scheibe auf die andere über.",
  "solution.momentum.fixed":
    "Der Impuls der Scheibe ändert sich um J entlang −n. Das nimmt die Halterung des Hindernisses auf.",
  "solution.energy": "Probe: Energie",
  "solution.energy.note": "K − K′ muss gleich dem Verlust Q sein, der bei ε = 1 null ist.",
  "solution.components": "Komponenten",
  "solution.components.note": "Winkel zählen von der x-Achse gegen den Uhrzeigersinn.",
  "solution.polar": "Tempo und Winkel danach",
  "solution.momentum.joint": "Die Summe p über alle Scheiben ist danach dieselbe, p′.",
  "solution.momentum.held": "Was fest ist, nimmt den Unterschied zwischen p und p′ auf.",
  "solution.energy.joint": "K′ ist bei ε = 1 gleich K und nie größer.",
  "solution.line.momentum": "Der Impuls bleibt erhalten",
  "solution.line.momentum.note": "Nach rechts ist positiv. Diese Summe heiße p.",
  "solution.line.restitution": "Das Stoßgesetz",
  "solution.line.restitution.note":
    "Sie trennen sich mit dem ε-Fachen des Tempos, mit dem sie sich trafen. Es heiße w.",
  "solution.line.solve": "Die beiden Gleichungen lösen",
  "solution.line.solve.note": "Setze v_{b} = v_{a} + w in die erste ein.",
  "solution.line.wall":
    "Was fest ist, gibt nicht nach. Die Geschwindigkeit kehrt sich um und wird mit ε multipliziert.",
  "solution.driven":
    "Das Hindernis bewegt sich mit w, was auch immer es trifft. Relativ zu ihm kehrt sich die Geschwindigkeit um und wird mit ε multipliziert.",
  "solution.axes.string": "n zeigt entlang des Fadens, in die Richtung, die ihn dehnen würde.",
  "solution.burst": "Der Kraftstoß der Explosion",
  "solution.burst.note":
    "Mit der reduzierten Masse μ und dem Trenntempo s fügt dieser Kraftstoß entlang n genau die Energie E hinzu.",
  "solution.deflection": "Ablenkwinkel",
  "solution.deflection.note":
    "Von der Richtung davor, α, zu der danach, β; gegen den Uhrzeigersinn ist positiv.",
  "solution.energy.supplied":
    "K′ − K ist die zugeführte Energie, abzüglich der verlorenen. Bei einer Explosion ist es E.",
  "solution.pocket":
    "Eine Tasche nimmt die Scheibe aus dem Spiel, es gibt also nichts zu berechnen.",
  "collisions.none": "Noch kein Stoß. Starte die Szene.",
  "collisions.number": "Nr.",
  "collisions.time": "Zeit",
  "collisions.body": "Körper",
  "collisions.lost": "Verlust",
  "collisions.energyLost": "Energieverlust",
  "collisions.simultaneous": "Gleichzeitig mit anderen",
  "collisions.pick": "Stoß {number} zeigen",
  "collisions.range": "{first}–{last} von {count}",
  "collisions.earlier": "Frühere",
  "collisions.later": "Spätere",
  "collisions.kept": "Nur die letzten {count} Stöße werden aufbewahrt.",
  "collisions.copy": "Kopieren",
  "collisions.save": "Als CSV speichern",
  "collisions.copied": "Die Tabelle ist kopiert. Füge sie in eine Tabellenkalkulation ein.",
  "collisions.copyRefused":
    "Der Browser erlaubt hier kein Kopieren. Speichere die Tabelle als CSV.",
  "collisions.saveXlsx": "Als Tabelle speichern",
  "collisions.gained": "Ein negativer Verlust ist zugeführte Energie.",
  "plot.time": "Zeit (s)",
  "plot.span": "{title}, von 0 bis {time} s.",
  "plot.line": "{label}: von {first} auf {last}.",
  "plot.save": "{title} als {format} speichern",
  "charts.energy": "Energie (J)",
  "charts.kinetic": "Kinetisch",
  "charts.potential": "Potenziell",
  "charts.dissipated": "Dissipiert",
  "charts.total": "Bilanz",
  "charts.table": "Die Diagramme als Tabellen",
  "charts.live": "Eine so große Szene wird nur aufgezeichnet, solange die Diagramme offen sind.",
  "charts.axis": "Komponente",
  "charts.supplied": "Zugeführt",
  "charts.of.position": "Ort{along} (m)",
  "charts.of.velocity": "Geschwindigkeit{along} (m/s)",
  "charts.of.momentum": "Impuls{along} (kg·m/s)",
  "charts.of.kinetic": "Kinetische Energie (J)",
  "separation.title": "Typischer Abstand der Nachbarn (m)",
  "separation.parted": "Zeit bis zu 10 cm",
  "bounces.title": "Bisherige Sprünge",
  "bounces.drop": "Anfangsabstand von der Mitte (m)",
  "bounces.summary":
    "Sprünge je nach Startpunkt: von {most} nahe der Mitte bis {fewest} weit davon.",
  "velocities.title": "Geschwindigkeit jeder Kugel (m/s)",
  "velocities.ball": "Kugel",
  "heights.title": "Höhe in Einheiten von h",
  "heights.peak": "Höchster Rücksprung des oberen Balls",
  "count.circle":
    "Die konstante Energie hält diesen Punkt auf einem Kreis, und jeder Stoß trägt darauf einen gleichen Bogen ab. Daher kommt π.",
  "gas.histogram": "Anteil der Scheiben (%)",
  "gas.speed": "Geschwindigkeit (m/s)",
  "gas.summary":
    "Histogramm der Geschwindigkeiten. Es deckt sich zu {overlap} % mit Maxwells Kurve.",
  "gas.pressure": "Druck auf die Wände, bisheriges Mittel",
  "gas.hardDiscs": "Theorie harter Scheiben (Henderson)",
  "gas.ideal": "Ideales Gas, N kT / A",
  "bins.title": "Kugeln je Fach",
  "bins.bin": "Fach, von der Mitte aus",
  "bins.normal": "Normalverteilung",
  "bins.landed": "Gelandete Kugeln",
  "bins.spread": "Standardabweichung in Fächern",
  "solution.slip": "Wie schnell die Oberflächen gleiten",
  "solution.slip.note":
    "m_t ist die Masse, auf die ein Kraftstoß entlang t trifft, samt der Drehung, die er erzeugt. Das Trägheitsmoment ist k m R².",
  "solution.grip": "Gleiten oder haften?",
  "solution.grip.note":
    "Die Reibung liefert höchstens μ J, und Haften braucht den anderen Wert. J_t ist der kleinere, mit dem Vorzeichen von s.",
  "solution.spin": "Entlang t, und Drehung",
  "solution.together": "Sie bewegen sich gemeinsam",
  "solution.together.note":
    "Der Impuls bleibt erhalten, also behält ihr Schwerpunkt seine Geschwindigkeit V.",
  "solution.turning": "Sie drehen sich gemeinsam",
  "solution.turning.note":
    "Der Drehimpuls L um ihren Schwerpunkt G bleibt erhalten. Gegen den Uhrzeigersinn ist positiv.",
  "solution.held":
    "Etwas hält diese Scheiben oder ist mit ihnen verbunden, also gilt das Gesetz für zwei freie Scheiben nicht.",
  "solution.energy.rough": "Kleben und Reibung fügen nie kinetische Energie hinzu.",
};
