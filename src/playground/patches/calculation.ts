import { ICommandService, type Injector } from "@univerjs/core";
import {
  FormulaCalculationTriggerService,
  SetFormulaCalculationStartMutation,
  SetFormulaCalculationStopMutation,
  SetTriggerFormulaCalculationStartMutation,
} from "@univerjs/engine-formula";
import { internals } from "./internals";

interface Trigger {
  _waitingCommandQueue: unknown[];
  _hasPendingCalculation: boolean;
  _executionInProgress: boolean;
  _scheduleFlush(): void;
}

function triggerOf(injector: Injector): Trigger {
  const service = injector.get(FormulaCalculationTriggerService);
  return internals<Trigger>(
    service,
    "_waitingCommandQueue",
    "_hasPendingCalculation",
    "_executionInProgress",
    "_scheduleFlush",
  );
}

/**
 * Univer lets a calculation run on and show its stale results unless the very same cells are edited again. Here any
 * edit stops it, and Univer then starts over. Returns the way to get a signal that aborts with the current calculation.
 */
export function stopSupersededCalculations(injector: Injector): () => AbortSignal {
  const commands = injector.get(ICommandService);
  const trigger = triggerOf(injector);
  const schedule = trigger._scheduleFlush.bind(trigger);
  trigger._scheduleFlush = () => {
    if (trigger._executionInProgress) {
      trigger._hasPendingCalculation = true;
      commands.syncExecuteCommand(SetFormulaCalculationStopMutation.id, {}, { onlyLocal: true });
    }
    schedule();
  };

  let calculation = new AbortController();
  commands.beforeCommandExecuted(({ id }) => {
    if (id === SetFormulaCalculationStartMutation.id) calculation = new AbortController();
    if (id === SetFormulaCalculationStopMutation.id) calculation.abort();
  });
  return () => calculation.signal;
}

/** Queues a calculation of every formula, which `untilCalculated` then waits for. */
export function calculateAll(injector: Injector): void {
  injector
    .get(ICommandService)
    .syncExecuteCommand(SetTriggerFormulaCalculationStartMutation.id, { forceCalculation: true }, { onlyLocal: true });
}

/** Tells when a run of calculations starts and when it is over. One that starts over is still the same run. */
export function watchCalculation(injector: Injector, listener: (isCalculating: boolean) => void): void {
  const trigger = triggerOf(injector);
  let wasCalculating = false;
  injector.get(ICommandService).onCommandExecuted(() => {
    const isCalculating = trigger._executionInProgress || trigger._hasPendingCalculation;
    if (isCalculating !== wasCalculating) listener((wasCalculating = isCalculating));
  });
}

/** Resolves once every edit so far is calculated. Univer's own wait can end between two calculations. */
export async function untilCalculated(injector: Injector): Promise<void> {
  const trigger = triggerOf(injector);
  while (trigger._executionInProgress || trigger._hasPendingCalculation || trigger._waitingCommandQueue.length > 0) {
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
}
