// Model-translated from the English catalogue.
import type { lessons as english } from "../en/lessons.ts";

export const lessons: typeof english = {
  "slider.count": "Scheiben",
  "slider.balls": "Kugeln",
  "slider.molecules": "Moleküle",
  "slider.temperature": "Temperatur",
  "slider.packing": "Füllgrad",
  "slider.gap": "Abstand",
  "slider.pulled": "Ausgelenkt",
  "slider.rows": "Stiftreihen",
  "headOn.title": "Zentraler Stoß",
  "headOn.text":
    "Die Scheiben trennen sich mit dem ε-Fachen der Geschwindigkeit, mit der sie sich trafen. Bei ε = 1 behalten sie ihre ganze kinetische Energie; bei ε = 0 gleiten sie gemeinsam weiter und verlieren am meisten. Der Gesamtimpuls bleibt bei jedem ε gleich.",
  "headOn.question": "Stelle ε auf 0. Bei welchem u_2 verlieren die Scheiben ihre ganze Energie?",
  "headOn.readout":
    "Sie treffen sich mit {approach} m/s, trennen sich mit {parting} m/s und verlieren {lost} J.",
  "chaos.title": "Chaos",
  "chaos.fan.title": "Um Haaresbreite",
  "chaos.fan.text":
    "Das ist nicht ein Ball, es sind 240, im Abstand d fallen gelassen. Sie durchdringen einander. Jeder Aufprall auf den Kreis vervielfacht ihre Unterschiede. So wachsen die Abstände exponentiell, im Diagramm etwa geradlinig, bis die Bälle den Kasten füllen.",
  "chaos.fan.question": "Mache d tausendmal kleiner. Bleiben die Bälle tausendmal länger zusammen?",
  "chaos.bounces.title": "Sprünge zählen",
  "chaos.bounces.text":
    "Wie lange bleibt ein Ball oben? Diese 240 fallen zwischen 1 m und einem hundertmillionstel Meter neben der Mitte. Jeder Sprung vervielfacht die Abweichung um denselben Faktor, etwa 10 bei h = 1,5 m. Zehnmal besser zu zielen bringt also nur einen Sprung mehr.",
  "chaos.bounces.question":
    "Wie genau musst du für 12 Sprünge zielen? Hilft eine geringere Fallhöhe?",
  "cradle.title": "Kugelstoßpendel",
  "cradle.text":
    "Beim elastischen Stoß tauschen gleiche Kugeln ihre Geschwindigkeiten. So läuft der Stoß von Kugel zu Kugel, und es fliegen so viele weg, wie ankamen, gleich schnell. Hier ersetzen die zwei Wände die Fäden und schicken die Kugeln zurück.",
  "cradle.question":
    "Lenke drei der fünf Kugeln aus. Wie können drei wegfliegen? Nimm dann eine Kugel von 2 kg: Wirkt sie wie zwei?",
  "stackedDrop.title": "Ball auf Ball",
  "stackedDrop.text":
    "Beide Bälle fallen die Höhe h und erreichen die Geschwindigkeit v. Der schwere prallt zuerst ab und trifft den leichten frontal, mit 2v relativ. Bei ε = 1 fliegt ein sehr leichter Ball mit fast 3v nach oben, fast neunmal so hoch, wie er fiel.",
  "stackedDrop.question":
    "Bei welchem Massenverhältnis bleibt der untere Ball am Boden liegen? Wie hoch fliegt dann der andere?",
  "pi.title": "π zählen",
  "pi.text":
    "Eine schwere Scheibe treibt eine von 1 kg gegen eine Wand, ohne Energieverlust. Zähle alle Stöße. Hat die schwere 1 kg, sind es 3; bei 100 kg 31; bei 10 000 kg 314. Jeder Faktor 100 liefert eine weitere Ziffer von π.",
  "pi.question": "Gib 400 kg ein. Wie viele Stöße erwartest du?",
  "gas.title": "Ein Gas",
  "gas.text":
    "Alle Scheiben starten gleich schnell. Wenige Stöße je Scheibe genügen, und die Geschwindigkeiten folgen Maxwells Kurve. Das Trommeln auf die Wände ist der Druck. Er übertrifft den des idealen Gases, weil die Scheiben Platz brauchen.",
  "gas.question": "Verdopple kT, dann φ. Was verdoppelt den Druck, und was bewirkt mehr?",
  "brownian.title": "Brownsche Bewegung",
  "brownian.text":
    "Ein schweres Korn ruht anfangs zwischen leichten Molekülen. Ihre Stöße heben sich nie ganz auf, also irrt es umher. Es ist langsamer als sie und hat im Mittel doch dieselbe kinetische Energie, kT. Im Mikroskop sähest du nur das Korn.",
  "brownian.question":
    "Mache das Korn viermal so schwer. Was wird aus seiner mittleren Energie, was aus seiner Geschwindigkeit?",
  "galton.title": "Galtonbrett",
  "galton.text":
    "Jeder Stift lenkt eine Kugel ein wenig nach links oder rechts. Niemand kann den Weg einer Kugel vorhersagen, doch die vielen Stöße heben sich meist auf: Die mittleren Fächer füllen sich am stärksten, die äußeren am wenigsten, in der Glockenform der Normalverteilung.",
  "galton.question": "Vergleiche 3 Stiftreihen mit 12. Ist die Glocke viermal so breit?",
};
