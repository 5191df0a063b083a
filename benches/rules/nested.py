import sys
from functools import cache

sys.setrecursionlimit(100000)


def mex(seen):
    value = 0
    while value in seen:
        value += 1
    return value


@cache
def sg(grid):
    seen = set()
    for r in range(len(grid)):
        for c in range(len(grid[r])):
            if grid[r][c] == 1:
                continue
            if c + 1 < len(grid[r]) and grid[r][c + 1] == 0:
                row = grid[r][:c] + (1, 1) + grid[r][c + 2 :]
                seen.add(sg(grid[:r] + (row,) + grid[r + 1 :]))
            if r + 1 < len(grid) and grid[r + 1][c] == 0:
                upper = grid[r][:c] + (1,) + grid[r][c + 1 :]
                lower = grid[r + 1][:c] + (1,) + grid[r + 1][c + 1 :]
                seen.add(sg(grid[:r] + (upper, lower) + grid[r + 2 :]))
    return mex(seen)


x, y = map(int, sys.argv[1:])
print(sg(((0,) * y,) * x))
