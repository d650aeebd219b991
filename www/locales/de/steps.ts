// Model-translated from the English catalogue.
import type { StepTexts } from "../en/steps.ts";

export const steps: StepTexts = {
  "head-on": [
    ["Weitergeben", "[p|Impuls] ist Masse mal Geschwindigkeit, mit Vorzeichen für die Richtung. Was [1|Kugel 1] verliert, gewinnt [2|Kugel 2].", "Sage den Gesamtimpuls nach dem Stoß für m_1 = 1 kg und m_2 = 3 kg voraus. Probiere es dann aus.", "1 × 2 + 3 × (−0,5) = 0,5, vorher wie nachher. Die Kugeln drücken gleich stark und gleich lang aufeinander."],
    ["Glatte Übergabe", "Beim elastischen Stoß bleibt auch die kinetische Energie erhalten. Eine leichte Kugel prallt von einer schweren ab, eine schwere läuft weiter.", "[2|Kugel 2] ruht. Bei welchem m_2 bleibt [1|Kugel 1] stehen?", "Nur eine gleiche Masse kann den ganzen Impuls und die ganze Energie übernehmen. Gleiche Kugeln tauschen ihre Geschwindigkeiten."],
    ["Die Stoßzahl", "Die Kugeln [v|trennen sich] mit dem ε-Fachen des Tempos, mit dem sie [u|sich treffen]. Stahl hat ein ε nahe 1, Knete nahe 0.", "Bei welchem ε trennen sie sich mit 1 m/s?", "Sie treffen sich mit 2 + 0,5 = 2,5 m/s, und 1 / 2,5 = 0,4. Dieses Gesetz und der Impuls legen beide Geschwindigkeiten fest."],
    ["Was verloren geht", "Unter ε = 1 wird kinetische Energie zu Wärme und Schall. Der Verlust ist proportional zu 1 − ε².", "Bei ε = 0 verlieren die Kugeln 2,08 J. Sage den Verlust bei ε = 0,5 voraus.", "1 − 0,5² = ¾, und ¾ von 2,08 J sind 1,56 J. Impuls geht gar nicht verloren."],
  ],
  sticking: [
    ["Aus zwei wird eins", "Kugeln, die haften, laufen als ein Körper weiter, mit ihrer ganzen Masse und ihrem ganzen [p|Impuls].", "Sage ihre gemeinsame Geschwindigkeit für m_2 = 4 kg voraus.", "2 kg × 3 m/s werden nun von 6 kg getragen: v = 6 / 6 = 1 m/s."],
    ["Der größte Verlust", "Kein Stoß verliert mehr kinetische Energie als dieser. Es bleibt nur so viel, wie der [p|Impuls] verlangt.", "Bei welchem u_2 geht die ganze Energie verloren?", "2 × 3 + 3 × (−2) = 0. Ohne Impuls kann das Paar stehen bleiben."],
    ["Außermittig", "[1|Scheibe 1] trifft nun um b versetzt, und das Paar dreht sich im Flug. Achte auf seinen Schwerpunkt.", "Vergrößere b. Wie bewegt sich der Schwerpunkt?", "Seine Geschwindigkeit ist Gesamtimpuls durch Gesamtmasse, und keine äußere Kraft ändert eines davon.", "Langsamer", "Gleich", "Schneller"],
    ["Drehimpuls", "Die Drehung ist kein Zufall. Um den Schwerpunkt bringen die Scheiben einen Drehimpuls proportional zu b mit, und behalten ihn.", "Bei b = 0,35 m dreht sich das Paar mit 0,5 rad/s. Welches b gibt 1 rad/s?", "Der doppelte Drehimpuls dreht denselben Körper doppelt so schnell. In der Drehung steckt Energie, also geht weniger verloren."],
  ],
  recoil: [
    ["Aus der Ruhe", "Eine Feder sprengt die Kugeln auseinander. Ihr [p|Impuls] war null und bleibt null, also bekommen sie gleiche, entgegengesetzte Anteile.", "Bei welchem m_1 hat [1|Kugel 1] ein Fünftel des Tempos von [2|Kugel 2]?", "m_1 v_1 = −m_2 v_2: Die fünffache Masse hat ein Fünftel des Tempos, bei jeder Energie."],
    ["Und die Energie?", "Die kinetische Energie ist p² / 2m. Bei gleichem [p|Impuls] bekommt die leichtere Kugel mehr.", "Die Feder gibt 6 J. Sage den Anteil von [2|Kugel 2] für m_1 = 9 kg voraus.", "Die Anteile verhalten sich wie 1 zu 9. Darum verletzt das Geschoss, und das Gewehr stößt nur."],
    ["Ein Geschoss platzt", "Ein Geschoss zerbricht im höchsten Punkt in gleiche Hälften. Ganz würde es der gestrichelten Linie folgen und bei 8 m landen.", "Mit 16 J landet [1|Hälfte 1] bei 3,8 m. Sage voraus, wo [2|Hälfte 2] landet.", "Innere Kräfte bringen den Schwerpunkt nicht von seiner Bahn ab. Er landet bei 8 m, mitten zwischen den Hälften."],
  ],
  impulse: [
    ["Kraft mal Zeit", "Die Wand drückt kurz auf die Kugel. Die [p|Fläche] unter der Kraft über der Zeit ist der Kraftstoß, und gleich der Änderung des Impulses.", "Sage den Kraftstoß voraus, der 5 kg mit 2 m/s anhält.", "Er muss 5 × 2 = 10 kg·m/s wegnehmen, und 1 N·s ist 1 kg·m/s."],
    ["Sanfter anhalten", "Ein Polster ändert nicht den [p|Kraftstoß], der die Kugel anhält. Es verteilt ihn nur auf mehr Zeit.", "Welche Kontaktzeit senkt die mittlere Kraft auf 100 N?", "6 N·s / 100 N = 0,06 s. Airbags, Helme und gebeugte Knie gewinnen Zeit."],
    ["Prallen oder haften", "Bisher blieb die Kugel an der Wand. Um abzuprallen, muss sie angehalten und dann zurückgeworfen werden.", "Anhalten kostet 6 N·s. Sage den [p|Kraftstoß] bei ε = 1 voraus.", "Der Impuls geht von 6 auf −6 kg·m/s. Darum sollen Autos knautschen und nicht abprallen."],
  ],
  successive: [
    ["Der Reihe nach", "[1|Kugel 1] trifft [2|Kugel 2], und die trifft [3|Kugel 3]. Löse die Stöße nacheinander: Jeder beginnt mit dem Ergebnis des letzten.", "Kugel 1 kommt mit 4 m/s. Sage voraus, wie schnell Kugel 3 bei ε = 0,5 losläuft.", "Eine gleiche, ruhende Kugel bekommt (1 + ε) / 2 = ¾ des Tempos. Aus 4 m/s werden 3 und dann 2,25."],
    ["Noch ein Stoß?", "Die Massen sind 1, 2 und 4 kg. Nach zwei Stößen kommt nur dann ein dritter, wenn [1|Kugel 1] zu [2|Kugel 2] aufholt.", "Unter welchem ε gibt es einen dritten Stoß?", "Nach zweien ist v_1 = (1 − 2ε) u / 3 und v_2 = v_1 (1 + ε) / 3. Also ist v_1 genau dann größer, wenn es positiv ist."],
    ["Und eine Wand", "Zwischen den Kugeln ist ε gleich 1. Die Wand hat ihr eigenes ε und wirft [3|Kugel 3] zurück.", "Sage die Endgeschwindigkeit von [1|Kugel 1] mit Vorzeichen voraus, wenn die Wand ε = 0,5 hat.", "Gleiche Kugeln reichen die 4 m/s weiter. Die Wand macht daraus −2 m/s, die zurückgereicht werden: fünf Stöße."],
  ],
  cradle: [
    ["So viele, wie kommen", "Beim elastischen Stoß tauschen gleiche Kugeln ihre Geschwindigkeiten. So läuft ein Schlag von Kugel zu Kugel durch die Reihe.", "Lenke drei der fünf Kugeln aus. Wie viele schwingen weg?", "Jeder der drei Schläge läuft bis ans Ende. Die mittlere Kugel kommt mit der einen Gruppe und geht mit der anderen."],
    ["Eine schwere Kugel", "[1|Kugel 1] kommt mit 3 m/s. Mit 2 kg hat sie den Impuls und die Energie von zwei Kugeln. Aber sie ist nur eine.", "Sage voraus, wie schnell die letzte Kugel für m_1 = 2 kg losschwingt.", "Der erste Stoß gibt der nächsten Kugel 2 × 2 / (2 + 1) = 4/3 des Tempos, und das wird weitergereicht."],
    ["Kugeln aus Knete", "[1|Kugel 1] kommt wieder mit 3 m/s. Bei ε = 0 prallt nichts ab.", "Sage voraus, wie schnell die letzte Kugel bei ε = 0 losschwingt.", "Alle fünf schwingen zusammen und teilen sich den Impuls von einer: 3 / 5 = 0,6 m/s."],
  ],
  "stacked-drop": [
    ["Ein bewegter Boden", "Beide Bälle fallen um die Höhe h und erreichen das Tempo u. Der [1|untere] prallt zuerst ab und trifft den [2|oberen] frontal.", "Mache m_2 so klein wie möglich. Wie hoch kann der obere Ball steigen?", "Sie treffen und trennen sich mit 2u, während der schwere mit u steigt. Das dreifache Tempo gibt die neunfache Höhe."],
    ["Die ganze Energie", "Der [2|obere Ball] von 0,1 kg bekommt seine zusätzliche Energie vom [1|unteren].", "Bei welchem m_1 bleibt der untere Ball am Boden liegen?", "Bei 3 zu 1 nimmt der obere den ganzen Impuls, 3mu − mu, und geht mit 2u. Er steigt auf 4h."],
  ],
  pi: [
    ["Zähle die Klicks", "Eine [2|schwere Kugel] treibt [1|eine von 1 kg] gegen eine Wand, ohne Verlust an Energie. Zähle jeden Stoß.", "Mit m_2 = 1 kg sind es 3, mit 100 kg 31. Wie viele mit 10 000 kg?", "Jeder Faktor 100 gibt eine weitere Ziffer von π."],
    ["Warum ein Kreis?", "Die konstante Energie hält den Punkt auf einem Kreis. Jeder Stoß geht um denselben Bogen weiter, etwa 2 / √m_2, bis er herum ist.", "Sage die Anzahl für m_2 = 400 kg voraus. Tippe diese Masse zur Probe ein.", "Der ganze Kreis, 2π, fasst etwa π √400 = 62,8 solche Bögen, also passen 62."],
  ],
  "two-spheres": [
    ["In der Ebene", "[p|Impuls] ist ein Vektor. Sein x-Anteil und sein y-Anteil sind [u|vorher] und [v|nachher] gleich.", "Sage den x-Anteil der Summe für m_1 = 1,3 kg und m_2 = 2 kg voraus.", "1,3 × 1 + 2 × (−1,4) = −1,5, vorher wie nachher, bei jedem ε."],
    ["Entlang der Tangente", "Zerlege jede Geschwindigkeit entlang der Mittelpunktslinie [n|n] und der Tangente [n|t]. Die Kugeln sind glatt.", "Wodurch weicht v_1t von u_1t ab?", "Glatte Kugeln drücken nur entlang n. Ohne Kraft entlang t behält jede diesen Anteil ihrer Geschwindigkeit.", "Kleineres ε", "Größeres m_2", "Keins von beiden"],
    ["Entlang der Normalen", "Entlang [n|n] ist es ein gerader Stoß: Der Impuls bleibt, und die Kugeln [v|trennen sich] mit dem ε-Fachen des Tempos, mit dem sie [u|sich treffen].", "Sage v_1n bei ε = 0 voraus. Die Massen sind 1,3 kg und 1 kg.", "Beide bekommen (1,3 u_1n + u_2n) / 2,3. Entlang t gleiten sie weiter auseinander, sie haften also nicht."],
    ["Voll oder streifend", "Nur die Annäherung entlang [n|n] kann Energie verlieren. Hier ist ε gleich 0, und φ ist die Richtung von n.", "Bei welchem φ geht die meiste Energie verloren?", "Die Kugeln nähern sich entlang der x-Achse, also liegt bei 0° dieses ganze Tempo entlang n. Bei 90° streifen sie sich nur."],
  ],
  billiards: [
    ["Der rechte Winkel", "[1|Kugel 1] trifft die ruhende [2|Kugel 2]. Die kann nur entlang der Mittelpunktslinie [n|n] loslaufen.", "Sage den Winkel zwischen ihren Bahnen bei φ = 70° voraus.", "Gleiche elastische Kugeln tauschen ihre Anteile entlang n. Kugel 1 bleibt nur ihr Anteil entlang t, wie schräg der Stoß auch ist."],
    ["Dünn getroffen", "[2|Kugel 2] übernimmt den Anteil der [u|Anfangsgeschwindigkeit] entlang [n|n]. Je dünner der Treffer, desto kleiner ist er.", "Bei welchem φ bekommt Kugel 2 die Hälfte der 2,5 m/s?", "Sie bekommt u cos φ, und cos 60° = ½."],
    ["Ungleiche Kugeln", "Der rechte Winkel braucht gleiche Massen und ε = 1. Physiker haben damit Teilchen an ihren Spuren erkannt.", "Was öffnet den Winkel über 90°?", "Von einer schwereren Kugel prallt Kugel 1 entlang n zurück. Bei kleinerem ε läuft sie nach, und der Winkel wird enger.", "Größeres m_2", "Kleineres ε", "Beides"],
    ["Der Anstoß", "Addiere den [p|Impuls] aller sechzehn Kugeln. Nur eine äußere Kraft kann die Summe ändern.", "Achte auf das Diagramm. Was lässt die Summe springen?", "Die Kugeln reichen den Impuls nur weiter. Banden und Taschen nehmen ihn auf einen Schlag, das Tuch nach und nach.", "Kugel auf Kugel", "Banden und Taschen", "Beides"],
  ],
  crash: [
    ["An der Kreuzung", "[1|Auto 1] mit 1000 kg fährt nach Osten, [2|Auto 2] mit 1500 kg nach Norden. Sie verkeilen sich und rutschen entlang ihres [p|Gesamtimpulses].", "Auto 1 trifft mit 15 m/s. Bei welchem u_2 rutscht das Wrack unter 45°?", "Die beiden Impulse müssen gleich sein: 1000 × 15 = 1500 × 10."],
    ["Die Spur lesen", "Die Straße bremst das Wrack mit a = 6 m/s². Eine Spur der Länge s verrät also sein Tempo direkt nach dem Stoß: v² = 2as.", "Die Spur ist 12 m lang. Wie schnell war das Wrack anfangs?", "v = √(2 × 6 × 12) = 12 m/s, in jeder Richtung."],
    ["Wer war zu schnell?", "Die Polizei findet das Wrack am [u|Ring]: 12 m entfernt, 37° nördlich von Ost. Es begann mit 12 m/s und hat 2500 kg.", "Wie schnell war [1|Auto 1]? Rechne es aus, und stelle den Unfall nach.", "Der ganze Impuls nach Osten war seiner: 2500 × 12 cos 37° / 1000 = 24 m/s, also 86 km/h."],
    ["Der andere Fahrer", "Der Fahrer von [2|Auto 2] will die erlaubten 50 km/h eingehalten haben, also 13,9 m/s.", "Wie schnell war Auto 2?", "Nach Norden gilt 2500 × 12 sin 37° / 1500 = 12 m/s, also 43 km/h. Für den Aufprall stimmt es."],
  ],
  "ballistic-pendulum": [
    ["Der Stoß", "Ein [1|Geschoss] von 50 g bleibt in einem [2|Klotz] stecken. Das ist vorbei, ehe der Faden zur Seite ziehen kann, also bleibt der [p|Impuls] erhalten.", "Das Geschoss fliegt mit 60 m/s. Sage das Tempo direkt nach dem Stoß für m_2 = 1,95 kg voraus.", "0,05 × 60 / 2 = 1,5 m/s. Erst danach nimmt der Faden den Impuls weg."],
    ["Und die Energie?", "Der Stoß erhält den [p|Impuls], aber nicht die Energie. Die Schwingung erhält die Energie, aber nicht den Impuls.", "Sage voraus, welcher Anteil der Energie für m_2 = 1,95 kg nach dem Stoß bleibt.", "Es ist der Anteil des Geschosses an der Masse, 0,05 / 2, bei jedem Tempo. Der Rest erwärmt den Klotz."],
    ["Ein Tempo messen", "Rechne rückwärts. Die Steighöhe h gibt das Tempo nach dem Stoß, √(2gh). Der [p|Impuls] gibt dann das des Geschosses.", "Klotz und Geschoss, zusammen 1 kg, steigen um 0,2 m. Wie schnell war das Geschoss?", "√(2 × 9,81 × 0,2) = 1,98 m/s, und das Geschoss war 1 / 0,05 = 20-mal so schnell."],
  ],
  "fixed-circle": [
    ["Der doppelte Winkel", "Der Ball prallt ab wie von der Tangente. Liegt [n|n] um θ über der Waagerechten, wird elastisch aus einem [u|Fall mit dem Tempo u] dann [v|u (sin 2θ; −cos 2θ)].", "Bei welchem x muss er fallen, um waagerecht nach rechts wegzufliegen?", "cos 2θ = 0 bei θ = 45°. Die Mittelpunkte sind dann 1,6 m entfernt, also ist x = 1,6 cos 45°, aus jeder Höhe."],
    ["Ein matter Abprall", "Nun ist θ gleich 60°. Der Anteil der Geschwindigkeit entlang [n|t] bleibt. Der entlang [n|n] kehrt um und wird mit ε multipliziert.", "Bei welchem ε fliegt der Ball waagerecht weg?", "Senkrecht muss ε u sin²θ gerade u cos²θ aufheben. Also ist ε = 1 / tan² 60° = ⅓."],
    ["Abgleiten", "Der Kreis kann drücken, aber nie ziehen. Der Ball [v|hebt ab], sobald die Schwerkraft seine Bahn nicht genug krümmt, in der [n|Theorie] bei sin θ = ⅔ sin θ_0.", "Wo würde er auf dem Mond abheben, bei g = 1,62 m/s²?", "Weniger Schwerkraft krümmt die Bahn weniger, aber der Ball ist auch langsamer, und g kürzt sich.", "Weiter oben", "An derselben Stelle", "Weiter unten"],
  ],
  superball: [
    ["Reibung gibt Drall", "Ein Ball wird unter einen Tisch geworfen, so fest, dass die Schwerkraft nicht zählt. Bei jedem Abprall tauscht die Reibung Tempo gegen Drall.", "Erhöhe μ. Wie klein kann v_x nach dem ersten Abprall werden?", "Die Reibung endet, sobald der Ball auf dem Boden rollt. Bei einer Vollkugel ist das bei 5/7 des Tempos."],
    ["Federnder Griff", "Gummi haftet, dehnt sich seitlich und federt zurück. Bei β = 1 verdoppelt das den Kraftstoß entlang des Bodens.", "Bei β = 0 nimmt der erste Abprall 1 m/s von v_x. Sage v_x danach bei β = 1 voraus.", "Er nimmt doppelt so viel: 3,5 − 2 = 1,5 m/s. Der Ball dreht sich nun schneller als beim Rollen."],
    ["Er kommt zurück", "Der Boden gibt dem Ball Vorwärtsdrall. Der Tisch berührt seine andere Seite, wo dieser Drall umgekehrt wirkt.", "Welcher Abprall lässt den Ball umkehren?", "Die Oberseite des Balls läuft schnell nach vorn, also drückt der Tisch ihn zurück. Ohne Reibung läuft er durch.", "Der erste", "Der zweite", "Der dritte"],
  ],
  rolling: [
    ["Das Rennen", "Beim Rollen teilt sich die Energie auf Bewegung und Drehung auf. Der [1|Reifen] hat seine ganze Masse am Rand und steckt am meisten in die Drehung.", "Das sind die Zeiten für 4 m. Womit schlägt der Reifen die [3|Kugel]?", "Masse und Radius kürzen sich: a = g sin θ / (1 + k). Nur die Form zählt, mit k = 1, ½ und ⅖.", "Mehr Masse", "Kleinerer Radius", "Keins von beiden"],
    ["Auf Eis", "Es ist die Reibung, die sie dreht und die sie zurückhält.", "Wer gewinnt bei μ = 0?", "Nichts dreht sich, also gleiten alle drei mit g sin θ, schneller als jeder beim Rollen.", "Der Reifen", "Die Kugel", "Gleichstand"],
    ["Gleiten, dann rollen", "Auf der Kegelbahn bremst die Reibung die [1|Mitte] der Kugel und treibt ihren [2|Rand] an, bis beide gleich sind und sie rollt.", "Sie startet mit 3,5 m/s. Sage ihr Endtempo bei doppelter Reibung voraus, μ = 0,4.", "Immer 5/7 des Anfangs. Die Reibung wirkt am Boden, also ändert sie den Drehimpuls um einen Punkt dort nicht."],
    ["Rückwärtsdrall", "Nun startet die Kugel mit 2 m/s, und ihr [2|Rand] dreht sich rückwärts. Am Ende rollt sie mit (5u − 2ωR) / 7.", "Bei welchem Rückwärtsdrall bleibt sie stehen?", "5 × 2 = 2 × 5: Sie hat keinen Drehimpuls um den Boden. Mit mehr Drall kommt sie zurück."],
  ],
  gas: [
    ["Maxwells Kurve", "Alle Scheiben starten mit demselben Tempo. Wenige Stöße verteilen sie auf Maxwells Kurve, von blau und langsam bis rot und schnell.", "Welcher Anteil der Scheiben ist am Ende langsamer als am Anfang?", "Wenige schnelle Scheiben haben viel von der Energie, also sind die meisten langsamer: 1 − 1/e in zwei Dimensionen."],
    ["Wärme und Druck", "Druck ist der [p|Impuls], den die Scheiben pro Sekunde und Meter an die Wände bringen. Die Temperatur kT ist ihre mittlere Energie.", "Lass es laufen, und heize dann einmal. Um welchen Faktor wächst der Druck?", "Die Scheiben sind √2-mal so schnell, also treffen sie √2-mal so hart und √2-mal so oft."],
    ["Ein dichtes Gas", "Ein ideales Gas hat auf der halben Fläche den doppelten Druck. Aber echte Scheiben brauchen selbst Platz.", "Verdopple φ von 0,1 auf 0,2. Was macht der Druck?", "Er wächst etwa auf das 2,5-Fache, denn der freie Platz schrumpft um mehr als die Hälfte.", "Weniger als doppelt", "Doppelt", "Mehr als doppelt"],
    ["Eine Atmosphäre", "Unter Schwerkraft wird ein Gas nach oben dünner, um den Faktor e je kT / mg an Höhe. Das ist die barometrische Höhenformel.", "Die Scheiben haben 1 kg, und kT ist 4 J. Sage ihre mittlere Höhe bei g = 2 m/s² voraus.", "Sie ist kT / mg. Für Luft auf der Erde sind das etwa 8 km."],
  ],
  piston: [
    ["Langsam verdichten", "Von einem bewegten Kolben prallt eine Scheibe mit anderem Tempo ab. Ein langsamer Hub folgt der Adiabate: In zwei Dimensionen ist kT mal Fläche konstant.", "kT beginnt bei 1 J. Wie groß ist es bei der halben Fläche?", "Halbe Fläche, doppelte Temperatur. Es kam keine Wärme hinein: Alles war die Arbeit des Kolbens."],
    ["Schnell verdichten", "Die Scheiben haben etwa 7 m/s. Ein so schneller Kolben staut sie vor sich auf.", "Drücke mit 10 m/s. Wie endet das Gas, verglichen mit dem langsamen Hub?", "Der Stau drückt stärker zurück, also kostet derselbe Hub mehr Arbeit. Der Rückweg gibt nicht alles wieder.", "Kälter", "Gleich", "Heißer"],
    ["Ausdehnen", "Eine Scheibe, die einen weichenden Kolben trifft, kommt langsamer zurück. Ein Gas, das sich ausdehnt, leistet also Arbeit und kühlt ab.", "Ein langsamer Hub senkt kT von 1 J auf 0,5 J. Sage das letzte kT bei 20 m/s voraus.", "Kaum eine Scheibe holt den Kolben ein. Das Gas leistet keine Arbeit und behält seine Temperatur."],
  ],
  mixing: [
    ["Eine Temperatur", "Die Wand zwischen [1|Gas 1] und [2|Gas 2] wurde eben entfernt. Stöße verteilen die Energie, bis beide dieselbe Temperatur haben.", "Gas 1 beginnt bei kT = 1 J. Sage voraus, wo beide enden, wenn Gas 2 bei 5 J beginnt.", "Beide haben gleich viele Scheiben, und keine Energie geht verloren, also treffen sie sich beim Mittelwert."],
    ["Schwer und leicht", "Dieselbe Temperatur heißt dieselbe mittlere Energie für jede Scheibe, nicht dasselbe Tempo.", "Setze m_2 auf 4 kg, das Vierfache von m_1. Sage das Verhältnis der mittleren Tempi voraus, v_2 / v_1.", "Damit ½mv² gleich ist, braucht die vierfache Masse das halbe Tempo."],
    ["Die Zeit läuft zurück", "Die Stoßgesetze gelten rückwärts genauso. Zur Zeit t wird jede Geschwindigkeit umgekehrt.", "Kehre bei 3 s um. Welcher Anteil der Scheiben ist bei 6 s auf der eigenen Seite?", "Jede Scheibe läuft ihre Bahn zurück, und die Gase entmischen sich. Kein Bewegungsgesetz verbietet das."],
    ["Der Zeitpfeil", "Zum Entmischen muss jede Geschwindigkeit genau stimmen. Dieser Rechner behält 16 Ziffern, und jeder Stoß vergrößert den Fehler.", "Kehre bei 12 s um. Was tun die Gase?", "Die Fehler sind größer geworden als die Scheiben. Fast jeder Zustand ist gemischt, also führt der kleinste Schubs zu einem.", "Sich entmischen", "Gemischt bleiben"],
  ],
  brownian: [
    ["Ein Zufallsweg", "Schwere [1|Körner] ruhen anfangs zwischen leichten [2|Molekülen]. Die Stöße heben sich nie ganz auf, also wandern die Körner. Ein Mikroskop zeigt nur sie.", "Sage die mittlere Energie eines Korns für M = 40 kg voraus. Lass es 20 s laufen.", "Bei jeder Masse bekommt ein Korn die mittlere Energie der Moleküle, kT. Das ist die Gleichverteilung."],
    ["Schwer ist langsam", "Ein [1|Korn] hat die Energie eines [2|Moleküls], aber viel mehr Masse.", "Erhöhe M von 10 kg auf 40 kg. Um welchen Faktor ändert sich das mittlere Tempo?", "½Mv² bleibt gleich, also geht v mit 1 / √M. Darum sieht man nur winzige Körner zittern."],
  ],
  galton: [
    ["Die Glocke", "Jeder Nagel lenkt eine Kugel nach links oder rechts. Keine Bahn ist vorhersehbar, aber die Stöße heben sich meist auf, also füllen sich die mittleren Fächer am meisten.", "Nimm 100 Kugeln statt 300. Was wird aus der Standardabweichung?", "Die Nägel bestimmen die Breite der Glocke. Mehr Kugeln zeichnen sie nur glatter.", "Ein Drittel", "Etwa gleich", "Das Dreifache"],
    ["Die Wurzel", "Jede Reihe gibt einen weiteren Stoß, der den letzten ebenso oft aufhebt wie verstärkt.", "Vergleiche 3 Reihen mit 12. Wie viel breiter ist die Glocke?", "Zufällige Schritte addieren sich mit der Wurzel ihrer Anzahl, und √4 = 2.", "Gar nicht", "Etwa doppelt", "Vierfach"],
  ],
  chaos: [
    ["Um Haaresbreite", "Das ist nicht ein Ball, sondern 240, im Abstand d losgelassen. Sie durchdringen einander. Jeder Abprall am Kreis vervielfacht ihre Abstände.", "Mache d tausendmal kleiner. Wie viel länger bleiben sie zusammen?", "Die Abstände wachsen exponentiell, also holen wenige Abpraller den Faktor 1000 auf. Daran leidet auch die Wettervorhersage.", "Einige Sekunden", "Zehnmal", "Tausendmal"],
    ["Abpraller zählen", "Wie lange bleibt ein Ball oben? Diese fallen 1 m bis 10⁻⁸ m neben der Mitte, und jeder Abprall vervielfacht den Versatz.", "Wie oft prallt der am besten gezielte Ball ab?", "Der Faktor ist hier etwa 10. Zehnmal besser zu zielen bringt nur einen Abprall mehr."],
    ["Aus geringerer Höhe", "Ein Abprall neigt die Bahn des Balls ein wenig. Der Flug danach macht daraus einen größeren Versatz.", "Lass aus 0,2 m fallen. Wie oft prallt der am besten gezielte Ball nun ab?", "Ein kürzerer Flug vervielfacht den Versatz weniger, etwa um 2,7. Am Ende fällt der Ball trotzdem.", "Öfter", "Gleich oft", "Seltener"],
  ],
};
