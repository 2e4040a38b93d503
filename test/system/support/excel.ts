import { launchAddIn, type Options } from "./excel-host";

export { DIST } from "./browser";
export { OFFICE_JS, VALUE_ERROR } from "./excel-host";

/** Call it at the top of a test file. It gives the way to open the add-in, for the length of one test. */
export function useBuiltAddIn() {
  let addIn: Awaited<ReturnType<typeof launchAddIn>>;
  beforeAll(async () => {
    addIn = await launchAddIn();
  });
  afterEach(() => Promise.all(addIn.browser.contexts().map((context) => context.close())));
  afterAll(() => addIn.close());
  return (options?: Options) => addIn.open(options);
}
