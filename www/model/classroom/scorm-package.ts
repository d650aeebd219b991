// A SCORM 1.2 zip: one page, and the manifest that a course site reads.

import { zipInSteps } from "../../base/files/zip.ts";
import { escapeMarkup } from "../../base/maths/text.ts";
import { atOnce } from "../../base/tasks/scheduler.ts";
import type { Activity } from "../activity/format.ts";
import { identityOf } from "../activity/identity.ts";

function manifest(assignment: Activity, title: string): string {
  const heading = `<title>${escapeMarkup(title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="carom-${identityOf(assignment)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course">${heading}
<item identifier="homework" identifierref="page" isvisible="true">${heading}</item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>
`;
}

export function scormPackage(assignment: Activity, title: string, page: string): Blob {
  return atOnce(
    zipInSteps([
      ["imsmanifest.xml", [manifest(assignment, title)]],
      ["index.html", [page]],
    ]),
  );
}
