// Text that a teacher pastes or uploads. Whatever goes into markup is escaped here.
import type { Texts } from "../settings/schema.ts";
import { writeLink } from "../settings/text.ts";
import { frame } from "../strings/interface.ts";
import { share } from "../strings/share.ts";

export interface Addresses {
  page: string;
  script: string;
  /** What that page has built in, and a link to it must undo. */
  settings?: Texts;
}

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => (sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`));

export function attributes(texts: Texts): string {
  return Object.entries(texts)
    .map(([name, text]) => ` ${name}="${escaped(text)}"`)
    .join("");
}

export function iframe(link: string): string {
  return `<iframe src="${escaped(link)}" title="${frame.title}" width="100%" height="640" style="border:0" allow="clipboard-write"></iframe>`;
}

export function script({ script }: Addresses, texts: Texts): string {
  return `<script src="${escaped(script)}"></script>\n<chocolate-grundy${attributes(texts)}>${share.fallback}</chocolate-grundy>`;
}

export const link = ({ page }: Addresses, texts: Texts): string => page + writeLink(texts);

/** Whether only this computer, or its own network, can open an address. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  const local = /(^|\.)local(host)?$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$|^\[::1?\]$/;
  return !protocol.startsWith("http") || local.test(hostname);
}

/** A single asset, which need not talk to the course and so is never graded. */
export const SCORM_MANIFEST = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="chocolate-grundy" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>${frame.title}</title>
<item identifier="lesson" identifierref="page"><title>${frame.title}</title></item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="asset" href="index.html"><file href="index.html"/></resource></resources>
</manifest>
`;
