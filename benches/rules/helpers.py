import sys
from functools import cache

sys.setrecursionlimit(100000)


def mex(seen):
    value = 0
    while value in seen:
        value += 1
    return value


def common(a, b):
    return a if b == 0 else common(b, a % b)


def may_take(count, other):
    return common(count, other) == 1


@cache
def sg(x, y):
    seen = set()
    for count in range(1, min(x, 20) + 1):
        if may_take(count, y):
            seen.add(sg(x - count, y))
    for count in range(1, min(y, 20) + 1):
        if may_take(count, x):
            seen.add(sg(x, y - count))
    return mex(seen)


last_x, last_y = map(int, sys.argv[1:])
print(*(sg(x, y) for x in range(last_x + 1) for y in range(last_y + 1)))
