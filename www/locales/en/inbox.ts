export const inbox = {
  "inbox.pdf": "it is a PDF; copy the code from it, and paste it",
  "inbox.picture": "it is a picture; ask for the code as text",
  "inbox.outlook": "it is an Outlook message (.msg); paste its text, or save it as .eml",
  "inbox.oldOffice":
    "it is an old or password-protected Office file; save it as .docx or .xlsx, with no password",
  "inbox.apple": "it is a Pages or Numbers file; export it as .docx or .xlsx",
  "inbox.otherArchive": "it is a 7z, RAR or gzip archive; unpack it, or pack it as a zip",
  "inbox.unknown": "it is not a text, a mail, a zip or an Office file",
  "inbox.locked": "it needs a password; unpack the zip first",
  "inbox.badZip": "it is a zip or an Office file that is damaged, or packed in a rare way",
  "inbox.badMail": "it is a mail that cannot be taken apart; paste its text",
  "inbox.unpacksTooLarge": "it unpacks to more than the limit of {limit} MB",
  "inbox.tooManyFiles": "it holds more than the limit of {limit} files and mails",
  "inbox.tooDeep": "it is packed inside more than {limit} archives or mails",
};
