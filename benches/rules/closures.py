import sys
from functools import cache

sys.setrecursionlimit(100000)


def mex(seen):
    value = 0
    while value in seen:
        value += 1
    return value


STEPS = [k * (k + 1) // 2 for k in range(1, 250)]


@cache
def sg(n):
    return mex({sg(n - step) for step in STEPS if step <= n})


print(*(sg(n) for n in range(int(sys.argv[1]) + 1)))
