const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const HtmlPlugin = require("html-webpack-plugin");
const CssPlugin = require("mini-css-extract-plugin");
const Minimizer = require("minimizer-webpack-plugin");

const dist = path.resolve(__dirname, "dist");

const shared = {
  mode: "production",
  performance: false,
  stats: "errors-warnings",
  resolve: { extensions: [".ts", ".tsx", ".js"], alias: { debug$: require.resolve("./scripts/silent-debug.js") } },
  module: {
    rules: [
      { test: /\.tsx?$/, loader: "ts-loader", options: { transpileOnly: true } },
      { test: /\.css$/, use: [CssPlugin.loader, "css-loader"] },
    ],
  },
  // Terser's compression breaks cell selection in Univer, and takes three times as long.
  // Licence notices go to the end of each file, where repeats are merged.
  optimization: {
    minimizer: [new Minimizer({ minify: Minimizer.esbuildMinify, minimizerOptions: { legalComments: "eof" } })],
  },
};

const styles = () => new CssPlugin({ filename: "[name].[contenthash].css" });
const chunkFilename = "[name].[contenthash].js";

module.exports = [
  {
    ...shared,
    name: "lib",
    target: "node20",
    entry: { index: "./src/index.ts", worker: "./src/runtime/node-worker.ts" },
    output: { path: path.join(dist, "lib"), library: { type: "commonjs-static" }, clean: true },
    optimization: { minimize: false },
  },
  {
    ...shared,
    name: "excel",
    entry: { functions: "./src/excel/main.ts" },
    output: { path: dist, chunkFilename, clean: { keep: /^(lib|playground)\b/ } },
    plugins: [
      styles(),
      new HtmlPlugin({ filename: "taskpane.html", template: "src/excel/taskpane.html" }),
      new CopyPlugin({
        patterns: [
          { from: "src/functions/catalog.generated.json", to: "functions.json" },
          { from: "assets", to: "assets" },
          "manifest.xml",
        ],
      }),
    ],
  },
  {
    ...shared,
    name: "playground",
    entry: { playground: "./src/playground/main.ts" },
    output: { path: path.join(dist, "playground"), filename: chunkFilename, chunkFilename, clean: true },
    plugins: [
      styles(),
      new HtmlPlugin({ template: "src/playground/index.html" }),
      new CopyPlugin({ patterns: ["assets/icon.svg"] }),
    ],
  },
];
