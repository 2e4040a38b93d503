import type { Injector } from "@univerjs/core";
import {
  AsyncObject,
  BaseFunction,
  IDescriptionService,
  IFunctionService,
  type BaseValueObject,
} from "@univerjs/engine-formula";
import type { Grid } from "../cells/cell";
import { catalog } from "../functions/catalog";
import { evaluate } from "../runtime/evaluate";
import type { Runtime } from "../runtime/runtime";
import { functionHelp } from "./function-help";
import { stopSupersededCalculations } from "./patches/calculation";
import { runLambdasSynchronously } from "./patches/interpreter";
import { fromValueObject, toValueObject } from "./value-objects";

/** One of our functions. The facade's `registerFunction` would hand it blanks as 0 and errors as text. */
class SpillstatFunction extends BaseFunction {
  constructor(
    name: string,
    private readonly run: (args: Grid[]) => Grid | Promise<Grid>,
  ) {
    super(name);
  }

  override isAsync(): boolean {
    return true;
  }

  override calculate(...args: BaseValueObject[]): BaseValueObject | AsyncObject {
    const result = this.run(args.map(fromValueObject));
    return Array.isArray(result) ? toValueObject(result) : new AsyncObject(result.then(toValueObject));
  }
}

/** Registers the catalog. Calls go to the runtime, and so to its workers, wherever the engine can wait for them. */
export function registerFunctions(injector: Injector, runtime: Runtime): void {
  const canWait = runLambdasSynchronously(injector);
  const currentSignal = stopSupersededCalculations(injector);
  for (const declaration of catalog.functions) {
    const { id, name } = declaration;
    const run = (args: Grid[]): Grid | Promise<Grid> =>
      canWait() ? runtime.run(id, args, { signal: currentSignal() }) : evaluate(id, args);
    injector.get(IFunctionService).registerExecutors(new SpillstatFunction(name, run));
    injector.get(IDescriptionService).registerDescriptions([functionHelp(declaration)]);
  }
}
