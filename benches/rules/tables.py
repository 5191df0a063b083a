import sys
from functools import cache

sys.setrecursionlimit(100000)


def mex(seen):
    value = 0
    while value in seen:
        value += 1
    return value


IS_PRIME = [False, False] + [True] * 998
for p in range(2, 1000):
    for multiple in range(p * p, 1000, p):
        IS_PRIME[multiple] = False


@cache
def sg(n):
    seen = set()
    for take in range(1, min(n, 999) + 1):
        if IS_PRIME[take]:
            seen.add(sg(n - take))
    return mex(seen)


print(*(sg(n) for n in range(int(sys.argv[1]) + 1)))
