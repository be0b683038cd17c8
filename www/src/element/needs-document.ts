// Lit and the element use the document as they load. In a worker, or on a server, the script ends before them.

import { leaveScript } from "../engine/script-source.js";

if (typeof document === "undefined") leaveScript();
