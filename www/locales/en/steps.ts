import type { LessonId } from "../../setup/names.ts";

/**
 * In `[p|momentum]`, the term has a colour: that of disc `1`, `2` or `3`; `u` before, `v` after,
 * `p` momentum, or `n` the normal. A variant's first text also introduces it under Explore, so it
 * must hold for any values of the sliders.
 */
type StepText = readonly [
  title: string,
  text: string,
  question: string,
  reason: string,
  ...choices: string[],
];

export type StepTexts = Readonly<Record<LessonId, readonly StepText[]>>;

export const steps: StepTexts = {
  "head-on": [
    [
      "Passing it on",
      "[p|Momentum] is mass times velocity, with a sign for direction. What [1|ball 1] loses, [2|ball 2] gains.",
      "Predict the total momentum after the impact for m_1 = 1 kg and m_2 = 3 kg. Then try it.",
      "1 × 2 + 3 × (−0.5) = 0.5, before and after. The balls push each other equally hard for the same time.",
    ],
    [
      "A clean handover",
      "In an elastic impact, kinetic energy is kept too. A light ball bounces off a heavy one, and a heavy one ploughs on.",
      "[2|Ball 2] is at rest. Which m_2 stops [1|ball 1] dead?",
      "Only an equal mass can carry off all the momentum and all the energy. Equal balls swap velocities.",
    ],
    [
      "Restitution",
      "The balls [v|part] at ε times the speed at which they [u|meet]. Steel has an ε near 1, and clay near 0.",
      "Which ε makes them part at 1 m/s?",
      "They meet at 2 + 0.5 = 2.5 m/s, and 1 / 2.5 = 0.4. This law and momentum together fix both velocities.",
    ],
    [
      "What is lost",
      "Below ε = 1, some kinetic energy becomes heat and sound. The loss is in proportion to 1 − ε².",
      "At ε = 0 the balls lose 2.08 J. Predict the loss at ε = 0.5.",
      "1 − 0.5² = ¾, and ¾ of 2.08 J is 1.56 J. No momentum is lost at all.",
    ],
  ],
  sticking: [
    [
      "Two become one",
      "Balls that stick go on as one body, which has all of their mass and all of their [p|momentum].",
      "Predict their common velocity for m_2 = 4 kg.",
      "2 kg × 3 m/s is now carried by 6 kg: v = 6 / 6 = 1 m/s.",
    ],
    [
      "The greatest loss",
      "No impact loses more kinetic energy than sticking. Only as much is left as the [p|momentum] needs.",
      "Which u_2 loses all of the energy?",
      "2 × 3 + 3 × (−2) = 0. With no momentum to carry on, the pair can stop dead.",
    ],
    [
      "Off centre",
      "[1|Ball 1] now strikes a distance b off centre, and the pair turns as it goes. Watch its centre of mass, CM.",
      "Make b larger. How does the centre of mass move?",
      "Its velocity is total momentum over total mass, and no force from outside changes either.",
      "Slower",
      "The same",
      "Faster",
    ],
    [
      "Angular momentum",
      "The turning is no accident. About CM, the two balls bring an angular momentum in proportion to b, and keep it.",
      "At b = 0.35 m the pair turns at 0.5 rad/s. Which b gives 1 rad/s?",
      "Twice the angular momentum turns the same body twice as fast. Turning holds energy, so less is lost.",
    ],
  ],
  recoil: [
    [
      "From rest",
      "A spring bursts the balls apart. Their [p|momentum] was zero and stays zero, so they get equal and opposite shares.",
      "Which m_1 makes [1|ball 1] recoil at a fifth of the speed of [2|ball 2]?",
      "m_1 v_1 = −m_2 v_2, so five times the mass has a fifth of the speed, whatever the energy.",
    ],
    [
      "Who gets the energy?",
      "Kinetic energy is p² / 2m. With equal [p|momenta], the lighter ball gets more.",
      "The spring gives 6 J. Predict the energy of [2|ball 2] for m_1 = 9 kg.",
      "The shares are as 1 to 9. That is why a bullet does harm, and the rifle only kicks.",
    ],
    [
      "A shell bursts",
      "A shell breaks into equal halves at the top of its flight. Unbroken, it would follow the dashed line and land at 8 m.",
      "With 16 J, [1|half 1] lands at 3.8 m. Predict where [2|half 2] lands.",
      "Forces inside cannot move the centre of mass off its path. It lands at 8 m, midway between the halves.",
    ],
  ],
  impulse: [
    [
      "Force times time",
      "The wall pushes on the ball for a short time. The [p|area] under force against time is the impulse, and equals the change of momentum.",
      "Predict the size of the impulse that stops 5 kg at 2 m/s.",
      "It must take away 5 × 2 = 10 kg·m/s, and 1 N·s is 1 kg·m/s.",
    ],
    [
      "A softer stop",
      "Padding cannot change the [p|impulse] that stops the ball. It can only spread it over more time.",
      "Which contact time brings the mean force down to 100 N?",
      "6 N·s / 100 N = 0.06 s. Airbags, helmets and bent knees all buy time.",
    ],
    [
      "Bounce or stick",
      "So far the ball has stayed at the wall. To bounce, it must be stopped and then thrown back.",
      "Stopping takes 6 N·s. Predict the size of the [p|impulse] at ε = 1.",
      "The momentum goes from 6 to −6 kg·m/s. So cars are built to crumple, not to bounce.",
    ],
  ],
  successive: [
    [
      "One at a time",
      "[1|Ball 1] hits [2|ball 2], which hits [3|ball 3]. Solve the impacts in turn: each starts from what the last one left.",
      "Ball 1 comes in at 4 m/s. Predict how fast ball 3 is sent off at ε = 0.5.",
      "An equal ball at rest gets (1 + ε) / 2 = ¾ of the speed. 4 m/s becomes 3, and then 2.25.",
    ],
    [
      "A further impact?",
      "The masses are 1, 2 and 4 kg. After two impacts, a third comes only if [1|ball 1] is gaining on [2|ball 2].",
      "Below which ε is there a third impact?",
      "After two, v_1 = (1 − 2ε) u / 3 and v_2 = v_1 (1 + ε) / 3. So v_1 is the greater just when it is positive.",
    ],
    [
      "And a wall",
      "Between the balls ε is 1. The wall has an ε of its own, and sends [3|ball 3] back.",
      "Predict the final velocity of [1|ball 1], with its sign, if the wall’s ε is 0.5.",
      "Equal balls hand the 4 m/s along. The wall turns it into −2 m/s, which is handed back: five impacts.",
    ],
  ],
  cradle: [
    [
      "Down the row",
      "In an elastic impact, equal balls swap velocities. So a blow runs down the row from ball to ball.",
      "Pull three of the five balls. How many will swing out?",
      "Each of the three blows runs to the far end. The middle ball arrives with one group and leaves with the other.",
    ],
    [
      "One heavy ball",
      "[1|Ball 1] arrives at 3 m/s. At 2 kg, it has the momentum and the energy of two balls. But it is one ball.",
      "Predict the speed at which the last ball leaves for m_1 = 2 kg.",
      "The first impact gives the next ball 2 × 2 / (2 + 1) = 4/3 of the speed, and that is handed on.",
    ],
    [
      "A cradle of clay",
      "[1|Ball 1] arrives at 3 m/s again. At ε = 0, nothing bounces.",
      "Predict the speed at which the last ball leaves at ε = 0.",
      "All five swing together, and share the momentum of one: 3 / 5 = 0.6 m/s.",
    ],
  ],
  "stacked-drop": [
    [
      "A moving floor",
      "Both balls fall a height h and reach a speed u. The [1|lower] bounces first, and meets the [2|upper] head-on.",
      "Make m_2 as small as you can. How high can the upper ball go?",
      "They meet at 2u and part at 2u, while the heavy ball rises at u. Three times the speed gives nine times the height.",
    ],
    [
      "All the energy",
      "The [2|upper ball], of 0.1 kg, gets its extra energy from the [1|lower one].",
      "Which m_1 leaves the lower ball at rest on the floor?",
      "At 3 to 1, the upper ball takes all the momentum, 3mu − mu, and leaves at 2u. It rises to 4h.",
    ],
  ],
  pi: [
    [
      "Count the clicks",
      "A [2|heavy ball] drives [1|one of 1 kg] against a wall, and no energy is lost. Count every collision.",
      "There are 3 with m_2 = 1 kg, and 31 with 100 kg. How many with 10 000 kg?",
      "Each factor of 100 gives one more digit of π.",
    ],
    [
      "Why a circle?",
      "Constant energy keeps the dot on a circle. Each collision steps on by the same arc, about 2 / √m_2, until it has gone round.",
      "Predict the count for m_2 = 400 kg. Type that mass in to test it.",
      "The whole circle, 2π, holds about π √400 = 62.8 such arcs, so 62 fit.",
    ],
  ],
  "two-spheres": [
    [
      "In a plane",
      "[p|Momentum] is a vector. Its x part and its y part are each the same [u|before] and [v|after].",
      "Predict the x part of the total for m_1 = 1.3 kg and m_2 = 2 kg.",
      "1.3 × 1 + 2 × (−1.4) = −1.5, before and after, at any ε.",
    ],
    [
      "Along the tangent",
      "Split each velocity along the line of centres, [n|n], and along the tangent, [n|t]. The spheres are smooth.",
      "What makes v_1t differ from u_1t?",
      "Smooth spheres push only along n. With no force along t, each keeps that part of its velocity.",
      "A lower ε",
      "A larger m_2",
      "Neither",
    ],
    [
      "Along the normal",
      "Along [n|n], this is a head-on impact: momentum is kept, and the spheres [v|part] at ε times the speed at which they [u|meet].",
      "Predict v_1n at ε = 0. The masses are 1.3 kg and 1 kg.",
      "Both get (1.3 u_1n + u_2n) / 2.3. They still slide apart along t, so they do not stick.",
    ],
    [
      "Square or glancing",
      "Only the closing speed along [n|n] can lose energy. Here ε is 0, and φ is the direction of n.",
      "At which φ is the most energy lost?",
      "The spheres close along the x axis, so at 0° all of that speed lies along n. At 90° they only brush.",
    ],
  ],
  billiards: [
    [
      "Two paths",
      "[1|Ball 1] strikes [2|ball 2], which is at rest. Ball 2 can only leave along the line of centres, [n|n].",
      "Predict the angle between their paths at φ = 70°.",
      "Equal elastic balls swap their parts along n. Ball 1 is left with only its part along t, however the shot is cut.",
    ],
    [
      "A thin cut",
      "[2|Ball 2] takes the part of the [u|incoming velocity] that lies along [n|n]. The thinner the cut, the less that is.",
      "Which positive φ sends ball 2 off at half of the 2.5 m/s?",
      "It gets u cos φ, and cos 60° = ½.",
    ],
    [
      "Unequal balls",
      "The right angle needs equal masses and ε = 1. Physicists have used that to identify particles from their tracks.",
      "What opens the angle beyond 90°?",
      "Off a heavier ball, ball 1 rebounds along n. With a lower ε it follows through, and the angle closes.",
      "A larger m_2",
      "A lower ε",
      "Both",
    ],
    [
      "The break",
      "Add up the [p|momentum] of all sixteen balls. Only a force from outside them can change the total.",
      "Watch the chart. What makes the total jump?",
      "The balls only pass momentum among themselves. Cushions and pockets take it at a stroke, and the cloth little by little.",
      "Ball on ball",
      "Cushions and pockets",
      "Both",
    ],
  ],
  crash: [
    [
      "At the crossing",
      "[1|Car 1], of 1000 kg, heads east and [2|car 2], of 1500 kg, north. They lock together, and skid along their total [p|momentum].",
      "Car 1 hits at 12 m/s. Which u_2 sends the wreck off at 45°?",
      "The two momenta must be equal: 1000 × 12 = 1500 × 8.",
    ],
    [
      "Reading the skid",
      "The road slows the wreck at a = 5 m/s². So a skid of length s tells its speed just after the crash: v² = 2as.",
      "The skid is 8.1 m long. How fast did the wreck set off?",
      "v = √(2 × 5 × 8.1) = 9 m/s, in whichever direction.",
    ],
    [
      "Who was speeding?",
      "The police find the wreck at the [u|ring]: 14.4 m away, at 30° north of east. It set off at 12 m/s, with 2500 kg.",
      "How fast was [1|car 1] going? Work it out, and replay the crash.",
      "All the eastward momentum was its own: 2500 × 12 cos 30° / 1000 = 26 m/s, or 94 km/h.",
    ],
    [
      "The other driver",
      "The wreck, of 2500 kg, set off at 12 m/s and 30° north of east. The driver of [2|car 2], of 1500 kg, claims to have kept to 50 km/h.",
      "How fast was car 2 going?",
      "Northwards, 2500 × 12 sin 30° / 1500 = 10 m/s, or 36 km/h. At the impact, the claim holds.",
    ],
  ],
  "ballistic-pendulum": [
    [
      "The impact",
      "A [1|pellet] of 50 g lodges in a [2|block]. That is over before the string can pull sideways, so [p|momentum] is kept.",
      "The pellet flies at 60 m/s. Predict the speed just after the impact for m_2 = 1.95 kg.",
      "0.05 × 60 / 2 = 1.5 m/s. Only afterwards does the string take the momentum away.",
    ],
    [
      "Where energy is kept",
      "The impact keeps [p|momentum], but not energy. The swing keeps energy, but not momentum.",
      "Predict the share of the energy that survives the impact for m_2 = 1.95 kg.",
      "It is the pellet’s share of the mass, 0.05 / 2, at any speed. The rest heats the block.",
    ],
    [
      "Measuring a speed",
      "Work backwards. The rise h gives the speed after the impact, √(2gh). [p|Momentum] then gives the pellet’s.",
      "Block and pellet, 1 kg in all, rise by 0.2 m. How fast was the pellet?",
      "√(2 × 9.81 × 0.2) = 1.98 m/s, and the pellet was 1 / 0.05 = 20 times as fast.",
    ],
  ],
  "fixed-circle": [
    [
      "Twice the angle",
      "The ball bounces as if off the tangent. With [n|n] at θ above the horizontal, an elastic bounce turns a [u|fall at speed u] into [v|u (sin 2θ, −cos 2θ)].",
      "At which x must it be dropped to leave horizontally, to the right?",
      "cos 2θ = 0 at θ = 45°. The centres are then 1.6 m apart, so x = 1.6 cos 45°, from any height.",
    ],
    [
      "A duller bounce",
      "Now θ is 60°. The part of the velocity along [n|t] stays. The part along [n|n] turns round, and is multiplied by ε.",
      "Which ε makes the ball leave horizontally?",
      "Upwards, ε u sin²θ must cancel u cos²θ. So ε = 1 / tan² 60° = ⅓.",
    ],
    [
      "Sliding off",
      "The circle can push but never pull. The ball [v|leaves] once gravity is too weak to bend its path, in [n|theory] at sin θ = ⅔ sin θ_0.",
      "Where would it leave on the Moon, with g = 1.62 m/s²?",
      "Weaker gravity bends the path less, but the ball is slower too, and g cancels.",
      "Higher up",
      "At the same place",
      "Lower down",
    ],
  ],
  superball: [
    [
      "Friction makes spin",
      "A ball is thrown under a table, with gravity switched off. At each bounce, friction trades speed along the surface for spin.",
      "Raise μ. How low can v_x get after the first bounce?",
      "Friction stops once the ball rolls on the floor. For a solid sphere that is at 5/7 of the speed.",
    ],
    [
      "A springy grip",
      "Rubber grips, stretches sideways and springs back. At β = 1 that doubles the impulse along the floor.",
      "At β = 0 the first bounce takes 1 m/s off v_x. Predict v_x after it at β = 1.",
      "It takes off twice as much, 3.5 − 2 = 1.5 m/s. The ball now spins faster than it would roll.",
    ],
    [
      "It comes back",
      "The floor gives the ball topspin. The table touches its other side, where that spin works the opposite way.",
      "At β = 1 the ball comes back. Which bounce turns it?",
      "The top of the ball is moving forwards fast, so the table pushes it back. Without friction it goes straight through.",
      "The first",
      "The second",
      "The third",
    ],
  ],
  rolling: [
    [
      "The race",
      "Rolling shares the energy between moving and turning. The [1|hoop], with all its mass at the rim, puts the most into turning.",
      "The race is over 4 m. What lets the hoop beat the [3|sphere]?",
      "Mass and radius cancel: a = g sin θ / (1 + k). Only the shape counts, with k = 1, ½ and ⅖.",
      "More mass",
      "A smaller radius",
      "Neither",
    ],
    [
      "On ice",
      "It is friction that makes them turn, and that holds them back.",
      "Who wins at μ = 0?",
      "Nothing turns, so all three slide at g sin θ, faster than any of them rolled.",
      "The hoop",
      "The sphere",
      "It is a tie",
    ],
    [
      "Sliding, then rolling",
      "On a bowling lane, friction slows the ball’s [1|centre] and speeds up its [2|rim], until the two match and it rolls.",
      "It starts at 3.5 m/s. Predict its final speed with twice the friction, μ = 0.4.",
      "Always 5/7 of the start. Friction acts at the floor, so it cannot change the angular momentum about a point there.",
    ],
    [
      "Backspin",
      "Now the ball starts at 2 m/s, with its [2|rim] turning backwards. It ends up rolling at (5u − 2ωR) / 7.",
      "Which backspin makes it stop dead?",
      "5 × 2 = 2 × 5: it has no angular momentum about the floor. With more backspin it comes back.",
    ],
  ],
  gas: [
    [
      "Maxwell’s speeds",
      "Every disc starts with the same speed. A few collisions each spread the speeds into Maxwell’s curve, from blue and slow to red and fast.",
      "What share of the discs ends up slower than it began?",
      "A few fast discs hold much of the energy, so most are slower than that: 1 − 1/e in two dimensions.",
    ],
    [
      "Heat and pressure",
      "Pressure is the [p|momentum] that the discs bring to the walls, per second and metre. The temperature kT is their mean energy.",
      "Let it run, then heat it once. By what factor does the pressure grow?",
      "The discs are √2 times as fast, so they hit √2 times as hard and √2 times as often.",
    ],
    [
      "A crowded gas",
      "An ideal gas has twice the pressure in half the area. But real discs take up room themselves.",
      "Double φ from 0.1 to 0.2. What does the pressure do?",
      "It grows about 2.5 times, since the room left free has shrunk by more than half.",
      "Less than double",
      "Double",
      "More than double",
    ],
    [
      "An atmosphere",
      "Under gravity a gas thins out upwards, by a factor of e for each kT / mg of height. That is the barometric law.",
      "The discs have 1 kg, and kT is 4 J. Predict their mean height at g = 2 m/s².",
      "It is kT / mg. For air on Earth, that comes to about 8 km.",
    ],
  ],
  piston: [
    [
      "Slow compression",
      "A disc comes off a moving piston with another speed. Slow strokes follow the adiabat: in two dimensions, kT times the area is constant.",
      "kT starts at 1 J. What is it once the area is halved?",
      "Half the area, twice the temperature. No heat came in: the piston’s work did it all.",
    ],
    [
      "Fast compression",
      "The discs move at about 7 m/s. A piston as fast as that piles them up ahead of itself.",
      "Push at 10 m/s. Beside the slow stroke, how does the gas end up?",
      "The pile pushes back harder, so the same stroke takes more work. Drawing back cannot recover it all.",
      "Cooler",
      "The same",
      "Hotter",
    ],
    [
      "Expansion",
      "A disc that hits a retreating piston comes back slower. So a gas that expands does work, and cools.",
      "A slow stroke takes kT from 1 J to 0.5 J. Predict the final kT at 20 m/s.",
      "Hardly a disc catches up with the piston. The gas does no work, and keeps its temperature.",
    ],
  ],
  mixing: [
    [
      "One temperature",
      "The wall between [1|gas 1] and [2|gas 2] has just been taken away. Collisions share the energy out, until both have one temperature.",
      "Gas 1 starts at kT = 1 J. Predict where both end up if gas 2 starts at 5 J.",
      "There are as many discs of each, and no energy is lost, so they meet at the mean.",
    ],
    [
      "Heavy and light",
      "One temperature means the same mean energy for every disc, not the same speed.",
      "Set m_2 to 4 kg, four times m_1. Predict the ratio of the mean speeds, v_2 / v_1.",
      "For ½mv² to be the same, four times the mass needs half the speed.",
    ],
    [
      "Time runs back",
      "The laws of impact work just as well backwards. At the time t, every velocity is reversed.",
      "Reverse at 2 s. What share of the discs is on its own side at 4 s?",
      "Every disc retraces its path, and the gases unmix. No law of motion forbids it.",
    ],
    [
      "The arrow of time",
      "To unmix, every velocity must be exactly right. This computer keeps 16 digits, and each collision magnifies the error.",
      "Reverse at 8 s. What do the gases do?",
      "The errors have outgrown the discs. Nearly every state is a mixed one, so the least nudge leads to one.",
      "Unmix",
      "Stay mixed",
    ],
  ],
  brownian: [
    [
      "A random walk",
      "Heavy [1|grains] start at rest among light [2|molecules]. The blows never quite cancel, so the grains wander. A microscope shows only them.",
      "Predict a grain’s mean energy for M = 40 kg. Then let it play for 20 s.",
      "Whatever its mass, a grain gets the molecules’ mean energy, kT. This is equipartition. In so short a run, chance adds or takes up to a fifth.",
    ],
    [
      "Heavy is slow",
      "A [1|grain] has the energy of a [2|molecule], but far more mass.",
      "Take M from 10 kg to 40 kg. What is the new mean speed, divided by the old?",
      "½Mv² stays the same, so v goes as 1 / √M. That is why only tiny grains are seen to jiggle.",
    ],
  ],
  galton: [
    [
      "The bell",
      "Each peg knocks a ball left or right. No one path can be foreseen, but the knocks mostly cancel, so the middle bins fill most.",
      "Drop 100 balls in place of 300. What becomes of the standard deviation?",
      "The pegs set the width of the bell. More balls only draw it more smoothly.",
      "A third",
      "About the same",
      "Three times",
    ],
    [
      "The square root",
      "Each row adds one more knock, which is as likely to undo the last as to add to it.",
      "Compare 3 rows with 12. How much wider is the bell?",
      "Random steps add up as the square root of their number, and √4 = 2.",
      "No wider",
      "About twice",
      "Four times",
    ],
  ],
  chaos: [
    [
      "A hair apart",
      "This is not one ball but 240, dropped a distance d apart. They pass through each other. Each bounce on the circle multiplies their gaps.",
      "Make d a thousand times smaller. How much longer do they stay together?",
      "The gaps grow exponentially, so a few more bounces make up a factor of 1000. Weather forecasts have this trouble.",
      "A few seconds",
      "Ten times",
      "A thousand times",
    ],
    [
      "Counting bounces",
      "How long can a ball stay on top? These are dropped from 1 m to 10⁻⁸ m off centre, and each bounce multiplies the offset.",
      "How many bounces does the best-aimed ball make?",
      "The factor is about 10 here. Aiming ten times better buys just one more bounce.",
    ],
    [
      "A lower drop",
      "A bounce tilts the ball’s path a little. The flight that follows turns that tilt into a larger offset.",
      "Drop from 0.2 m. How many bounces does the best-aimed ball make now?",
      "A shorter flight multiplies the offset by less, about 2.7. The ball still falls off in the end.",
      "More",
      "As many",
      "Fewer",
    ],
  ],
};
