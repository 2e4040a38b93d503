# The bootstrap the slow way, on Spillstat's own draws: copy the rows, and call lm or the statistic.
REPLICATES <- 2000
SEED <- 11
LEVEL <- 0.9

# One term's five intervals from their definitions, and boot.ci's, which interpolates in another way.
intervals <- function(estimate, error, values, errors, jackknife) {
  tails <- c(1 - LEVEL, 1 + LEVEL) / 2
  at <- function(x, p) unname(quantile(x, p))
  influence <- mean(jackknife) - jackknife
  a <- if (sum(influence^2) < 1e-20) 0 else sum(influence^3) / (6 * sum(influence^2)^1.5)
  tied <- abs(values - estimate) < 1e-10 * sd(values)
  z0 <- qnorm(mean(values < estimate & !tied) + mean(tied) / 2)
  z <- z0 + qnorm(tails)
  ends <- list(
    percentile = at(values, tails),
    basic = 2 * estimate - at(values, rev(tails)),
    normal = 2 * estimate - mean(values) + qnorm(tails) * sd(values),
    bca = at(values, pnorm(z0 + z / (1 - a * z)))
  )
  result <- list(estimate = estimate, error = sd(values), bias = mean(values) - estimate, first = values[1:3])
  if (is.na(error)) return(c(result, list(ends = ends)))
  ends$studentized <- estimate - error * at((values - estimate) / errors, rev(tails))
  shell <- boot::boot(seq_along(jackknife), function(data, rows) c(estimate, error^2), length(values))
  shell$t <- cbind(values, errors^2)
  theirs <- boot::boot.ci(shell, LEVEL, L = influence)
  named <- c(percentile = "percent", basic = "basic", normal = "normal", bca = "bca", studentized = "student")
  c(result, list(ends = ends, bootCi = lapply(named, function(name) tail(c(theirs[[name]]), 2))))
}

bootstrap_statistic <- function(set, columns, word, statistic, error = function(x) NA) {
  data <- as.matrix(na.omit(samples[[set]][columns]))
  of_rows <- function(f) function(rows) f(data[rows, ])
  draws <- draw_indices(SEED, REPLICATES, nrow(data))
  jackknife <- vapply(-seq_len(nrow(data)), of_rows(statistic), 0)
  term <- intervals(
    statistic(drop(data)), error(data), apply(draws, 1, of_rows(statistic)), apply(draws, 1, of_rows(error)), jackknife
  )
  list(set = set, y = I(columns), word = word, scheme = "pairs", terms = list(term))
}

bootstrap_model <- function(set, y, x, scheme) {
  data <- na.omit(samples[[set]][c(y, x)])
  n <- nrow(data)
  fit <- lm(reformulate(x, y), data)
  design <- model.matrix(fit)
  refit <- function(response, rows = 1:n) coef(summary(lm(response[rows] ~ design[rows, ] - 1)))[, 1:2]
  modified <- resid(fit) / sqrt(1 - hatvalues(fit))
  draws <- if (scheme == "wild") draw_signs(SEED, REPLICATES, n) else draw_indices(SEED, REPLICATES, n)
  fits <- lapply(seq_len(REPLICATES), function(k) {
    switch(scheme,
      pairs = refit(data[[y]], draws[k, ]),
      residual = refit(fitted(fit) + (modified - mean(modified))[draws[k, ]]),
      wild = refit(fitted(fit) + modified * draws[k, ])
    )
  })
  jackknife <- sapply(-(1:n), function(rows) refit(data[[y]], rows)[, 1])
  original <- unname(refit(data[[y]]))
  terms <- lapply(seq_len(ncol(design)), function(j) {
    intervals(original[j, 1], original[j, 2], sapply(fits, `[`, j, 1), sapply(fits, `[`, j, 2), jackknife[j, ])
  })
  list(set = set, y = I(y), x = I(x), scheme = scheme, terms = terms)
}

bootstrap_cases <- function() {
  statistics <- list(
    median = median, sd = sd, variance = var, iqr = IQR,
    trimmed = function(x) mean(x, 0.2), p90 = function(x) unname(quantile(x, 0.9))
  )
  of_column <- function(set, column) {
    c(
      list(bootstrap_statistic(set, column, "mean", mean, function(x) sd(x) / sqrt(length(x)))),
      lapply(names(statistics), function(word) bootstrap_statistic(set, column, word, statistics[[word]]))
    )
  }
  of_model <- function(set, y, x) lapply(c("pairs", "residual", "wild"), function(s) bootstrap_model(set, y, x, s))
  cases <- c(
    of_column("cars", "dist"), of_column("penguins", "bill_length_mm"), of_column("mtcars", "hp"),
    list(bootstrap_statistic("mtcars", c("mpg", "wt"), "correlation", function(x) cor(x)[1, 2])),
    of_model("cars", "dist", "speed"), of_model("mtcars", "mpg", c("wt", "hp", "qsec")),
    of_model("penguins", "body_mass_g", c("flipper_length_mm", "species"))
  )
  list(resamples = REPLICATES, seed = SEED, level = LEVEL, cases = cases)
}
