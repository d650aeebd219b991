// Model-translated from the English catalogue.
import type { firstLessons as english } from "../en/first-lessons.ts";

export const firstLessons: typeof english = {
  "twoSpheres.title": "Zwei Kugeln",
  "twoSpheres.text":
    "Glatte Kugeln drücken nur entlang der Mittelpunktslinie n aufeinander. Entlang der Tangente t behält jede ihre Geschwindigkeit. Der Impuls bleibt immer erhalten, die kinetische Energie nur bei ε = 1.",
  "twoSpheres.question": "Senke ε auf 0. Warum sind v_1 und v_2 immer noch verschieden?",
  "billiards.title": "Billard",
  "billiards.rightAngle.title": "Der rechte Winkel",
  "billiards.rightAngle.text":
    "Eine Kugel trifft eine gleiche, ruhende Kugel. Bei ε = 1 gibt sie ihre ganze Geschwindigkeit entlang n ab und behält die entlang t. Deshalb laufen beide im rechten Winkel auseinander, wie schräg der Stoß auch ist.",
  "billiards.rightAngle.question":
    "Wird der Winkel größer oder kleiner, wenn Kugel 2 schwerer ist? Und wenn ε unter 1 liegt?",
  "billiards.break.title": "Der Anstoß",
  "billiards.break.text":
    "Der Schlag läuft in einem Augenblick durch die sich berührenden Kugeln. Bis eine die Bande trifft, tragen alle sechzehn zusammen genau den Impuls des Spielballs. Bei ε = 1 behalten sie seine Energie für immer, denn dieses Tuch hat keine Reibung.",
  "billiards.break.question":
    "Ziele genau auf 0°. Welche Symmetrie erwartest du, und übersteht sie 0,05°?",
  "fixedCircle.title": "Ball auf festem Kreis",
  "fixedCircle.bounce.title": "Abprallen",
  "fixedCircle.bounce.text":
    "Der Ball prallt ab wie von der Tangente: Bei ε = 1 geht er mit dem Winkel und dem Tempo v, mit denen er kam. Nach dem ersten, senkrechten Fall ist seine Geschwindigkeit also v (sin 2θ; −cos 2θ). Dabei ist θ der Winkel der Mittelpunktslinie über der Waagerechten, und y zeigt nach oben.",
  "fixedCircle.bounce.question": "Wo musst du den Ball loslassen, damit er waagerecht wegfliegt?",
  "fixedCircle.slide.title": "Abgleiten",
  "fixedCircle.slide.text":
    "Auf dem Kreis losgelassen, gleitet der Ball immer schneller. Der Kreis kann drücken, aber nie ziehen. Darum hebt der Ball ab, sobald die Schwerkraft seine Bahn nicht mehr genug krümmen kann. Das geschieht bei zwei Dritteln seiner Starthöhe über dem Mittelpunkt: sin θ = ⅔ sin θ_0, die gestrichelte Linie.",
  "fixedCircle.slide.question":
    "Würde der Ball auf dem Mond, bei g = 1,62 m/s², unter einem anderen Winkel abheben?",
  "billiards.angle": "Winkel zwischen v_1 und v_2: {angle}°",
  "fixedCircle.formula": "v (sin 2θ; −cos 2θ) = {result}",
  "fixedCircle.formulaFails": "Die 2θ-Formel gilt nur bei senkrechter Ankunft und ε = 1.",
};
