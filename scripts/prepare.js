// Builds for `npm pack` and for an install from git. A plain install in a checkout skips the build, which `npm start`
// does anyway. That covers the install that npm runs in its own clone too, before it runs this script there again.
const { execSync } = require("node:child_process");
const { realpathSync } = require("node:fs");
const path = require("node:path");

const { INIT_CWD = ".", npm_command: command, npm_config_global: isGlobal } = process.env;
const isInCheckout = realpathSync(INIT_CWD) === realpathSync(path.join(__dirname, ".."));
const isPlainInstall = isInCheckout && ["ci", "install"].includes(command) && isGlobal !== "true";

// Standard output is left to npm, which prints the tarball's name there.
if (!isPlainInstall) execSync("npm run -s build", { stdio: ["ignore", process.stderr, process.stderr] });
