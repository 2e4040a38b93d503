import type { Workload } from "./inputs";

export const linearAlgebra: Record<string, Workload> = {};
