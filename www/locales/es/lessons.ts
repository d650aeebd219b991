// Model-translated from the English catalogue.
import type { lessons as english } from "../en/lessons.ts";

export const lessons: typeof english = {
  "slider.count": "Discos",
  "slider.balls": "Bolas",
  "slider.molecules": "Moléculas",
  "slider.temperature": "Temperatura",
  "slider.packing": "Ocupación",
  "slider.gap": "Separación",
  "slider.pulled": "Bolas lanzadas",
  "slider.rows": "Filas de clavos",
  "headOn.title": "Choque frontal",
  "headOn.text":
    "Los discos se separan con ε veces la rapidez con que se acercaban. Con ε = 1 conservan toda su energía cinética; con ε = 0 siguen juntos y pierden el máximo. Sea cual sea ε, el momento total no cambia.",
  "headOn.question": "Pon ε en 0. ¿Con qué u_2 pierden los discos toda su energía?",
  "headOn.readout": "Se acercan a {approach} m/s, se separan a {parting} m/s y pierden {lost} J.",
  "chaos.title": "Caos",
  "chaos.fan.title": "Casi juntas",
  "chaos.fan.text":
    "No es una bola, sino 240, soltadas a una distancia d entre sí. Se atraviesan unas a otras. Cada rebote en el círculo multiplica sus diferencias, así que las distancias crecen exponencialmente, casi en línea recta en esta gráfica, hasta que las bolas llenan la caja.",
  "chaos.fan.question": "Haz d mil veces menor. ¿Siguen juntas las bolas mil veces más tiempo?",
  "chaos.bounces.title": "Contar rebotes",
  "chaos.bounces.text":
    "¿Cuánto aguanta una bola arriba? Estas 240 caen entre 1 m y una cienmillonésima de metro del centro. Cada rebote multiplica la desviación por el mismo factor, cerca de 10 si h = 1,5 m. Apuntar diez veces mejor da solo un rebote más.",
  "chaos.bounces.question":
    "¿Con qué precisión hay que apuntar para 12 rebotes? ¿Ayuda soltarla desde más abajo?",
  "cradle.title": "Péndulo de Newton",
  "cradle.text":
    "En un choque elástico, dos bolas iguales intercambian sus velocidades. Así el golpe recorre la fila de bola en bola, y salen tantas como llegaron, con la misma rapidez. Aquí las dos paredes hacen de hilos y devuelven las bolas.",
  "cradle.question":
    "Lanza tres de las cinco bolas. ¿Cómo pueden salir tres? Prueba luego una sola de 2 kg: ¿actúa como dos?",
  "stackedDrop.title": "Una bola ligera sobre una pesada",
  "stackedDrop.text":
    "Las dos bolas caen una altura h y alcanzan una rapidez v. La pesada rebota primero y choca de frente con la ligera, acercándose a 2v. Con ε = 1, una bola muy ligera sale a casi 3v y sube casi nueve veces lo que cayó.",
  "stackedDrop.question":
    "¿Qué razón entre las masas deja la bola de abajo quieta en el suelo? ¿Cuánto sube entonces la otra?",
  "pi.title": "Contar π",
  "pi.text":
    "Un disco pesado empuja otro de 1 kg contra una pared, sin perder energía. Cuenta todos los choques. Si el pesado tiene 1 kg, hay 3; con 100 kg, 31; con 10 000 kg, 314. Cada factor de 100 da una cifra más de π.",
  "pi.question": "Escribe 400 kg. ¿Cuántos choques esperas?",
  "gas.title": "Un gas",
  "gas.text":
    "Todos los discos parten con la misma rapidez. Bastan unos pocos choques de cada uno para llegar a la curva de Maxwell. El golpeteo en las paredes es la presión. Supera la del gas ideal, porque los discos ocupan sitio.",
  "gas.question": "Duplica kT y luego φ. ¿Cuál duplica la presión y cuál hace más?",
  "brownian.title": "Movimiento browniano",
  "brownian.text":
    "Un grano pesado parte del reposo entre moléculas ligeras. Sus golpes nunca se compensan del todo, así que deambula. Es más lento que ellas, pero en promedio tiene la misma energía cinética, kT. Al microscopio solo verías el grano.",
  "brownian.question":
    "Haz el grano cuatro veces más pesado. ¿Qué pasa con su energía media? ¿Y con su rapidez?",
  "galton.title": "Tablero de Galton",
  "galton.text":
    "Cada clavo desvía la bola un poco a la izquierda o a la derecha. Nadie puede prever el camino de una bola, pero los muchos golpes casi se compensan: las casillas centrales se llenan más y las de fuera menos, con la forma de campana de la distribución normal.",
  "galton.question": "Compara 3 filas de clavos con 12. ¿Es la campana cuatro veces más ancha?",
};
