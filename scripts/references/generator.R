# A second implementation of what a seed draws, written from docs/file-format.md.
# Words are doubles below 2^32.
WORD <- 2^32
add <- function(a, b) (a + b) %% WORD
exclusive_or <- function(a, b) bitwXor(a %/% 65536, b %/% 65536) * 65536 + bitwXor(a %% 65536, b %% 65536)
shift_left <- function(a, bits) (a %% 2^(32 - bits)) * 2^bits
rotate_left <- function(a, bits) shift_left(a, bits) + a %/% 2^(32 - bits)

threefry <- function(x, key) {
  key <- c(key, Reduce(exclusive_or, key, 0x1bd11bda))
  rotations <- list(c(10, 26), c(11, 21), c(13, 27), c(23, 5), c(6, 20), c(17, 11), c(25, 10), c(18, 20))
  inject <- function(x, s) lapply(1:4, function(i) add(x[[i]], key[(s + i - 1) %% 5 + 1] + (i == 4) * s))
  x <- inject(x, 0)
  for (round in 0:19) {
    partners <- if (round %% 2 == 0) c(2, 4) else c(4, 2)
    for (pair in 1:2) {
      a <- 2 * pair - 1
      b <- partners[pair]
      x[[a]] <- add(x[[a]], x[[b]])
      x[[b]] <- exclusive_or(rotate_left(x[[b]], rotations[[round %% 8 + 1]][pair]), x[[a]])
    }
    if (round %% 4 == 3) x <- inject(x, (round + 1) / 4)
  }
  x
}

# A row of words for each replicate.
draw_words <- function(seed, replicates, count, substream = 0) {
  zeros <- numeric(replicates)
  s <- threefry(list(seq_len(replicates) - 1, zeros + substream, zeros, zeros), c(seed %% WORD, seed %/% WORD, 0, 0))
  words <- matrix(0, replicates, count)
  for (i in seq_len(count)) {
    words[, i] <- add(rotate_left(add(s[[1]], s[[4]]), 7), s[[1]])
    shifted <- shift_left(s[[2]], 9)
    s[[3]] <- exclusive_or(s[[3]], s[[1]])
    s[[4]] <- exclusive_or(s[[4]], s[[2]])
    s[[2]] <- exclusive_or(s[[2]], s[[3]])
    s[[1]] <- exclusive_or(s[[1]], s[[4]])
    s[[3]] <- exclusive_or(s[[3]], shifted)
    s[[4]] <- rotate_left(s[[4]], 11)
  }
  words
}

# A row of n indices, from 1, for each replicate.
draw_indices <- function(seed, replicates, n, substream = 0) {
  range <- if (n <= 32768) 65536 else WORD
  t(apply(draw_words(seed, replicates, n + 20, substream), 1, function(words) {
    products <- n * (if (n <= 32768) c(rbind(words %% 65536, words %/% 65536)) else words)
    (products[products %% range >= range %% n] %/% range + 1)[1:n]
  }))
}

draw_signs <- function(seed, replicates, n) {
  t(apply(draw_words(seed, replicates, ceiling(n / 32)), 1, function(words) {
    (1 - 2 * (outer(2^(0:31), words, function(bit, word) word %/% bit) %% 2))[1:n]
  }))
}

# The order of 1 to n after the first `count` places have been swapped.
shuffled <- function(words, n, count = length(words)) {
  order <- seq_len(n)
  i <- 1
  for (word in words) {
    left <- n - i + 1
    if (i > count || (word * left) %% WORD < WORD %% left) next
    j <- i + (word * left) %/% WORD
    order[c(i, j)] <- order[c(j, i)]
    i <- i + 1
  }
  stopifnot(i > count)
  order
}

normals_from <- function(words, count) {
  tail_start <- 3.6541528853610088
  area <- 0.004928673233974658
  bell <- function(x) exp(-x^2 / 2)
  widths <- c(area / bell(tail_start), tail_start, numeric(255))
  for (k in 3:256) widths[k] <- sqrt(-2 * log(area / widths[k - 1] + bell(widths[k - 1])))
  used <- 0
  take <- function() words[used <<- used + 1]
  uniform <- function() (take() + 0.5) / WORD
  one <- function() repeat {
    word <- take()
    layer <- word %% 256 + 1
    x <- (word %/% 256 - (word >= WORD / 2) * 2^24 + 0.5) / 2^23 * widths[layer]
    if (abs(x) < widths[layer + 1]) return(x)
    while (layer == 1) {
      excess <- -log(uniform()) / tail_start
      if (-2 * log(uniform()) > excess^2) return(sign(x) * (tail_start + excess))
    }
    if (bell(widths[layer]) + uniform() * (bell(widths[layer + 1]) - bell(widths[layer])) < bell(x)) return(x)
  }
  replicate(count, one())
}
