// Stands in for the `debug` package, which @stdlib logs through. The real one reads the terminal or local storage.
module.exports = () => () => undefined;
