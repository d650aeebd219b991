export const inbox = {
  "inbox.pdf": "es un PDF; copia el código y pégalo",
  "inbox.picture": "es una imagen; pide el código como texto",
  "inbox.outlook": "es un mensaje de Outlook (.msg); pega su texto o guárdalo como .eml",
  "inbox.oldOffice":
    "es un archivo de Office antiguo o con contraseña; guárdalo como .docx o .xlsx, sin contraseña",
  "inbox.apple": "es un archivo de Pages o Numbers; expórtalo como .docx o .xlsx",
  "inbox.otherArchive": "es un archivo 7z, RAR o gzip; descomprímelo o comprímelo como zip",
  "inbox.unknown": "no es un texto, un correo, un zip ni un archivo de Office",
  "inbox.locked": "necesita una contraseña; descomprime antes el zip",
  "inbox.badZip": "es un zip o un archivo de Office dañado, o comprimido de forma poco común",
  "inbox.badMail": "es un correo que no se puede descomponer; pega su texto",
  "inbox.unpacksTooLarge": "descomprimido supera el límite de {limit} MB",
  "inbox.tooManyFiles": "supera el límite de {limit} archivos y correos",
  "inbox.tooDeep": "está dentro de más de {limit} archivos comprimidos o correos",
};
