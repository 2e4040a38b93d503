# Writes R's answers for the tests. Needs the packages boot and jsonlite.
# From the project's root: Rscript scripts/references/write.R
library(jsonlite)
source("scripts/references/generator.R")
source("scripts/references/bootstrap.R")
source("scripts/references/samples.R")

describe <- function(set, columns) {
  data <- as.matrix(samples[[set]][columns])
  complete <- na.omit(data)
  top <- function(matrix) unname(matrix[1:6, ])
  probabilities <- c(0, 0.025, 0.25, 0.5, 0.62, 0.975, 1)
  by_column <- function(f) unname(apply(data, 2, function(x) f(x[!is.na(x)])))
  list(
    set = set, columns = columns, probabilities = probabilities,
    zscore = top(scale(data)), demean = top(scale(data, scale = FALSE)),
    minmax = top(scale(data, by_column(min), by_column(max) - by_column(min))),
    covariance = unname(cov(complete)), pearson = unname(cor(complete)),
    spearman = unname(cor(complete, method = "spearman")),
    colstats = by_column(function(x) c(length(x), nrow(data) - length(x), mean(x), sd(x), var(x), quantile(x))),
    quantiles = lapply(1:9, function(type) by_column(function(x) quantile(x, probabilities, type = type)))
  )
}

regress <- function(set, y, x, intercept = TRUE, level = 0.95) {
  fit <- lm(reformulate(x, y, intercept), samples[[set]])
  s <- summary(fit)
  f <- unname(s$fstatistic)
  list(
    set = set, y = y, x = I(x), intercept = intercept, level = level,
    rows = unname(cbind(coef(s), confint(fit, level = level))),
    footer = list(
      n = nobs(fit), skipped = length(fit$na.action), r2 = s$r.squared, `adjusted r2` = s$adj.r.squared,
      sigma = s$sigma, `sigma mle` = sqrt(deviance(fit) / nobs(fit)), sse = deviance(fit), df = fit$df.residual,
      f = f[1], `f p` = pf(f[1], f[2], f[3], lower.tail = FALSE), `log likelihood` = c(logLik(fit)),
      aic = AIC(fit), bic = BIC(fit), level = level
    )
  )
}

distributions <- function() {
  dfs <- c(1, 2, 3, 7, 30, 338, 5000, 1e5, 1048574)
  t <- expand.grid(t = c(0, 1e-8, 0.01, 0.7, 2, 6, 30, 1e4, 1e20), df = dfs)
  critical <- expand.grid(level = c(0.5, 0.9, 0.95, 0.999, 0.9999999), df = dfs)
  f <- expand.grid(f = c(1e-6, 0.5, 1.1, 4, 60, 1e6), df1 = c(2, 9, 499), df2 = dfs)
  z <- c(-37, -8, -1.96, 0, 0.3, 5)
  list(
    student = unname(as.matrix(cbind(t, 2 * pt(-t$t, t$df)))),
    critical = unname(as.matrix(cbind(critical, -qt((1 - critical$level) / 2, critical$df)))),
    fisher = unname(as.matrix(cbind(f, pf(f$f, f$df1, f$df2, lower.tail = FALSE)))),
    normal = unname(cbind(z, pnorm(z)))
  )
}

# Sizes on both sides of the switch from half words to whole ones, and a seed above 2^32.
draws <- lapply(list(c(1, 7), c(0, 1000), c(20270102123, 7282), c(5, 21846), c(5, 32768), c(5, 32769)), function(case) {
  rows <- draw_indices(case[1], 3, case[2])[3, ]
  list(seed = case[1], n = case[2], number = 3, first = head(rows, 7), last = tail(rows, 7), sum = sum(rows))
})

# Long enough that words are rejected, and that deviates come from the tail.
words <- draw_words(9, 1, 200020)[1, ]
order <- shuffled(words, 200000, 200000)
deviates <- normals_from(words, 20000)
stopifnot(any((words[1:200000] * 200000:1) %% WORD < WORD %% 200000:1), max(abs(deviates)) > 3.66)

references <- list(
  source = R.version.string,
  descriptions = list(
    describe("penguins", c("bill_length_mm", "flipper_length_mm", "body_mass_g")),
    describe("mtcars", c("mpg", "cyl", "hp", "wt")),
    describe("faithful", c("eruptions", "waiting"))
  ),
  regressions = list(
    regress("cars", "dist", "speed"),
    regress("cars", "dist", "speed", intercept = FALSE, level = 0.5),
    regress("mtcars", "mpg", c("wt", "hp", "qsec", "am", "disp"), level = 0.99),
    regress("penguins", "body_mass_g", c("species", "flipper_length_mm", "sex", "year")),
    regress("penguins", "body_mass_g", c("bill_depth_mm", "species", "sex"), intercept = FALSE),
    regress("plantgrowth", "weight", "group", level = 0.9)
  ),
  distributions = distributions(),
  draws = draws,
  shuffle = list(seed = 9, n = length(order), first = head(order, 7), last = tail(order, 7)),
  normals = list(seed = 9, n = length(deviates), last = tail(deviates, 7), range = range(deviates), squares = sum(deviates^2)),
  bootstrap = bootstrap_cases()
)
write_json(references, "test/fixtures/r-references.json", auto_unbox = TRUE, digits = NA, na = "null")
