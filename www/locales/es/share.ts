// Model-translated from the English catalogue.
import type { share as english } from "../en/share.ts";

export const share: typeof english = {
  "share.forStudents": "Elegir qué ve el alumnado",
  "share.title": "Título",
  "share.controls": "Controles",
  "share.output.link": "Enlace",
  "share.output.frame": "Iframe, para un aula virtual",
  "share.output.script": "Script, para tu propio HTML",
  "share.preview": "Abrir en otra pestaña",
  "share.copy": "Copiar",
  "share.copied": "Copiado.",
  "share.copyByHand": "El texto está seleccionado. Pulsa Ctrl+C o ⌘C para copiarlo.",
  "share.address": "Dirección de la página de Carom",
  "share.reach.public":
    "El enlace y el iframe abren esta página. El script necesita carom-sim.js en la misma carpeta.",
  "share.reach.local":
    "Esta dirección solo funciona en tu ordenador. Para el alumnado, sube la página sin conexión a tu aula virtual o escribe la dirección de una copia en la web.",
  "share.reach.unknown":
    "Escribe la dirección de una copia de Carom, como escuela.example/carom, o reparte la página sin conexión.",
  "share.offline": "Descargar página sin conexión",
  "share.save": "Guardar escena",
  "share.open": "Abrir escena…",
  "share.filesHint":
    "La página sin conexión es un solo archivo que no necesita internet. También puedes soltar un archivo de escena sobre la figura.",
  "share.framedHint": "Si este sitio bloquea las descargas, abre el enlace en una pestaña aparte.",
  "share.file.opened": "Se ha abierto {name}.",
  "share.file.refused": "No se pudo abrir {name}: {cause}",
  "share.file.tooLarge": "supera el límite de {limit} MB",
  "share.file.notUtf8": "no es texto en UTF-8; guárdalo de nuevo con la codificación UTF-8",
  "share.file.repeatedKey": "{key} aparece por segunda vez en la línea {line}; deja solo uno",
  "share.file.several": "Suelta los archivos de escena de uno en uno.",
  "share.link.refused": "No se pudo abrir este enlace: {cause}",
  "share.link.damaged": "está dañado o incompleto; vuelve a copiarlo entero",
  "share.link.newer": "se creó con una versión más reciente de Carom",
  "share.link.unknownKey": "{key} no se reconoce; usa {known}",
  "share.link.tooLong": "supera el límite de {limit} caracteres",
  "share.link.unpacksTooLarge": "descomprimido supera el límite de {limit} MB",
  "share.link.sceneTooLarge":
    "Esta escena es demasiado grande para un enlace. Comparte la página sin conexión o un archivo de escena.",
  "share.previewHere": "Ver como estudiante",
  "share.previewing": "Esto es lo que ven los estudiantes.",
  "share.stopPreview": "Volver a editar",
  "share.hideTotals": "Ocultar los totales, para que los descubran",
  "share.file.isHomework": "es una tarea; ábrela en Lecciones, Tareas",
};
