import path from "node:path";
import { serve } from "../src/cli/serve";

void serve(path.resolve(__dirname, "../dist"), { open: true });
