// Model-translated from the English catalogue.
import type { StepTexts } from "../en/steps.ts";

export const steps: StepTexts = {
  "head-on": [
    ["Pasar el momento", "El [p|momento] es masa por velocidad, con signo según el sentido. Lo que pierde la [1|bola 1] lo gana la [2|bola 2].", "Predice el momento total tras el choque con m_1 = 1 kg y m_2 = 3 kg. Luego pruébalo.", "1 × 2 + 3 × (−0,5) = 0,5, antes y después. Las bolas se empujan con la misma fuerza durante el mismo tiempo."],
    ["Un relevo limpio", "En un choque elástico también se conserva la energía cinética. Una bola ligera rebota en una pesada, y una pesada sigue adelante.", "La [2|bola 2] está en reposo. ¿Qué m_2 para en seco la [1|bola 1]?", "Solo una masa igual puede llevarse todo el momento y toda la energía. Dos bolas iguales intercambian sus velocidades."],
    ["Restitución", "Las bolas [v|se separan] con ε veces la rapidez con que [u|se acercan]. El acero tiene un ε cercano a 1, y la arcilla, a 0.", "¿Con qué ε se separan a 1 m/s?", "Se acercan a 2 + 0,5 = 2,5 m/s, y 1 / 2,5 = 0,4. Esta ley y el momento fijan las dos velocidades."],
    ["Lo que se pierde", "Con ε menor que 1, parte de la energía cinética se vuelve calor y sonido. La pérdida es proporcional a 1 − ε².", "Con ε = 0 las bolas pierden 2,08 J. Predice la pérdida con ε = 0,5.", "1 − 0,5² = ¾, y ¾ de 2,08 J son 1,56 J. No se pierde nada de momento."],
  ],
  sticking: [
    ["Dos en uno", "Las bolas que se pegan siguen como un solo cuerpo, con toda su masa y todo su [p|momento].", "Predice su velocidad común con m_2 = 4 kg.", "Ahora 6 kg llevan los 2 kg × 3 m/s: v = 6 / 6 = 1 m/s."],
    ["La mayor pérdida", "Ningún choque pierde más energía cinética que este. Solo queda la que exige el [p|momento].", "¿Con qué u_2 se pierde toda la energía?", "2 × 3 + 3 × (−2) = 0. Sin momento que llevar, el par puede pararse en seco."],
    ["Descentrado", "El [1|disco 1] golpea ahora a una distancia b del centro, y el par gira al avanzar. Mira su centro de masas, CM.", "Aumenta b. ¿Cómo se mueve el centro de masas?", "Su velocidad es el momento total entre la masa total, y ninguna fuerza externa los cambia.", "Más lento", "Igual", "Más rápido"],
    ["Momento angular", "El giro no es casual. Respecto al CM, los discos traen un momento angular proporcional a b, y lo conservan.", "Con b = 0,35 m el par gira a 0,5 rad/s. ¿Qué b da 1 rad/s?", "El doble de momento angular hace girar el mismo cuerpo el doble de rápido. El giro guarda energía, así que se pierde menos."],
  ],
  recoil: [
    ["Desde el reposo", "Un muelle separa las bolas de golpe. Su [p|momento] era cero y sigue siéndolo, así que reciben partes iguales y opuestas.", "¿Con qué m_1 retrocede la [1|bola 1] con un quinto de la rapidez de la [2|bola 2]?", "m_1 v_1 = −m_2 v_2: cinco veces la masa tiene un quinto de la rapidez, sea cual sea la energía."],
    ["¿Y la energía?", "La energía cinética es p² / 2m. Con [p|momentos] iguales, la bola más ligera recibe más.", "El muelle da 6 J. Predice la parte de la [2|bola 2] con m_1 = 9 kg.", "Las partes son como 1 a 9. Por eso la bala hace daño y el fusil solo empuja."],
    ["Estalla un proyectil", "Un proyectil se parte en mitades iguales en lo alto de su vuelo. Entero, seguiría la línea discontinua y caería a 8 m.", "Con 16 J, la [1|mitad 1] cae a 3,8 m. Predice dónde cae la [2|mitad 2].", "Las fuerzas internas no desvían el centro de masas. Cae a 8 m, justo entre las mitades."],
  ],
  impulse: [
    ["Fuerza por tiempo", "La pared empuja la bola un tiempo breve. El [p|área] bajo la fuerza frente al tiempo es el impulso, igual al cambio de momento.", "Predice el impulso que detiene 5 kg a 2 m/s.", "Debe quitar 5 × 2 = 10 kg·m/s, y 1 N·s es 1 kg·m/s."],
    ["Parar con suavidad", "Un acolchado no cambia el [p|impulso] que detiene la bola. Solo lo reparte en más tiempo.", "¿Qué tiempo de contacto baja la fuerza media a 100 N?", "6 N·s / 100 N = 0,06 s. Airbags, cascos y rodillas dobladas ganan tiempo."],
    ["Rebotar o pegarse", "Hasta ahora la bola se quedaba en la pared. Para rebotar, hay que detenerla y luego lanzarla de vuelta.", "Detenerla cuesta 6 N·s. Predice el [p|impulso] con ε = 1.", "El momento pasa de 6 a −6 kg·m/s. Por eso los coches se hacen para deformarse, no para rebotar."],
  ],
  successive: [
    ["De uno en uno", "La [1|bola 1] golpea la [2|bola 2], que golpea la [3|bola 3]. Resuelve los choques por orden: cada uno parte de lo que dejó el anterior.", "La bola 1 llega a 4 m/s. Predice con qué rapidez sale la bola 3 con ε = 0,5.", "Una bola igual en reposo recibe (1 + ε) / 2 = ¾ de la rapidez. 4 m/s pasan a 3, y luego a 2,25."],
    ["¿Otro choque?", "Las masas son 1, 2 y 4 kg. Tras dos choques, solo hay un tercero si la [1|bola 1] se acerca a la [2|bola 2].", "¿Por debajo de qué ε hay un tercer choque?", "Tras dos, v_1 = (1 − 2ε) u / 3 y v_2 = v_1 (1 + ε) / 3. Así que v_1 es la mayor justo cuando es positiva."],
    ["Y una pared", "Entre las bolas ε es 1. La pared tiene su propio ε, y devuelve la [3|bola 3].", "Predice la velocidad final de la [1|bola 1], con su signo, si el ε de la pared es 0,5.", "Las bolas iguales se pasan los 4 m/s. La pared los convierte en −2 m/s, que vuelven igual: cinco choques."],
  ],
  cradle: [
    ["Tantas como llegan", "En un choque elástico, dos bolas iguales intercambian sus velocidades. Así el golpe recorre la fila de bola en bola.", "Lanza tres de las cinco bolas. ¿Cuántas saldrán?", "Cada uno de los tres golpes llega al otro extremo. La bola central llega con un grupo y sale con el otro."],
    ["Una bola pesada", "La [1|bola 1] llega a 3 m/s. Con 2 kg, tiene el momento y la energía de dos bolas. Pero es una sola.", "Predice con qué rapidez sale la última bola con m_1 = 2 kg.", "El primer choque da a la siguiente 2 × 2 / (2 + 1) = 4/3 de la rapidez, y eso se transmite."],
    ["Bolas de arcilla", "La [1|bola 1] llega otra vez a 3 m/s. Con ε = 0, nada rebota.", "Predice con qué rapidez sale la última bola con ε = 0.", "Las cinco oscilan juntas, y se reparten el momento de una: 3 / 5 = 0,6 m/s."],
  ],
  "stacked-drop": [
    ["Un suelo que sube", "Las dos bolas caen una altura h y alcanzan una rapidez u. La [1|de abajo] rebota primero y choca de frente con la [2|de arriba].", "Haz m_2 lo menor posible. ¿Cuánto puede subir la bola de arriba?", "Se acercan a 2u y se separan a 2u, mientras la pesada sube a u. El triple de rapidez da nueve veces la altura."],
    ["Toda la energía", "La [2|bola de arriba], de 0,1 kg, recibe su energía extra de la [1|de abajo].", "¿Qué m_1 deja la bola de abajo en reposo en el suelo?", "Con 3 a 1, la de arriba se lleva todo el momento, 3mu − mu, y sale a 2u. Sube hasta 4h."],
  ],
  pi: [
    ["Cuenta los golpes", "Una [2|bola pesada] empuja [1|otra de 1 kg] contra una pared, sin perder energía. Cuenta todos los choques.", "Hay 3 con m_2 = 1 kg, y 31 con 100 kg. ¿Cuántos con 10 000 kg?", "Cada factor de 100 da una cifra más de π."],
    ["¿Por qué un círculo?", "La energía constante mantiene el punto en un círculo. Cada choque avanza el mismo arco, cerca de 2 / √m_2, hasta dar la vuelta.", "Predice cuántos hay con m_2 = 400 kg. Escribe esa masa para probarlo.", "En el círculo entero, 2π, caben unos π √400 = 62,8 arcos, es decir, 62."],
  ],
  "two-spheres": [
    ["En el plano", "El [p|momento] es un vector. Sus componentes x e y son las mismas [u|antes] y [v|después].", "Predice la componente x del total con m_1 = 1,3 kg y m_2 = 2 kg.", "1,3 × 1 + 2 × (−1,4) = −1,5, antes y después, con cualquier ε."],
    ["Según la tangente", "Descompón cada velocidad según la línea de centros, [n|n], y según la tangente, [n|t]. Las esferas son lisas.", "¿Qué hace que v_1t difiera de u_1t?", "Dos esferas lisas solo se empujan según n. Sin fuerza según t, cada una conserva esa componente.", "Un ε menor", "Una m_2 mayor", "Nada de eso"],
    ["Según la normal", "Según [n|n], es un choque frontal: el momento se conserva, y las esferas [v|se separan] con ε veces la rapidez con que [u|se acercan].", "Predice v_1n con ε = 0. Las masas son 1,3 kg y 1 kg.", "Las dos reciben (1,3 u_1n + u_2n) / 2,3. Siguen deslizando según t, así que no se pegan."],
    ["De lleno o de refilón", "Solo el acercamiento según [n|n] puede perder energía. Aquí ε es 0, y φ es la dirección de n.", "¿Con qué φ se pierde más energía?", "Las esferas se acercan según el eje x, así que a 0° toda esa rapidez va según n. A 90° solo se rozan."],
  ],
  billiards: [
    ["El ángulo recto", "La [1|bola 1] golpea la [2|bola 2], que está en reposo. La bola 2 solo puede salir según la línea de centros, [n|n].", "Predice el ángulo entre sus trayectorias con φ = 70°.", "Dos bolas iguales y elásticas intercambian sus componentes según n. A la bola 1 solo le queda la de t, sea cual sea el corte."],
    ["Un corte fino", "La [2|bola 2] se lleva la componente de la [u|velocidad inicial] según [n|n]. Cuanto más fino el corte, menor es.", "¿Con qué φ sale la bola 2 con la mitad de los 2,5 m/s?", "Recibe u cos φ, y cos 60° = ½."],
    ["Bolas desiguales", "El ángulo recto exige masas iguales y ε = 1. Los físicos lo han usado para identificar partículas por sus trazas.", "¿Qué abre el ángulo más de 90°?", "En una bola más pesada, la bola 1 rebota según n. Con un ε menor sigue adelante, y el ángulo se cierra.", "Una m_2 mayor", "Un ε menor", "Ambas cosas"],
    ["El saque", "Suma el [p|momento] de las dieciséis bolas. Solo una fuerza externa puede cambiar el total.", "Mira la gráfica. ¿Qué hace saltar el total?", "Las bolas solo se pasan el momento entre sí. Bandas y troneras lo quitan de golpe, y el paño, poco a poco.", "Bola con bola", "Bandas y troneras", "Ambas cosas"],
  ],
  crash: [
    ["En el cruce", "El [1|coche 1], de 1000 kg, va al este y el [2|coche 2], de 1500 kg, al norte. Quedan unidos y derrapan según su [p|momento] total.", "El coche 1 choca a 15 m/s. ¿Con qué u_2 salen a 45°?", "Los dos momentos deben ser iguales: 1000 × 15 = 1500 × 10."],
    ["Leer la huella", "El asfalto los frena con a = 6 m/s². Así, una huella de longitud s da su rapidez justo tras el choque: v² = 2as.", "La huella mide 12 m. ¿Con qué rapidez salieron?", "v = √(2 × 6 × 12) = 12 m/s, en cualquier dirección."],
    ["¿Quién corría?", "La policía halla los coches en el [u|aro]: a 12 m, 37° al norte del este. Salieron a 12 m/s, con 2500 kg.", "¿A qué rapidez iba el [1|coche 1]? Calcúlalo y repite el choque.", "Todo el momento hacia el este era suyo: 2500 × 12 cos 37° / 1000 = 24 m/s, o sea, 86 km/h."],
    ["El otro conductor", "El conductor del [2|coche 2] dice que respetaba el límite de 50 km/h, que son 13,9 m/s.", "¿A qué rapidez iba el coche 2?", "Hacia el norte, 2500 × 12 sen 37° / 1500 = 12 m/s, o sea, 43 km/h. En el choque, era cierto."],
  ],
  "ballistic-pendulum": [
    ["El choque", "Un [1|balín] de 50 g se incrusta en un [2|bloque]. Eso acaba antes de que el hilo pueda tirar de lado, así que el [p|momento] se conserva.", "El balín vuela a 60 m/s. Predice la rapidez justo tras el choque con m_2 = 1,95 kg.", "0,05 × 60 / 2 = 1,5 m/s. Solo después quita el hilo el momento."],
    ["¿Y la energía?", "El choque conserva el [p|momento], pero no la energía. La oscilación conserva la energía, pero no el momento.", "Predice qué parte de la energía queda tras el choque con m_2 = 1,95 kg.", "Es la parte de la masa que tiene el balín, 0,05 / 2, a cualquier rapidez. El resto calienta el bloque."],
    ["Medir una rapidez", "Razona hacia atrás. La subida h da la rapidez tras el choque, √(2gh). El [p|momento] da luego la del balín.", "Bloque y balín, 1 kg en total, suben 0,2 m. ¿A qué rapidez iba el balín?", "√(2 × 9,81 × 0,2) = 1,98 m/s, y el balín iba 1 / 0,05 = 20 veces más rápido."],
  ],
  "fixed-circle": [
    ["El doble del ángulo", "La bola rebota como en la tangente. Con [n|n] a θ sobre la horizontal, un rebote elástico convierte una [u|caída con rapidez u] en [v|u (sen 2θ; −cos 2θ)].", "¿En qué x hay que soltarla para que salga en horizontal, hacia la derecha?", "cos 2θ = 0 con θ = 45°. Los centros distan entonces 1,6 m, así que x = 1,6 cos 45°, desde cualquier altura."],
    ["Un rebote flojo", "Ahora θ es 60°. La componente de la velocidad según [n|t] se conserva. La de [n|n] se invierte y se multiplica por ε.", "¿Con qué ε sale la bola en horizontal?", "En vertical, ε u sen²θ debe anular u cos²θ. Así que ε = 1 / tan² 60° = ⅓."],
    ["Deslizar", "El círculo puede empujar, pero no tirar. La bola [v|se despega] cuando la gravedad ya no basta para curvar su camino, en [n|teoría] con sen θ = ⅔ sen θ_0.", "¿Dónde se despegaría en la Luna, con g = 1,62 m/s²?", "Menos gravedad curva menos el camino, pero la bola también va más lenta, y g se cancela.", "Más arriba", "En el mismo sitio", "Más abajo"],
  ],
  superball: [
    ["El rozamiento da giro", "Se lanza una bola bajo una mesa, tan fuerte que la gravedad no cuenta. En cada rebote, el rozamiento cambia avance por giro.", "Aumenta μ. ¿Hasta dónde puede bajar v_x tras el primer rebote?", "El rozamiento cesa cuando la bola rueda sobre el suelo. En una esfera maciza ocurre a 5/7 de la rapidez."],
    ["Un agarre elástico", "La goma se agarra, se estira de lado y se recupera. Con β = 1 eso duplica el impulso a lo largo del suelo.", "Con β = 0 el primer rebote quita 1 m/s a v_x. Predice v_x tras él con β = 1.", "Quita el doble: 3,5 − 2 = 1,5 m/s. La bola gira ahora más rápido que si rodara."],
    ["La bola vuelve", "El suelo hace girar la bola hacia delante. La mesa toca su otro lado, donde ese giro actúa al revés.", "¿Qué rebote hace volver la bola?", "La parte alta de la bola avanza deprisa, así que la mesa la empuja hacia atrás. Sin rozamiento pasa de largo.", "El primero", "El segundo", "El tercero"],
  ],
  rolling: [
    ["La carrera", "Al rodar, la energía se reparte entre avance y giro. El [1|aro], con toda su masa en el borde, es el que más pone en el giro.", "Son los tiempos en 4 m. ¿Con qué gana el aro a la [3|esfera]?", "Masa y radio se cancelan: a = g sen θ / (1 + k). Solo cuenta la forma, con k = 1, ½ y ⅖.", "Más masa", "Un radio menor", "Nada de eso"],
    ["Sobre hielo", "Es el rozamiento lo que los hace girar, y lo que los retiene.", "¿Quién gana con μ = 0?", "Nada gira, así que los tres deslizan con g sen θ, más rápido que cualquiera al rodar.", "El aro", "La esfera", "Empatan"],
    ["Deslizar y rodar", "En la bolera, el rozamiento frena el [1|centro] de la bola y acelera su [2|borde], hasta que se igualan y rueda.", "Sale a 3,5 m/s. Predice su rapidez final con el doble de rozamiento, μ = 0,4.", "Siempre 5/7 de la inicial. El rozamiento actúa en el suelo, así que no cambia el momento angular respecto a un punto de él."],
    ["Efecto de retroceso", "Ahora la bola sale a 2 m/s, con su [2|borde] girando hacia atrás. Acaba rodando a (5u − 2ωR) / 7.", "¿Qué giro hacia atrás la para en seco?", "5 × 2 = 2 × 5: no tiene momento angular respecto al suelo. Con más giro, vuelve."],
  ],
  gas: [
    ["La curva de Maxwell", "Todos los discos parten con la misma rapidez. Unos pocos choques los reparten según la curva de Maxwell, del azul, lento, al rojo, rápido.", "¿Qué parte de los discos acaba más lenta que al principio?", "Unos pocos discos rápidos tienen mucha de la energía, así que la mayoría va más lenta: 1 − 1/e en dos dimensiones."],
    ["Calor y presión", "La presión es el [p|momento] que los discos llevan a las paredes, por segundo y metro. La temperatura kT es su energía media.", "Déjalo correr y caliéntalo una vez. ¿En qué factor crece la presión?", "Los discos van √2 veces más rápido: golpean √2 veces más fuerte y √2 veces más a menudo."],
    ["Un gas apretado", "Un gas ideal tiene el doble de presión en la mitad de área. Pero los discos reales ocupan sitio.", "Duplica φ de 0,1 a 0,2. ¿Qué hace la presión?", "Crece unas 2,5 veces, porque el sitio libre se reduce a menos de la mitad.", "Menos del doble", "El doble", "Más del doble"],
    ["Una atmósfera", "Con gravedad, un gas se enrarece hacia arriba, en un factor e por cada kT / mg de altura. Es la ley barométrica.", "Los discos tienen 1 kg, y kT es 4 J. Predice su altura media con g = 2 m/s².", "Es kT / mg. Para el aire de la Tierra, son unos 8 km."],
  ],
  piston: [
    ["Compresión lenta", "Un disco sale de un pistón móvil con otra rapidez. Si va lento, se sigue la adiabática: en dos dimensiones, kT por el área es constante.", "kT empieza en 1 J. ¿Cuánto vale con la mitad del área?", "La mitad de área, el doble de temperatura. No entró calor: todo lo hizo el trabajo del pistón."],
    ["Compresión rápida", "Los discos van a unos 7 m/s. Un pistón así de rápido los amontona delante de sí.", "Empuja a 10 m/s. Frente a la compresión lenta, ¿cómo acaba el gas?", "El montón empuja más fuerte, así que el mismo recorrido cuesta más trabajo. Al retroceder no se recupera todo.", "Más frío", "Igual", "Más caliente"],
    ["Expansión", "Un disco que golpea un pistón que se aleja vuelve más lento. Así, un gas que se expande hace trabajo y se enfría.", "Despacio, kT pasa de 1 J a 0,5 J. Predice el kT final a 20 m/s.", "Casi ningún disco alcanza el pistón. El gas no hace trabajo, y conserva su temperatura."],
  ],
  mixing: [
    ["Una temperatura", "Se acaba de quitar la pared entre el [1|gas 1] y el [2|gas 2]. Los choques reparten la energía, hasta que ambos tienen la misma temperatura.", "El gas 1 empieza con kT = 1 J. Predice dónde acaban si el gas 2 empieza con 5 J.", "Hay tantos discos de uno como de otro, y no se pierde energía, así que acaban en la media."],
    ["Pesados y ligeros", "La misma temperatura significa la misma energía media por disco, no la misma rapidez.", "Pon m_2 en 4 kg, cuatro veces m_1. Predice la razón de las rapideces medias, v_2 / v_1.", "Para que ½mv² sea igual, cuatro veces la masa exige la mitad de rapidez."],
    ["El tiempo al revés", "Las leyes del choque valen igual hacia atrás. En el instante t se invierten todas las velocidades.", "Invierte a los 3 s. ¿Qué parte de los discos está en su lado a los 6 s?", "Cada disco desanda su camino, y los gases se separan. Ninguna ley del movimiento lo prohíbe."],
    ["La flecha del tiempo", "Para separarse, cada velocidad debe ser exacta. Este ordenador guarda 16 cifras, y cada choque amplía el error.", "Invierte a los 12 s. ¿Qué hacen los gases?", "Los errores ya superan a los discos. Casi todos los estados son mezclas, así que el menor desvío lleva a una.", "Se separan", "Siguen mezclados"],
  ],
  brownian: [
    ["Un paseo aleatorio", "Unos [1|granos] pesados parten del reposo entre [2|moléculas] ligeras. Los golpes nunca se compensan del todo, así que deambulan. Al microscopio solo se ven ellos.", "Predice la energía media de un grano con M = 40 kg. Déjalo correr 20 s.", "Sea cual sea su masa, un grano recibe la energía media de las moléculas, kT. Es la equipartición."],
    ["Pesado es lento", "Un [1|grano] tiene la energía de una [2|molécula], pero mucha más masa.", "Pasa M de 10 kg a 40 kg. ¿En qué factor cambia la rapidez media?", "½Mv² no cambia, así que v va como 1 / √M. Por eso solo se ve temblar a los granos diminutos."],
  ],
  galton: [
    ["La campana", "Cada clavo desvía la bola a izquierda o derecha. Ningún camino se puede prever, pero los golpes casi se compensan, y las casillas centrales se llenan más.", "Suelta 100 bolas en vez de 300. ¿Qué pasa con la desviación típica?", "Los clavos fijan el ancho de la campana. Más bolas solo la dibujan mejor.", "Un tercio", "Casi igual", "El triple"],
    ["La raíz cuadrada", "Cada fila añade un golpe, que igual puede deshacer el anterior que sumarse a él.", "Compara 3 filas con 12. ¿Cuánto más ancha es la campana?", "Los pasos al azar se suman como la raíz cuadrada de su número, y √4 = 2.", "Nada", "Cerca del doble", "Cuatro veces"],
  ],
  chaos: [
    ["Casi juntas", "No es una bola, sino 240, soltadas a una distancia d entre sí. Se atraviesan unas a otras. Cada rebote en el círculo multiplica sus distancias.", "Haz d mil veces menor. ¿Cuánto más siguen juntas?", "Las distancias crecen exponencialmente, y unos pocos rebotes más dan un factor de 1000. Lo mismo le pasa al pronóstico del tiempo.", "Unos segundos", "Diez veces", "Mil veces"],
    ["Contar rebotes", "¿Cuánto aguanta una bola arriba? Estas caen entre 1 m y 10⁻⁸ m del centro, y cada rebote multiplica la desviación.", "¿Cuántos rebotes da la bola mejor apuntada?", "Aquí el factor es cerca de 10. Apuntar diez veces mejor da solo un rebote más."],
    ["Desde más abajo", "Un rebote inclina un poco el camino de la bola. El vuelo siguiente convierte eso en una desviación mayor.", "Suelta desde 0,2 m. ¿Cuántos rebotes da ahora la bola mejor apuntada?", "Un vuelo más corto multiplica menos la desviación, cerca de 2,7. Al final la bola cae igualmente.", "Más", "Los mismos", "Menos"],
  ],
};
