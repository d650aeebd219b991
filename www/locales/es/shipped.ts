export const shipped = {
  "shipped.line": "Momento en una recta",
  "shipped.line.0":
    "Un carrito de masa {m1} choca a {u1} con otro de masa {m2} que está en reposo. Se enganchan y siguen juntos.\n¿Con qué rapidez se mueven después?\n¿Cuánta energía cinética se pierde?\n¿Qué se conserva en este choque?;La energía cinética, pero no el momento;El momento, pero no la energía cinética;Ambos",
  "shipped.line.1":
    "La bola 1, de masa {m1}, tiene velocidad {u1}. Choca de frente con la bola 2, de masa {m2} y velocidad {u2}. El coeficiente de restitución es {e}. La derecha es positiva.\nHalla la velocidad de la bola 1 después.\nHalla el módulo del impulso entre las bolas.",
  "shipped.line.2":
    "Dos carritos, de masas {m1} y {m2}, están en reposo con un muelle comprimido entre ellos. Se suelta y el primero sale con velocidad {v1x@1}.\nHalla la velocidad del segundo.\n¿Cuánta energía guardaba el muelle?",
  "shipped.line.3":
    "Una bola de masa {m1} golpea una pared con velocidad {u1} y vuelve con velocidad {v1x@1}.\nHalla el coeficiente de restitución.\nHalla el cambio de momento de la bola, con su signo.",
  "shipped.plane": "Choques en el plano",
  "shipped.plane.0":
    "Un disco liso de masa {m1} y radio {R1} se desliza por el eje x a {u1}. Golpea un disco de masa {m2} y radio {R2}, en reposo con su centro {y2} por encima de ese eje. El choque es elástico.\n¿Con qué rapidez sale el segundo disco?\n¿Con qué ángulo respecto al eje x sale?\nSi las masas fueran iguales, ¿qué ángulo formarían después las dos trayectorias?;45°;Dependería de la rapidez;90°",
  "shipped.plane.1":
    "Una bola de masa {m1} se desliza por una mesa a {u1}, a {angle1} del eje x. Golpea una banda lisa situada sobre ese eje. El coeficiente de restitución es {eWalls}.\nHalla su rapidez después.\nHalla el ángulo entre su nueva trayectoria y la banda.\nHalla el módulo del impulso de la banda.",
  "shipped.plane.2":
    "Un disco liso de masa {m1} y radio {R1} se mueve por el eje x a {u1}. Golpea un disco de masa {m2} y radio {R2}, en reposo con su centro {y2} por encima de ese eje. El coeficiente de restitución es {e}.\nHalla la rapidez del primer disco después.\n¿Cuánta energía cinética se pierde?",
  "shipped.mystery": "La masa misteriosa",
  "shipped.mystery.0":
    "El disco 1 tiene masa {m1}. Nadie ha pesado el disco 2, y su tamaño no dice nada. El experimento da ambas velocidades antes y después del choque.\nHalla la masa del disco 2.",
  "shipped.mystery.1":
    "El disco 1 tiene masa {m1}. Esta vez se mueven ambos discos y el choque no es elástico.\nHalla la masa del disco 2.\nHalla el coeficiente de restitución.\n¿Por qué puedes hallar la masa sin saber lo elástico que es el choque?;El momento se conserva en todo choque;La energía cinética se conserva en todo choque;Ambos discos cambian su rapidez en lo mismo",
  "shipped.mystery.2":
    "El disco 1, de masa {m1}, golpea el disco desconocido de refilón. El momento se conserva en x y en y, así que sirve cualquiera.\nHalla la masa del disco 2.",
};
