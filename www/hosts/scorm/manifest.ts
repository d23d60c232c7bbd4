// The manifest of a SCORM 1.2 package.
import { escaped } from "../../text/tree.ts";

/** `name` has only letters, digits and dashes. It differs between packages, or some courses would take them for one. */
export function manifest(name: string, givenTitle: string): string {
  const title = escaped(givenTitle);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${name}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>${title}</title>
<item identifier="lesson" identifierref="page"><title>${title}</title></item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
<file href="index.html"/>
</resource></resources>
</manifest>
`;
}
