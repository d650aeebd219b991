export const shipped = {
  "shipped.line": "Impuls auf einer Geraden",
  "shipped.line.0":
    "Ein Wagen der Masse {m1} fährt mit {u1} auf einen ruhenden Wagen der Masse {m2}. Sie kuppeln und fahren gemeinsam weiter.\nWie schnell sind sie danach?\nWie viel kinetische Energie geht verloren?\nWas bleibt bei diesem Stoß erhalten?;Die kinetische Energie, aber nicht der Impuls;Der Impuls, aber nicht die kinetische Energie;Beides",
  "shipped.line.1":
    "Kugel 1 der Masse {m1} hat die Geschwindigkeit {u1}. Sie trifft zentral auf Kugel 2 mit der Masse {m2} und der Geschwindigkeit {u2}. Die Stoßzahl ist {e}. Nach rechts ist positiv.\nBestimme die Geschwindigkeit von Kugel 1 danach.\nBestimme den Betrag des Kraftstoßes zwischen den Kugeln.",
  "shipped.line.2":
    "Zwei Wagen der Massen {m1} und {m2} ruhen mit einer gespannten Feder dazwischen. Sie wird gelöst, und der erste fährt mit der Geschwindigkeit {v1x@1} davon.\nBestimme die Geschwindigkeit des zweiten.\nWie viel Energie steckte in der Feder?",
  "shipped.line.3":
    "Ein Ball der Masse {m1} trifft mit der Geschwindigkeit {u1} auf eine Wand und kommt mit {v1x@1} zurück.\nBestimme die Stoßzahl.\nBestimme die Impulsänderung des Balls, mit Vorzeichen.",
  "shipped.plane": "Stöße in der Ebene",
  "shipped.plane.0":
    "Ein glatter Puck mit der Masse {m1} und dem Radius {R1} gleitet mit {u1} entlang der x-Achse. Er trifft einen ruhenden Puck mit der Masse {m2} und dem Radius {R2}, dessen Mitte {y2} über dieser Achse liegt. Der Stoß ist elastisch.\nWie schnell ist der zweite Puck danach?\nUnter welchem Winkel zur x-Achse läuft er davon?\nWelchen Winkel hätten die beiden Bahnen danach bei gleichen Massen?;45°;Das hinge vom Tempo ab;90°",
  "shipped.plane.1":
    "Eine Kugel der Masse {m1} gleitet mit {u1} unter {angle1} zur x-Achse über einen Tisch. Sie trifft eine glatte Bande, die auf dieser Achse liegt. Die Stoßzahl ist {eWalls}.\nBestimme ihr Tempo danach.\nBestimme den Winkel zwischen ihrer neuen Bahn und der Bande.\nBestimme den Betrag des Kraftstoßes der Bande.",
  "shipped.plane.2":
    "Eine glatte Scheibe mit der Masse {m1} und dem Radius {R1} bewegt sich mit {u1} entlang der x-Achse. Sie trifft eine ruhende Scheibe mit der Masse {m2} und dem Radius {R2}, deren Mitte {y2} über dieser Achse liegt. Die Stoßzahl ist {e}.\nBestimme das Tempo der ersten Scheibe danach.\nWie viel kinetische Energie geht verloren?",
  "shipped.mystery": "Die unbekannte Masse",
  "shipped.mystery.0":
    "Scheibe 1 hat die Masse {m1}. Niemand hat Scheibe 2 gewogen, und ihre Größe verrät nichts. Das Experiment liefert beide Geschwindigkeiten vor und nach dem Stoß.\nBestimme die Masse von Scheibe 2.",
  "shipped.mystery.1":
    "Scheibe 1 hat die Masse {m1}. Diesmal bewegen sich beide Scheiben, und der Stoß ist nicht elastisch.\nBestimme die Masse von Scheibe 2.\nBestimme die Stoßzahl.\nWarum findest du die Masse, ohne zu wissen, wie elastisch der Stoß ist?;Der Impuls bleibt bei jedem Stoß erhalten;Die kinetische Energie bleibt bei jedem Stoß erhalten;Beide Scheiben ändern ihr Tempo um denselben Betrag",
  "shipped.mystery.2":
    "Scheibe 1 der Masse {m1} trifft die unbekannte Scheibe schräg. Der Impuls bleibt entlang x und entlang y erhalten, also genügt eine Richtung.\nBestimme die Masse von Scheibe 2.",
};
