import { openPlayground, type Playground } from "./support/playground";

let playground: Playground;

beforeAll(async () => void (playground = await openPlayground()));
beforeEach(() => playground.reload());
afterEach(() => expect(playground.errors.splice(0)).toEqual([]));
afterAll(() => playground?.close());

const dialog = () => playground.page.getByRole("dialog", { name: "How should data.csv be read?" });
const button = (name) => playground.page.locator("#files").getByRole("button", { name, exact: true });
const pick = (buffer) =>
  playground.page.locator("#files input[type=file]").setInputFiles({ name: "data.csv", mimeType: "", buffer });
const firstValues = () => dialog().locator("tbody tr").nth(1).locator("td").allTextContents();
const untilOpened = () => button("Read it differently…").waitFor();

test("a question is answered from the keyboard, over a preview that follows the choice", async () => {
  const { keyboard } = playground.page;
  await pick(Buffer.from("day,y\n3/4/2024,1.5\n3/5/2024,2\n"));
  await dialog().getByText("A2 holds 3/4/2024").waitFor();
  expect(await button("Open").isDisabled()).toBe(true);
  for (const key of ["Tab", "Tab", "Enter"]) await keyboard.press(key);
  await dialog().getByText("4 Mar 2024").waitFor();
  expect(await dialog().getByLabel("Date order").inputValue()).toBe("mdy");
  await keyboard.press("Enter");
  await untilOpened();
  expect(await playground.read("data!A2:B3")).toEqual([
    [45355, 1.5],
    [45356, 2],
  ]);
});

test("a file that opened without a question can be read differently, or left as it is", async () => {
  const { page } = playground;
  await pick(Buffer.from("code,start,y\n12,6:00,1.250\n13,7:30,2.500\n"));
  await button("Read it differently…").click();
  await dialog().waitFor();
  await page.keyboard.press("Escape");
  await dialog().waitFor({ state: "detached" });
  expect(await playground.read("data!A2:C2")).toEqual([[12, 0.25, 1.25]]);

  await button("Read it differently…").click();
  await dialog().getByLabel("Keep as text: column A").check();
  await dialog().getByLabel("Times like 9:30").selectOption("ms");
  await dialog().getByLabel("Decimal mark").selectOption("comma");
  expect(await firstValues()).toEqual(["12", "6:00", "1250"]);
  await button("Open").click();
  await page.locator("#files .notice").getByText("Read 1.250 as 1250").waitFor();
  expect(await playground.read("data!A2:C2")).toEqual([["12", 360 / 86400, 1250]]);
});

test("one question follows another, and another delimiter shows at once", async () => {
  await pick(Buffer.from("größe;y\n1;1,234\n", "latin1"));
  await button("Excel's plain CSV (Western)").click();
  await button("It is 1.234 (decimal comma)").click();
  await dialog().getByText("größe").waitFor();
  expect(await firstValues()).toEqual(["1", "1.234"]);
  await dialog().getByLabel("Delimiter").selectOption("none");
  expect(await firstValues()).toEqual(["1;1,234"]);
});
