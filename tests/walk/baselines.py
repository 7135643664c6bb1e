"""The benchmark's Python baselines for a knight that starts in a corner.

    baselines.py integers SIDE MOVES    the sequences that stay on the board
    baselines.py eigsh SIDE             the decay rate

Prints the seconds that the work took, without starting Python, and the answer.
"""

import sys
import time

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]


def list_moves(side: int) -> list[list[int]]:
    """For each square, the squares that one move leads to."""
    return [[(row + down) * side + col + across for down, across in JUMPS
             if 0 <= row + down < side and 0 <= col + across < side]
            for row in range(side) for col in range(side)]


def count_sequences(side: int, moves: int) -> tuple[float, str]:
    start = time.perf_counter()
    targets = list_moves(side)
    counts = [1] * (side * side)
    for _ in range(moves):
        counts = [sum([counts[to] for to in each]) for each in targets]
    return time.perf_counter() - start, str(counts[0])


def find_decay_rate(side: int) -> tuple[float, str]:
    """Only eigsh is timed, not the making of its matrix."""
    from scipy import sparse  # here, since the other baseline can do without
    from scipy.sparse import linalg

    targets = list_moves(side)
    rows = [square for square, each in enumerate(targets) for _ in each]
    cols = [to for each in targets for to in each]
    matrix = sparse.csr_matrix(([1 / len(JUMPS)] * len(rows), (rows, cols)))
    start = time.perf_counter()
    rates = linalg.eigsh(matrix, k=1, which="LA", return_eigenvectors=False)
    return time.perf_counter() - start, repr(float(rates[0]))


def main() -> None:
    sizes = [int(word) for word in sys.argv[2:]]
    if sys.argv[1] == "integers":
        print(*count_sequences(sizes[0], sizes[1]))
    else:
        print(*find_decay_rate(sizes[0]))


if __name__ == "__main__":
    main()
