// The manifest of a SCORM 1.2 package.
import { escaped } from "../text/tree.ts";

/** The schema allows no more characters in a title. */
const LONGEST_TITLE = 200;

/** `name` has only letters, digits and dashes. It differs between packages, or some courses would take them for one. */
export function manifest(name: string, fullTitle: string): string {
  const title = escaped([...fullTitle].slice(0, LONGEST_TITLE).join(""));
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
