export const lessons = {
  "slider.count": "Discs",
  "slider.balls": "Balls",
  "slider.molecules": "Molecules",
  "slider.temperature": "Temperature",
  "slider.packing": "Area filled",
  "slider.gap": "Gap",
  "slider.pulled": "Balls pulled",
  "slider.rows": "Rows of pegs",
  "headOn.title": "Head-on",
  "headOn.text":
    "The discs part at ε times the speed at which they met. At ε = 1 they keep all their kinetic energy; at ε = 0 they go on together and lose the most. Whatever ε is, their total momentum stays the same.",
  "headOn.question": "Set ε to 0. Which u_2 makes the discs lose all of their energy?",
  "headOn.readout": "They meet at {approach} m/s, part at {parting} m/s and lose {lost} J.",
  "chaos.title": "Chaos",
  "chaos.fan.title": "A hair apart",
  "chaos.fan.text":
    "This is not one ball but 240, dropped a distance d apart. They pass through each other. Each bounce on the circle multiplies their differences, so the gaps grow exponentially, roughly a straight line on this plot, until the balls fill the box.",
  "chaos.fan.question":
    "Make d a thousand times smaller. Do the balls stay together a thousand times longer?",
  "chaos.bounces.title": "Counting bounces",
  "chaos.bounces.text":
    "How long can a ball stay on top? These 240 are dropped from 1 m to a hundred-millionth of a metre off centre. Each bounce multiplies the offset by the same factor, about 10 when h = 1.5 m. So aiming ten times better buys just one more bounce.",
  "chaos.bounces.question": "How well must you aim for 12 bounces? Does a lower drop help?",
  "cradle.title": "Newton’s cradle",
  "cradle.text":
    "In an elastic impact, equal balls swap velocities. So a blow passes down the row from ball to ball, and as many leave as arrived, at the same speed. Here the two walls do the work of the strings and send the balls back.",
  "cradle.question":
    "Pull three of the five balls. How can three leave? Then try one ball of 2 kg: does it act like two?",
  "stackedDrop.title": "A light ball on a heavy one",
  "stackedDrop.text":
    "Both balls fall a height h and reach a speed v. The heavy one bounces first and meets the light one head-on, closing at 2v. At ε = 1 that throws a very light ball up at almost 3v, to almost nine times the height that it fell.",
  "stackedDrop.question":
    "Which ratio of the masses leaves the lower ball at rest on the floor? How high does the other go then?",
  "pi.title": "Counting π",
  "pi.text":
    "A heavy disc drives one of 1 kg against a wall, and no energy is lost. Count all the collisions. If the heavy disc has 1 kg there are 3; with 100 kg, 31; with 10 000 kg, 314. Each factor of 100 gives one more digit of π.",
  "pi.question": "Type in 400 kg. How many collisions do you expect?",
  "gas.title": "A gas",
  "gas.text":
    "Every disc starts with the same speed. A few collisions each are enough to spread the speeds into Maxwell’s curve. The drumming on the walls is the pressure. It exceeds that of an ideal gas, because the discs take up room.",
  "gas.question": "Double kT, then double φ. Which one doubles the pressure, and which does more?",
  "brownian.title": "Brownian motion",
  "brownian.text":
    "A heavy grain starts at rest among light molecules. Their blows never quite cancel, so it wanders. It is slower than they are, yet on average it has the same kinetic energy, kT. Under a microscope you would see only the grain.",
  "brownian.question":
    "Make the grain four times as heavy. What happens to its mean energy, and to its speed?",
  "galton.title": "Galton board",
  "galton.text":
    "Each peg knocks a ball a little to the left or to the right. Nobody can foresee one ball’s path, yet the many knocks mostly cancel: the middle bins fill most and the outer ones least, in the bell shape of the normal distribution.",
  "galton.question": "Compare 3 rows of pegs with 12. Is the bell four times as wide?",
};
