// Model-translated from the English catalogue.
import type { firstLessons as english } from "../en/first-lessons.ts";

export const firstLessons: typeof english = {
  "twoSpheres.title": "Dos esferas",
  "twoSpheres.text":
    "Dos esferas lisas solo se empujan a lo largo de la línea de centros, n. Según la tangente t, cada una conserva su velocidad. El momento se conserva siempre; la energía cinética, solo si ε = 1.",
  "twoSpheres.question": "Baja ε hasta 0. ¿Por qué v_1 y v_2 siguen siendo distintas?",
  "billiards.title": "Billar",
  "billiards.rightAngle.title": "El ángulo recto",
  "billiards.rightAngle.text":
    "Una bola golpea a otra igual en reposo. Con ε = 1 le cede toda su velocidad según n y conserva toda la que tiene según t. Por eso se separan en ángulo recto, sea cual sea el corte del tiro.",
  "billiards.rightAngle.question":
    "¿El ángulo se abre o se cierra si la bola 2 pesa más? ¿Y si ε es menor que 1?",
  "billiards.break.title": "El saque",
  "billiards.break.text":
    "El golpe recorre en un instante las bolas en contacto. Hasta que una toca la banda, las dieciséis suman justo el momento que tenía la blanca. Con ε = 1 conservan su energía para siempre, pues este paño no tiene rozamiento.",
  "billiards.break.question": "Apunta exactamente a 0°. ¿Qué simetría esperas? ¿Sobrevive a 0,05°?",
  "fixedCircle.title": "Bola sobre un círculo fijo",
  "fixedCircle.bounce.title": "Rebotar",
  "fixedCircle.bounce.text":
    "La bola rebota como si diera en la tangente: con ε = 1 sale con el ángulo y la rapidez v con que llegó. Tras la primera caída, que es vertical, su velocidad es v (sen 2θ; −cos 2θ), donde θ es el ángulo de la línea de centros sobre la horizontal y el eje y apunta hacia arriba.",
  "fixedCircle.bounce.question": "¿Dónde hay que soltar la bola para que salga en horizontal?",
  "fixedCircle.slide.title": "Deslizar",
  "fixedCircle.slide.text":
    "Al soltarla sobre el círculo, la bola desliza y gana rapidez. El círculo puede empujar, pero no tirar, así que la bola se despega cuando la gravedad ya no basta para curvar su camino. Ocurre a dos tercios de su altura inicial sobre el centro: sen θ = ⅔ sen θ_0, la línea discontinua.",
  "fixedCircle.slide.question": "¿Se despegaría con otro ángulo en la Luna, donde g = 1,62 m/s²?",
  "billiards.angle": "Ángulo entre v_1 y v_2: {angle}°",
  "fixedCircle.formula": "v (sen 2θ; −cos 2θ) = {result}",
  "fixedCircle.formulaFails": "La fórmula de 2θ solo vale para una llegada vertical con ε = 1.",
};
