# Writes R's answers for clusters, strata, blocks and the expanded interval, on draws made by the rules in
# docs/file-format.md. Needs jsonlite. From the project's root: Rscript scripts/references/write-designs.R
source("scripts/references/generator.R")
REPLICATES <- 1000
SEED <- 5

# Made-up pupils in 14 schools of unequal size at 3 sites, in no order.
set.seed(3)
school <- sample(rep(1:14, c(1, 2, 9, 3, 4, 7, 2, 5, 3, 6, 4, 2, 8, 3)))
hours <- round(runif(length(school), 0, 10), 1)
pupils <- data.frame(
  score = round(40 + 3 * hours + 8 * rexp(14)[school] + 6 * rexp(length(school))), hours,
  school = paste0("s", school), site = c("north", "south", "west")[school %% 3 + 1]
)
n <- nrow(pupils)
by_appearance <- function(labels) unname(split(seq_along(labels), match(labels, unique(labels))))

# Gives a function that draws `count` indices below `bound`, from 1, each time from a new word.
drawer <- function(words) {
  used <- 0
  function(count, bound) {
    picks <- c()
    while (length(picks) < count) {
      word <- words[used <<- used + 1]
      products <- bound * c(word %% 65536, word %/% 65536)
      picks <- c(picks, products[products %% 65536 >= 65536 %% bound] %/% 65536 + 1)
    }
    picks[1:count]
  }
}

grouped <- function(units, strata = list(seq_along(units))) {
  rows <- function(draw) unlist(units[unlist(lapply(strata, function(own) own[draw(length(own), length(own))]))])
  list(units = units, strata = strata, rows = rows)
}
blocks <- function(length) {
  units <- unname(split(1:n, (1:n - 1) %/% length))
  rows <- function(draw) (c(outer(0:(length - 1), draw(length(units), n) - 1, `+`)) %% n + 1)[1:n]
  list(units = units, strata = list(seq_along(units)), rows = rows)
}
schools <- by_appearance(pupils$school)
designs <- list(
  "seed=5" = grouped(as.list(1:n)),
  "seed=5, cluster=school" = grouped(schools),
  "seed=5, strata=site" = grouped(as.list(1:n), by_appearance(pupils$site)),
  "seed=5, cluster=school, strata=site" = grouped(schools, by_appearance(pupils$site[sapply(schools, min)])),
  "seed=5, block=7" = blocks(7)
)
statistics <- list(
  "mean(score)" = function(d) mean(d$score),
  "median(score)" = function(d) median(d$score),
  "sd(score) / mean(score where hours > 3)" = function(d) sd(d$score) / mean(d$score[d$hours > 3]),
  "score ~ hours" = function(d) unname(coef(lm(score ~ hours, d))[2]),
  "score ~ hours + hours^2" = function(d) unname(coef(lm(score ~ hours + I(hours^2), d))[3])
)

words <- draw_words(SEED, REPLICATES, n + 20)
cases <- list()
for (options in names(designs)) for (text in names(statistics)) {
  design <- designs[[options]]
  of_rows <- function(rows) statistics[[text]](pupils[rows, ])
  draws <- lapply(1:REPLICATES, function(k) design$rows(drawer(words[k, ])))
  values <- vapply(draws, of_rows, 0)
  estimate <- of_rows(1:n)
  jackknife <- vapply(design$units, function(unit) of_rows(-unit), 0)
  # Davison and Hinkley (1997), equation 5.28.
  influence <- unlist(lapply(design$strata, function(own) (mean(jackknife[own]) - jackknife[own]) * (1 - 1 / length(own))))
  a <- if (sum(influence^2) < 1e-20) 0 else sum(influence^3) / (6 * sum(influence^2)^1.5)
  tied <- abs(values - estimate) < 1e-10 * sd(values)
  z0 <- qnorm(mean(values < estimate & !tied) + mean(tied) / 2)
  z <- z0 + qnorm(c(0.025, 0.975))
  m <- length(design$units)
  levels <- list(
    percentile = c(0.025, 0.975), bca = pnorm(z0 + z / (1 - a * z)),
    expanded = pnorm(sqrt(m / (m - 1)) * qt(c(0.025, 0.975), m - 1))
  )
  ends <- lapply(levels, function(p) unname(quantile(values, p)))
  cases[[length(cases) + 1]] <- list(options = options, text = text, ends = ends, secondRows = draws[[2]])
}
rows <- c(list(names(pupils)), lapply(1:n, function(i) unname(as.list(pupils[i, ]))))
jsonlite::write_json(list(table = rows, cases = cases), "test/fixtures/r-designs.json", auto_unbox = TRUE, digits = NA)
