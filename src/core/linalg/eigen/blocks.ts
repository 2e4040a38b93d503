import { indices, type Matrix } from "../dense";

/** The indices at which an eigenvector of the block at `places` can differ from 0, in a block triangular matrix. */
export function supportOf(a: Matrix, places: number[]): number[] {
  const support = new Set(places);
  for (const j of support) a[j].forEach((entry, i) => entry !== 0 && support.add(i));
  return [...support].sort((i, j) => i - j);
}

/**
 * Groups the indices so that the matrix, in that order, is block upper triangular with the smallest blocks possible:
 * the strongly connected components of its graph, by Kosaraju's two searches. Each block has its own eigenvalues.
 */
export function triangularBlocks(a: Matrix): number[][] {
  function search(order: number[], isLinked: (from: number, to: number) => boolean): number[][] {
    const seen = new Uint8Array(a.length);
    const visit = (from: number, finished: number[]): number[] => {
      seen[from] = 1;
      for (let to = 0; to < a.length; to++) if (!seen[to] && isLinked(from, to)) visit(to, finished);
      finished.push(from);
      return finished;
    };
    return order.flatMap((start) => (seen[start] ? [] : [visit(start, [])]));
  }
  const finished = search(indices(a.length).reverse(), (row, column) => a[column][row] !== 0).flat();
  const blocks = search(finished.reverse(), (column, row) => a[column][row] !== 0);
  return blocks.map((block) => block.sort((i, j) => i - j));
}
