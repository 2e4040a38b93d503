import { writeFileSync } from "node:fs";
import { REFERENCE_FILE, referenceText } from "./reference";

void referenceText().then((text) => writeFileSync(REFERENCE_FILE, text));
