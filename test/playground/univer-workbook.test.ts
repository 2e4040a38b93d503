import { openHeadless } from "../../src/playground/headless";
import { describeWorkbookContract } from "../taskpane/workbook-contract";

describeWorkbookContract("Univer's workbook", async () => openHeadless());
