/** A fault in what the user gave us. Its message is shown in the cell, so it names the place, the cause and the remedy. */
export class InputError extends Error {
  override name = "InputError";
}
